import { KEY_PREFIX } from '$lib/storage/localStore';

/** A draft has the id of its deck. Those that have no deck yet are `new`, `new-2` and so on. */
export const FIRST_NEW = 'new';

export const draftKey = (id: string): string => `draft:${id}`;
export const isNew = (id: string): boolean => /^new(-\d+)?$/.test(id);

export function storedDraftIds(): string[] {
  const prefix = KEY_PREFIX + draftKey('');
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    // Blocked storage holds no drafts.
    return [];
  }
}

/** An id under which no draft is waiting. */
export function freeDraftId(): string {
  const taken = storedDraftIds();
  let id = FIRST_NEW;
  for (let number = 2; taken.includes(id); number++) id = `${FIRST_NEW}-${number}`;
  return id;
}

/** The editor's address, from the site's root. */
export function editorPath(id: string): string {
  if (!isNew(id)) return `decks/edit/?deck=${id}`;
  return id === FIRST_NEW ? 'decks/new/' : `decks/new/?draft=${id}`;
}

export function draftIdIn(address: string): string {
  const { searchParams } = new URL(address);
  const draft = searchParams.get('draft') ?? '';
  return searchParams.get('deck') || (isNew(draft) ? draft : FIRST_NEW);
}
