// The inline script in every page bundles this file, so it imports nothing.

/** Returns "de" for "de-AT", and for "de_AT", which is how Android names its voices. */
export function getPrimaryLanguage(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_]/)[0];
}

/**
 * Returns the first preferred language that is offered, with or without its region. Values that
 * are not strings are skipped, so that callers can pass what they read from a link or storage.
 */
export function negotiateLanguage(
  preferred: readonly unknown[],
  offered: readonly string[],
): string | undefined {
  const findOffered = (tag: string): string | undefined =>
    offered.find((language) => language.toLowerCase() === tag.toLowerCase());
  return preferred
    .filter((tag) => typeof tag === 'string')
    .map((tag) => findOffered(tag) ?? findOffered(getPrimaryLanguage(tag)))
    .find(Boolean);
}
