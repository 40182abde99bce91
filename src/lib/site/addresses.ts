import { resolve } from '$app/paths';

/** The address of a page or file, from the site's root, wherever the site is hosted. */
export function at(path: string = ''): string {
  return resolve('/') + path;
}

/** For a link that leaves this device. */
export function absolute(path: string): string {
  return new URL(at(path), location.href).href;
}

export function iconAddress(icon: string): string {
  return at(`art/${icon}.svg`);
}
