// Which of the site's files the offline copy holds. Paths run from the site's root.

/** Many hosts refuse these, and one missing file fails the whole copy. */
const NEVER = /^\/(\.nojekyll|404\.html)$/;

/** What most players never need. It is kept from the first time that a page asks for it. */
const ON_DEMAND = [
  /^\/(pictures|lang)\//,
  /^\/qp-memory\.[^/]+\.json$/,
  /^\/(standalone\.json|old-browser\.js)$/,
  /^\/_app\/immutable\/chunks\/rare-/,
  /^\/_app\/immutable\/assets\/(?!fredoka-).*\.woff2?$/,
];

export const isHashed = (path: string): boolean => path.startsWith('/_app/immutable/');

export const isKept = (path: string): boolean => !NEVER.test(path);

export const isOnDemand = (path: string): boolean => ON_DEMAND.some((kind) => kind.test(path));

/** The element on /embed/ speaks the site's language from a file of its own. */
export const withCompanion = (path: string): string[] => [
  path,
  path.replace(/^\/lang\/([^/]+)$/, '/qp-memory.$1'),
];

/** The same from one release to the next. */
const withoutHash = (path: string): string =>
  isHashed(path) ? path.replace(/\.[\w-]+(\.\w+)$/, '$1') : path;

/** What a release needs before it may take over from those that held `earlier`. */
export function neededAtOnce(paths: string[], earlier: string[]): string[] {
  const asked = new Set(earlier.map(withoutHash));
  // Only the first release kept this page. It had German in its code, where now a file is needed.
  if (asked.has('/404.html')) asked.add('/lang/de.json');
  return paths.filter((path) => !isOnDemand(path) || asked.has(withoutHash(path)));
}
