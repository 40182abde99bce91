#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { describeAddresses } from './addresses.js';

const SITE_FOLDER = fileURLToPath(new URL('../../build', import.meta.url));
const DEFAULT_PORT = '4173';
const USAGE = `Usage: memory-match [--port N] [--host H]

Serves the Memory Match site.

  --port N   The port to listen on. 0 picks a free one.
             Default: the environment variable PORT, or ${DEFAULT_PORT}.
  --host H   The address to listen on. Default: localhost.
             Use 0.0.0.0 to let other devices on your network connect.
  --help     Shows this text.`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`memory-match: ${message}`);
  process.exit(1);
}

/** @returns {{ port: string, host: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT || DEFAULT_PORT },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`"${port}" is not a port from 0 to 65535.`);
// Given an empty host, Node would listen on every network interface.
if (!host) fail('--host needs a name or an address.');
if (!existsSync(join(SITE_FOLDER, 'index.html')))
  fail('The site is not built. Run "npm run build".');

const notFoundPage = readFileSync(join(SITE_FOLDER, '404.html'));
// With `dev`, sirv looks at the disk on each request, so a rebuild needs no restart.
const serve = sirv(SITE_FOLDER, { dev: true, etag: true });

const server = createServer((request, response) => {
  const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
  // Pages load their files by relative URLs, so a page's own URL must end in a slash.
  if (/^(\/[\w-]+)+$/.test(path) && existsSync(join(SITE_FOLDER, path, 'index.html'))) {
    response.writeHead(308, { location: `${path}/${query}` }).end();
    return;
  }
  serve(request, response, () => {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage);
  });
});

server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EADDRINUSE')
    fail(`Port ${port} is already in use. Pick another with --port.`);
  fail(`Cannot listen on ${host}, port ${port}: ${error.message}`);
});

server.listen(Number(port), host === 'localhost' ? '127.0.0.1' : host, () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(describeAddresses(host, address, networkInterfaces()));
});
