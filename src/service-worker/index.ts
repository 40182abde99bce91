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
  findOldCacheOfTab,
  listPathsInOldCaches,
  markTabsAsOld,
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

let tabsMarked: Promise<void> | undefined;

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

/** Until it claims tabs or serves a page, the worker has only the tabs of an older worker. */
function markOldTabsOnce(): Promise<void> {
  const oldTabs = worker.clients.matchAll();
  // The worker must answer requests even if the storage is too full for the marks.
  return (tabsMarked ??= oldTabs.then(markTabsAsOld).catch(() => {}));
}

async function activate(): Promise<void> {
  await markOldTabsOnce();
  await worker.clients.claim();
}

/** Another open tab may run an older release and still need that release's files. */
async function deleteOldCachesIfOnlyTab(tab: Client): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = worker.registration;
  const isAnotherOpen = tabs.some(({ id, url }) => id !== tab.id && url.startsWith(scope));
  if (!isAnotherOpen && !installing && !waiting) await deleteOldCaches();
}

/** A data file keeps its path when its format changes, so a tab gets the copy of its own release. */
async function findForOldTab(tabId: string, path: string): Promise<Response | undefined> {
  const cacheName = await findOldCacheOfTab(tabId);
  if (!cacheName) return undefined;
  // With a newer template, the tab would export a page that misreads its deck. Failing is safer.
  const fallback = path === '/standalone.json' ? Response.error() : undefined;
  return (await findCached(path, cacheName)) ?? fallback;
}

async function respond({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  // Chrome sends requests to a new worker up to a second before the activate event.
  if (worker.registration.active?.state === 'activating') await markOldTabsOnce();
  const isDataFile = request.mode !== 'navigate' && !isHashed(path);
  const oldResponse = isDataFile && (await findForOldTab(clientId, path));
  if (oldResponse) return oldResponse;
  if (isOnDemand(path) && PATHS.has(path)) await cacheFile(path).catch(() => {});
  return (await (PATHS.has(path) ? findCached(path) : findInOldCaches(path))) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => event.waitUntil(activate()));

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
  if (PATHS.has(path) || isHashed(path)) event.respondWith(respond(event, path));
  else if (PATHS.has(`${path}/`)) {
    event.respondWith(Response.redirect(`${base}${path}/${new URL(request.url).search}`));
  }
});
