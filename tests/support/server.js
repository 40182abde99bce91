import { createServer } from 'node:http';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.txt': 'text/plain',
};

/**
 * A plain static host: HTTP/1.1, gzip, and 404.html for the rest. Set `root` to publish another
 * build, `isDown` to drop every connection, and `pages` to serve texts by path.
 */
export async function serveSite(root, folder = '/') {
  const zipped = new Map();
  const host = { root, isDown: false, pages: {}, requests: [] };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = decodeURIComponent(new URL(request.url, 'http://host').pathname);
    if (path in host.pages) {
      return response.writeHead(200, { 'content-type': TYPES['.html'] }).end(host.pages[path]);
    }
    const wanted = join(
      host.root,
      path.slice(folder.length),
      path.endsWith('/') ? 'index.html' : '',
    );
    const isThere = path.startsWith(folder) && existsSync(wanted) && statSync(wanted).isFile();
    const file = isThere ? wanted : join(host.root, '404.html');
    if (!zipped.has(file)) zipped.set(file, gzipSync(existsSync(file) ? readFileSync(file) : ''));
    host.requests.push({ path, bytes: zipped.get(file).length });
    response.writeHead(isThere ? 200 : 404, {
      'content-type': TYPES[extname(file)],
      'content-encoding': 'gzip',
      'content-length': zipped.get(file).length,
      'cache-control':
        isThere && path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    response.end(zipped.get(file));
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
