// The context of the editor's statechart, and how its draft relates to the saved deck.
import type { OwnDeck } from '$lib/decks/schema';
import { FIRST_NEW_DRAFT_ID, isNewDraftId } from '$lib/features/my-decks/editorLinks';
import { commitList, createDraft, isSameDraft, mergeDetails, resolveAutoOptions } from './draft';
import type { DeckDetails, Draft, ListInput } from './draft';
import { createEditState, setDetails, type EditorMessage, type EditState } from './edits';
import { EMPTY_QUEUE, isImporting, type ImportQueue } from './importing';

export interface OpenedDraft {
  /** The draft's id, which is the deck's id once the draft has been saved. */
  id: string;
  /** The deck as it is stored now. Another tab may have changed it after the draft began. */
  deck: OwnDeck | undefined;
  draft: Draft;
  /** The revision of the deck that the draft started from. */
  revision: number | undefined;
  /** The problems that were found while opening the draft. */
  warnings: EditorMessage[];
}

export interface EditorContext extends OpenedDraft, EditState {
  /** The draft without any unsaved changes, to compare with. */
  cleanDraft: Draft;
  /** The draft that was last passed to the draft store or read from it. */
  writtenDraft: Draft;
  /** While the user types in a long list, the preview goes on showing this earlier input. */
  frozenListInput?: ListInput;
  importQueue: ImportQueue;
  /** One symbol for each photo or sound that is still being recorded or read for a row. */
  mediaTasks: symbol[];
}

export interface SaveResult {
  deck: OwnDeck;
  /** The draft that was saved. The user may have typed more while the save was running. */
  draft: Draft;
}

/** Returns the context for a draft that has just been opened, with nothing to undo. */
export function createContext(
  opened: OpenedDraft,
): Omit<EditorContext, 'importQueue' | 'mediaTasks'> {
  const { deck, draft } = opened;
  const cleanDraft = createDraft(deck);
  return { ...opened, ...createEditState(draft), cleanDraft, writtenDraft: draft };
}

/** Returns a draft that equals the deck, or an empty draft if there is no deck. */
export function openCleanDraft(id: string, deck: OwnDeck | undefined): OpenedDraft {
  return { id, deck, draft: createDraft(deck), revision: deck?.revision, warnings: [] };
}

export const INITIAL_CONTEXT: EditorContext = {
  ...createContext(openCleanDraft(FIRST_NEW_DRAFT_ID, undefined)),
  importQueue: EMPTY_QUEUE,
  mediaTasks: [],
};

/** Returns whether a file, photo or sound is still to be added to the draft. */
export const isBusy = ({ importQueue, mediaTasks }: EditorContext): boolean =>
  isImporting(importQueue) || mediaTasks.length > 0;

export const hasChanges = ({ draft, cleanDraft }: EditorContext): boolean =>
  !isSameDraft(draft, cleanDraft);

/** Returns whether another tab has changed or deleted the deck since this draft began. */
export const hasConflict = ({ id, deck, revision }: EditorContext): boolean =>
  !isNewDraftId(id) && (!deck || deck.revision !== revision);

export function applySaveResult(context: EditorContext, saved: SaveResult): Partial<EditorContext> {
  const { id, name, revision } = saved.deck;
  const isRenamedSinceSave = context.draft.details.name !== saved.draft.details.name;
  const isCopy = context.deck && id !== context.id;
  // Saving fixes the automatic options, so that later changes to the pairs no longer switch them.
  const getOptions = (draft: Draft): DeckDetails =>
    resolveAutoOptions(draft.details, commitList(draft).rows);
  return {
    ...setDetails(context, { ...getOptions(context.draft), ...(!isRenamedSinceSave && { name }) }),
    id,
    deck: saved.deck,
    revision,
    cleanDraft: mergeDetails(saved.draft, { ...getOptions(saved.draft), name }),
    warnings: [],
    statusMessages: [{ key: isCopy ? 'savedCopy' : 'saved', values: { name } }],
  };
}
