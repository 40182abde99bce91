import type { LocalStore } from '../storage/localStore';
import { clipped, LIMITS } from '../decks/model';
import { fieldsFormat } from './draftFormat';
import { isNew, storedDraftIds } from './draftIds';
import { wordsOf } from './sides';

export interface WaitingDraft {
  id: string;
  /** Its name, or else its first words. */
  name: string;
}

/** The drafts of new decks, but for this one. No deck leads to them, so the editor must. */
export function draftsBeside(ownId: string, local: LocalStore): WaitingDraft[] {
  const ids = storedDraftIds().filter((id) => isNew(id) && id !== ownId);
  return ids.flatMap((id) => {
    const fields = local.read(fieldsFormat(id));
    if (!fields) return [];
    const { name, text, pairs } = fields;
    const start = name.trim() || text.trim().split('\n', 1)[0] || wordsOf(pairs?.[0]?.[0] ?? '');
    return [{ id, name: clipped(start, LIMITS.nameLength) }];
  });
}
