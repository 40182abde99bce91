import type { Library } from '$lib/storage/library';
import type { Shelf } from '$lib/storage/shelf';
import { draftKey, fieldsSlot, pairsFormat } from './draftFormat';

/** Removes the drafts of deleted decks, once the deletion can no longer be undone. */
export async function dropOrphanedDrafts(shelf: Shelf, library: Library): Promise<void> {
  const prefix = draftKey('');
  const [drafts, ids] = [await library.keys(prefix), await library.ids()];
  for (const key of drafts) {
    const id = key.slice(prefix.length);
    if (key === draftKey(undefined) || ids.includes(id)) continue;
    shelf.write(fieldsSlot(id), undefined);
    await library.write(pairsFormat, { [key]: undefined });
  }
}
