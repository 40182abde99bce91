// Decides which of the site's files are cached, and when. Paths are relative to the site's root.

/** Many hosts refuse to serve these, and one failed download would fail the whole install. */
const NEVER_CACHED = /^\/(\.nojekyll|404\.html)$/;

/** Most players never need these files, so each is cached only once a page has requested it. */
const CACHED_ON_DEMAND = [
  /^\/(pictures|lang)\//,
  /^\/qp-memory\.[^/]+\.json$/,
  /^\/(standalone\.json|old-browser\.js)$/,
  /^\/_app\/immutable\/chunks\/rare-/,
  /\.wasm$/,
  /^\/_app\/immutable\/assets\/(?!fredoka-).*\.woff2?$/,
];

export const isHashed = (path: string): boolean => path.startsWith('/_app/immutable/');

export const isCacheable = (path: string): boolean => !NEVER_CACHED.test(path);

export const isOnDemand = (path: string): boolean =>
  CACHED_ON_DEMAND.some((pattern) => pattern.test(path));

/** Pairs a language file of the site with the element's, which the page /embed/ needs offline. */
export const addElementLanguageFile = (path: string): string[] => [
  path,
  path.replace(/^\/lang\/([^/]+)$/, '/qp-memory.$1'),
];

/** Without its hash, a file has the same path in every release. */
const removeHash = (path: string): string =>
  isHashed(path) ? path.replace(/\.[\w-]+(\.\w+)$/, '$1') : path;

/**
 * Lists what a release must cache before it replaces the old one: the files that every player
 * needs, and the on-demand files that this player has used.
 */
export function listPathsToPrecache(paths: string[], pathsInOldCaches: string[]): string[] {
  const used = new Set(pathsInOldCaches.map(removeHash));
  return paths.filter((path) => !isOnDemand(path) || used.has(removeHash(path)));
}
