// Draft ids and the way to open the editor. They live here because no feature may import the editor.
import { goto } from '$app/navigation';
import type { DeckContent } from '$lib/decks/schema';
import { KEY_PREFIX } from '$lib/storage/localStore';
import { getSiteUrl } from '$lib/ui/urls';

/** A draft has the id of its deck. Drafts that were never saved are `new`, `new-2` and so on. */
export const FIRST_NEW_DRAFT_ID = 'new';

export const isNewDraftId = (id: string): boolean => /^new(-\d+)?$/.test(id);
export const getDraftKey = (id: string): string => `draft:${id}`;

export function listDraftIds(): string[] {
  const prefix = KEY_PREFIX + getDraftKey('');
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    // The browser blocks localStorage, so no draft can have been stored.
    return [];
  }
}

/** Returns an id for a new draft that no stored draft uses. */
export function findFreeDraftId(): string {
  const usedIds = listDraftIds();
  let id = FIRST_NEW_DRAFT_ID;
  for (let number = 2; usedIds.includes(id); number++) id = `${FIRST_NEW_DRAFT_ID}-${number}`;
  return id;
}

/** Returns the path that opens this draft in the editor, relative to the site's root. */
export function getEditorPath(id: string): string {
  if (!isNewDraftId(id)) return `decks/edit/?deck=${id}`;
  return id === FIRST_NEW_DRAFT_ID ? 'decks/new/' : `decks/new/?draft=${id}`;
}

export function parseDraftId(editorUrl: string): string {
  const { searchParams } = new URL(editorUrl);
  const draftId = searchParams.get('draft') ?? '';
  return searchParams.get('deck') || (isNewDraftId(draftId) ? draftId : FIRST_NEW_DRAFT_ID);
}

/** A file, a deck or a word list for the editor to import. */
export type EditorInput =
  File | { content: DeckContent } | { listInput: { text: string; options: object } };

/** Holds the inputs, by draft id, during the navigation to the editor. */
const pendingInputs = new Map<string, readonly EditorInput[]>();

/** Opens the editor and imports the inputs. Without an id it starts a new draft. */
export function openEditor(
  inputs: readonly EditorInput[] = [],
  id: string = findFreeDraftId(),
): Promise<void> {
  pendingInputs.set(id, inputs);
  return goto(getSiteUrl(getEditorPath(id)));
}

export const openCopyInEditor = (content: DeckContent): Promise<void> => openEditor([{ content }]);

/** Returns the inputs that `openEditor` was given for this draft, and forgets them. */
export function takeEditorInputs(id: string): readonly EditorInput[] {
  const inputs = pendingInputs.get(id) ?? [];
  pendingInputs.delete(id);
  return inputs;
}
