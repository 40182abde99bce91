// Connects the editor's statechart to storage and to the file readers.
import { createActor, fromPromise } from 'xstate';
import { createDeckId } from '$lib/decks/kind';
import { LIMITS, truncate, type DeckContent, type OwnDeck } from '$lib/decks/schema';
import { listDeckIds, putDeck, readDeck } from '$lib/features/my-decks/deckStore';
import { findFreeDraftId, isNewDraftId } from '$lib/features/my-decks/editorLinks';
import type { LocalStore } from '$lib/storage/localStore';
import { hasChanges, openCleanDraft, type OpenedDraft } from './context';
import { toDeckContent } from './draft';
import { createDraftStore, type DraftStore } from './draftStore';
import type { EditorMessage } from './edits';
import { editorMachine, type EditorActor } from './machine';
import { readFile } from './readFile';

interface EditorOptions {
  draftId: string;
  local: LocalStore;
  getPageLanguage: () => string;
  /** Returns the name for a deck that the user has not named. */
  getDefaultName: () => string;
}

/** Opens the stored draft, or else the deck. Rejects if either may exist but cannot be read. */
async function openDraft(id: string, drafts: DraftStore): Promise<OpenedDraft> {
  // Typing a list works without the database, but the user is warned early that Save will fail.
  const databaseCheck = listDeckIds().catch(() => undefined);
  const deck = isNewDraftId(id) ? undefined : await readDeck(id);
  const storedDraft = await drafts.read(id, deck);
  const isDeleted = !isNewDraftId(id) && !deck && !storedDraft;
  const warnings: EditorMessage[] = [];
  if (!(await databaseCheck)) warnings.push({ key: 'databaseDown' });
  if (isDeleted) warnings.push({ key: 'gone' });
  if (!storedDraft)
    return { ...openCleanDraft(isDeleted ? findFreeDraftId() : id, deck), warnings };
  const { draft, revision, lostMediaCount: count } = storedDraft;
  if (count) warnings.push({ key: 'lostMedia', values: { count } });
  return { id, deck, draft, revision, warnings };
}

/** "Pets" becomes "Pets (2)", and that becomes "Pets (3)". */
function getCopyName(name: string): string {
  const [, stem, number = 1] = /^(.*?)(?: \((\d{1,6})\))?$/s.exec(name)!;
  const suffix = ` (${Number(number) + 1})`;
  return truncate(stem, LIMITS.nameLength - suffix.length) + suffix;
}

/**
 * Saves the content over `original`, or as a new deck if another tab has changed or deleted the
 * original meanwhile. Rejects if storage is full or blocked.
 */
async function saveDeck(
  content: DeckContent,
  original?: { id: string; revision: number | undefined },
): Promise<OwnDeck> {
  // The revision must increase even if the device's clock has been set back.
  const revision = Math.max(Date.now(), (original?.revision ?? 0) + 1);
  const deck = { id: original?.id ?? createDeckId('own'), revision, ...content };
  const outcome = await putDeck(deck, original?.revision);
  if (outcome === 'saved') return deck;
  if (outcome !== 'conflict' || !original) throw new Error(outcome);
  const current = await readDeck(original.id).catch(() => undefined);
  const name = current?.name === content.name ? getCopyName(content.name) : content.name;
  return saveDeck({ ...content, name });
}

/** Returns an actor that has not been started yet. */
export function createEditor(options: EditorOptions): EditorActor {
  const drafts = createDraftStore(options.local);
  const machine = editorMachine.provide({
    actions: { deleteStoredDraft: ({ context }) => void drafts.delete(context.id) },
    actors: {
      openDraft: fromPromise(() => openDraft(options.draftId, drafts)),
      readSource: fromPromise(async ({ input }) =>
        input instanceof File ? readFile(input, options.getPageLanguage()) : input,
      ),
      writeDraft: fromPromise(async ({ input: { context, shouldCheckMedia } }) => {
        if (!hasChanges(context)) return drafts.delete(context.id);
        const isWritten = await drafts.write(context.id, context, shouldCheckMedia);
        if (!isWritten) throw new Error('The draft could not be stored.');
      }),
      saveDeck: fromPromise(async ({ input: { id, revision, draft } }) => {
        const original = isNewDraftId(id) ? undefined : { id, revision };
        const content = toDeckContent(draft, options.getDefaultName());
        return { deck: await saveDeck(content, original), draft };
      }),
    },
  });
  return createActor(machine);
}
