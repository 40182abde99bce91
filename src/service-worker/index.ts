/// <reference no-default-lib="true" />
/// <reference lib="es2023" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { base, build, files, prerendered, version } from '$service-worker';
import { dropOlder, find, findInOlder, keep, keepAll, pathsInOlder } from './copy';
import { isHashed, isKept, isOnDemand, neededAtOnce, withCompanion } from './paths';

const worker = self as unknown as ServiceWorkerGlobalScope;

const LISTED = [...build, ...files, ...prerendered].map((path) => path.slice(base.length));
// The bundler writes the licences, so SvelteKit does not list them.
const PATHS = new Set([...LISTED, '/licenses.txt'].filter(isKept));

/** From the site's root. Empty for an address outside the site. */
function pathOf(url: string): string {
  if (!url.startsWith(worker.registration.scope)) return '';
  return new URL(url).pathname.slice(base.length).replace(/\/index\.html$/, '/');
}

async function install(): Promise<void> {
  // No worker may answer for its folder's address without the slash. The browser can, from its own
  // cache, once it has seen the host's permanent redirect.
  if (base) await fetch(base, { mode: 'no-cors' }).catch(() => {});
  await keepAll(neededAtOnce([...PATHS], await pathsInOlder()));
  await worker.skipWaiting();
}

/** A tab from an older release may still ask for its files, so they stay while any other is open. */
async function dropOlderIfAlone(current: Client): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = worker.registration;
  const isAnotherOpen = tabs.some(({ id, url }) => id !== current.id && url.startsWith(scope));
  if (!isAnotherOpen && !installing && !waiting) await dropOlder();
}

async function answer(request: Request, path: string): Promise<Response> {
  if (isOnDemand(path) && PATHS.has(path)) await keep(path).catch(() => {});
  return (await (PATHS.has(path) ? find(path) : findInOlder(path))) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Each page names its release once it runs, and what it has fetched, perhaps before any worker.
worker.addEventListener('message', (event) => {
  const told: { version?: string; fetched?: string[] } = event.data ?? {};
  if (told.version === version) event.waitUntil(dropOlderIfAlone(event.source as Client));
  const asked = (told.fetched ?? []).map(pathOf).flatMap(withCompanion);
  const wanted = asked.filter((path) => PATHS.has(path) && isOnDemand(path));
  event.waitUntil(Promise.allSettled(wanted.map(keep)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || !path) return;
  if (PATHS.has(path) || isHashed(path)) event.respondWith(answer(request, path));
  else if (PATHS.has(`${path}/`)) {
    event.respondWith(Response.redirect(`${base}${path}/${new URL(request.url).search}`));
  }
});
