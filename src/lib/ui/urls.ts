import { asset } from '$app/paths';

/** Returns the URL of a page or file. `path` is relative to the folder that hosts the site. */
export function getSiteUrl(path: string = ''): string {
  return asset('/') + path;
}

/** Like `getSiteUrl`, but with the origin, for links that are shared. */
export function getAbsoluteUrl(path: string): string {
  return new URL(getSiteUrl(path), location.href).href;
}

export function getIconUrl(icon: string): string {
  return getSiteUrl(`art/${icon}.svg`);
}

/** Fetches a file of the site, or reuses the request that `app/early.ts` has started for it. */
export async function fetchSiteJson<Data>(path: string): Promise<Data> {
  const early = window.earlyReplies?.[path];
  delete window.earlyReplies?.[path];
  const response = (await early) ?? (await fetch(getSiteUrl(path)));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}
