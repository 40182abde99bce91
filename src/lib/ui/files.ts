import { siteUrl } from './urls';

/** One of the site's own files, which the early script may have asked for already. */
export async function fetchSiteJson<Data>(path: string): Promise<Data> {
  const early = window.earlyReplies?.[path];
  delete window.earlyReplies?.[path];
  const reply = (await early) ?? (await fetch(siteUrl(path)));
  if (!reply.ok) throw new Error(`${path}: HTTP ${reply.status}`);
  return reply.json();
}
