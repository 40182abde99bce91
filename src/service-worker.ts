/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { base, build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Other apps, and other copies of this one, may share the origin and its caches. */
const PREFIX = `memory-match:${worker.registration.scope}:`;
const CACHE = PREFIX + version;

// Many hosts refuse to serve a dotfile, and one missing file fails the whole copy.
const ASSETS = new Set([
  ...build,
  ...files.filter((path) => !path.endsWith('/.nojekyll')),
  ...prerendered,
]);
const IMMUTABLE = `${base}/_app/immutable/`;

/** Few enough to leave the page connections of its own. */
const FETCHES_AT_ONCE = 3;

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** A browser refuses to show a page from a reply that was redirected. */
function plain(reply: Response): Response {
  return reply.redirected ? new Response(reply.body, reply) : reply;
}

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const missing = [...ASSETS];
  async function fetchOn(): Promise<void> {
    for (let path = missing.pop(); path; path = missing.pop()) {
      // Only a file with a hash in its name can be trusted from the browser's own cache.
      const reply = await fetch(path, {
        cache: path.startsWith(IMMUTABLE) ? 'default' : 'no-cache',
      });
      if (!reply.ok) throw new Error(`${path}: HTTP ${reply.status}`);
      await cache.put(path, plain(reply));
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchOn));
}

/** A tab from an older release may still ask for its files, so they stay while any other is open. */
async function dropOlderCaches(current: Client): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = worker.registration;
  const isAnotherOpen = tabs.some(({ id, url }) => id !== current.id && url.startsWith(scope));
  if (isAnotherOpen || installing || waiting) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  const names = ASSETS.has(path) ? [CACHE] : await olderCaches();
  for (const cacheName of names) {
    const reply = await caches.match(path, { cacheName, ignoreVary: true });
    if (reply) return reply;
  }
  return fetch(request);
}

worker.addEventListener('install', (event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Each page names its release once it runs.
worker.addEventListener('message', (event) => {
  if (event.data?.version === version) event.waitUntil(dropOlderCaches(event.source as Client));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  const path = pathname.replace(/\/index\.html$/, '/');
  if (ASSETS.has(path) || path.startsWith(IMMUTABLE)) event.respondWith(answer(request, path));
  else if (ASSETS.has(`${path}/`)) event.respondWith(Response.redirect(`${path}/${search}`));
});
