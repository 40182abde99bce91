import { createServer } from 'node:http';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.txt': 'text/plain',
};

/** Shared by all hosts of a process, since each test starts its own. */
const zipped = new Map();

function gzipped(file) {
  const key = `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;
  if (!zipped.has(key)) zipped.set(key, gzipSync(existsSync(file) ? readFileSync(file) : ''));
  return zipped.get(key);
}

/**
 * A plain static host: HTTP/1.1, gzip, and 404.html for the rest. Set `root` to publish another
 * build, `isDown` to drop every connection, `pages` to serve texts by path, and `refused` to
 * answer those paths with 404.
 */
export async function serveSite(root, folder = '/') {
  const host = { root, isDown: false, pages: {}, refused: [], requests: [] };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const { pathname, search } = new URL(request.url, 'http://host');
    const path = decodeURIComponent(pathname);
    if (path in host.pages) {
      return response.writeHead(200, { 'content-type': TYPES['.html'] }).end(host.pages[path]);
    }
    if (`${path}/` === folder) return response.writeHead(301, { location: folder + search }).end();
    const wanted = join(
      host.root,
      path.slice(folder.length),
      path.endsWith('/') ? 'index.html' : '',
    );
    const isAllowed = path.startsWith(folder) && !host.refused.includes(path.slice(folder.length));
    const isThere = isAllowed && existsSync(wanted) && statSync(wanted).isFile();
    const file = isThere ? wanted : join(host.root, '404.html');
    const body = gzipped(file);
    host.requests.push({ path, bytes: body.length });
    response.writeHead(isThere ? 200 : 404, {
      'content-type': TYPES[extname(file)],
      'content-encoding': 'gzip',
      'content-length': body.length,
      'cache-control':
        isThere && path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
