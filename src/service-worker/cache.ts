// The offline cache. Each release has its own. Paths are relative to the site's root.
import { base, version } from '$service-worker';
import { isHashed } from './paths';

/** Other apps, and other copies of this one, may share the origin and its caches. */
const CACHE_PREFIX = `memory-match:${location.origin}${base}/:`;
const CURRENT_CACHE = CACHE_PREFIX + version;

/** The limit is low so that the open page still has connections for its own requests. */
const MAX_PARALLEL_DOWNLOADS = 3;

const pendingDownloads = new Map<string, Promise<void>>();

async function listOldCaches(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CURRENT_CACHE);
}

export function findCached(path: string, cacheName = CURRENT_CACHE): Promise<Response | undefined> {
  return caches.match(base + path, { cacheName, ignoreVary: true });
}

export async function findInOldCaches(path: string): Promise<Response | undefined> {
  const responses = (await listOldCaches()).map((name) => findCached(path, name));
  return (await Promise.all(responses)).find(Boolean);
}

/** An empty cache entry records a tab's release, because a worker's variables do not last. */
const getTabPath = (tabId: string): string => `/tabs/${tabId}`;

/** Records that these tabs run the previous release. */
export async function markTabsAsOld(tabs: readonly Client[]): Promise<void> {
  const previous = (await listOldCaches()).at(-1);
  if (!previous) return;
  const cache = await caches.open(previous);
  await Promise.all(tabs.map(({ id }) => cache.put(base + getTabPath(id), new Response())));
}

/** Returns the name of the cache of an older release, if the tab runs one. */
export async function findOldCacheOfTab(tabId: string): Promise<string | undefined> {
  // A tab that has stayed open during several releases is marked in each. The oldest is its own.
  for (const name of await listOldCaches()) {
    if (await findCached(getTabPath(tabId), name)) return name;
  }
}

export async function listPathsInOldCaches(): Promise<string[]> {
  const lists = (await listOldCaches()).map(async (name) => (await caches.open(name)).keys());
  const requests = (await Promise.all(lists)).flat();
  return requests.map(({ url }) => new URL(url).pathname.slice(base.length));
}

export async function deleteOldCaches(): Promise<void> {
  await Promise.all((await listOldCaches()).map((name) => caches.delete(name)));
}

async function downloadIfMissing(path: string): Promise<void> {
  if (await findCached(path)) return;
  // The browser's HTTP cache may hold an outdated file, unless the file's name has a hash.
  const response = await fetch(base + path, { cache: isHashed(path) ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`No offline copy of ${base}${path}: HTTP ${response.status}`);
  // Browsers refuse to show a page from a redirected response. A copy has no such flag.
  const storable = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(CURRENT_CACHE)).put(base + path, storable);
}

/** Downloads a file into the cache, unless it is already cached or being downloaded. */
export function cacheFile(path: string): Promise<void> {
  if (!pendingDownloads.has(path)) {
    const download = downloadIfMissing(path).finally(() => pendingDownloads.delete(path));
    pendingDownloads.set(path, download);
  }
  return pendingDownloads.get(path)!;
}

/** Caches the files, then also waits for any download that a page started in the meantime. */
export async function cacheFiles(paths: string[]): Promise<void> {
  const queue = [...paths];
  async function drainQueue(): Promise<void> {
    for (let path = queue.pop(); path; path = queue.pop()) await cacheFile(path);
  }
  await Promise.all(Array.from({ length: MAX_PARALLEL_DOWNLOADS }, drainQueue));
  await Promise.allSettled(pendingDownloads.values());
}
