/// <reference no-default-lib="true" />
/// <reference lib="es2023" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { base, build, files, prerendered, version } from '$service-worker';
import {
  cacheFile,
  cacheFiles,
  deleteOldCaches,
  findCached,
  findInOldCaches,
  listPathsInOldCaches,
} from './cache';
import {
  addElementLanguageFile,
  isCacheable,
  isHashed,
  isOnDemand,
  listPathsToPrecache,
} from './paths';

const worker = self as unknown as ServiceWorkerGlobalScope;

const LISTED_PATHS = [...build, ...files, ...prerendered].map((path) => path.slice(base.length));
// A Vite plugin writes licenses.txt, so SvelteKit does not list it.
const PATHS = new Set([...LISTED_PATHS, '/licenses.txt'].filter(isCacheable));

/** Returns the path relative to the site's root, or '' for a URL outside the site. */
function getSitePath(url: string): string {
  if (!url.startsWith(worker.registration.scope)) return '';
  return new URL(url).pathname.slice(base.length).replace(/\/index\.html$/, '/');
}

async function install(): Promise<void> {
  // The site's URL without its final slash is outside the worker's scope. Requesting it once puts
  // the host's permanent redirect into the browser's HTTP cache, so that it works offline too.
  if (base) await fetch(base, { mode: 'no-cors' }).catch(() => {});
  await cacheFiles(listPathsToPrecache([...PATHS], await listPathsInOldCaches()));
  await worker.skipWaiting();
}

/** Another open tab may run an older release and still need that release's files. */
async function deleteOldCachesIfOnlyTab(tab: Client): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = worker.registration;
  const isAnotherOpen = tabs.some(({ id, url }) => id !== tab.id && url.startsWith(scope));
  if (!isAnotherOpen && !installing && !waiting) await deleteOldCaches();
}

async function respond(request: Request, path: string): Promise<Response> {
  if (isOnDemand(path) && PATHS.has(path)) await cacheFile(path).catch(() => {});
  return (await (PATHS.has(path) ? findCached(path) : findInOldCaches(path))) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Each page sends its release, and the URLs that it has fetched: see lib/app/offline.ts.
worker.addEventListener('message', (event) => {
  const message: { version?: string; fetched?: string[] } = event.data ?? {};
  if (message.version === version) {
    event.waitUntil(deleteOldCachesIfOnlyTab(event.source as Client));
  }
  const fetched = (message.fetched ?? []).map(getSitePath).flatMap(addElementLanguageFile);
  const onDemand = fetched.filter((path) => PATHS.has(path) && isOnDemand(path));
  event.waitUntil(Promise.allSettled(onDemand.map(cacheFile)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = getSitePath(request.url);
  if (request.method !== 'GET' || !path) return;
  if (PATHS.has(path) || isHashed(path)) event.respondWith(respond(request, path));
  else if (PATHS.has(`${path}/`)) {
    event.respondWith(Response.redirect(`${base}${path}/${new URL(request.url).search}`));
  }
});
