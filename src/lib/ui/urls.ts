import { asset } from '$app/paths';

/** The address of a page or file, from the site's root, wherever the site is hosted. */
export function siteUrl(path: string = ''): string {
  return asset('/') + path;
}

/** For a link that leaves this device. */
export function absoluteUrl(path: string): string {
  return new URL(siteUrl(path), location.href).href;
}

export function iconUrl(icon: string): string {
  return siteUrl(`art/${icon}.svg`);
}
