import { asset } from '$app/paths';

/** The address of a page or file, from the site's root, wherever the site is hosted. */
export function getSiteUrl(path: string = ''): string {
  return asset('/') + path;
}

/** For a link that leaves this device. */
export function getAbsoluteUrl(path: string): string {
  return new URL(getSiteUrl(path), location.href).href;
}

export function getIconUrl(icon: string): string {
  return getSiteUrl(`art/${icon}.svg`);
}

/** One of the site's own files, which the early script may have asked for already. */
export async function fetchSiteJson<Data>(path: string): Promise<Data> {
  const early = window.earlyReplies?.[path];
  delete window.earlyReplies?.[path];
  const reply = (await early) ?? (await fetch(getSiteUrl(path)));
  if (!reply.ok) throw new Error(`${path}: HTTP ${reply.status}`);
  return reply.json();
}
