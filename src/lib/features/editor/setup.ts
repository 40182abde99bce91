// The events, guards and actions that machine.ts refers to by name.
import { assertEvent, assign, emit, fromPromise, raise, setup } from 'xstate';
import type { OwnDeck } from '$lib/decks/schema';
import { isNewDraftId, type EditorInput } from '$lib/features/my-decks/editorLinks';
import {
  applySaveResult,
  createContext,
  hasChanges,
  hasConflict,
  isBusy,
  openCleanDraft,
} from './context';
import type { EditorContext, OpenedDraft, SaveResult } from './context';
import { commitList, parseListInput, type DeckDetails, type ListInput } from './draft';
import * as edits from './edits';
import { findSizeError } from './import/lines';
import {
  applyImportResult,
  EMPTY_QUEUE,
  enqueue,
  isImporting,
  type ImportResult,
} from './importing';
import type { DraftRow } from './rows';
import type { SideChange } from './sides';

export type EditorEvent =
  /** The text box or its parsing options have changed. */
  | { type: 'TYPE'; listInput: ListInput }
  /** TAKE adds the list in the text box to the rows, and REPLACE replaces the rows by it. */
  | { type: 'TAKE' | 'REPLACE' }
  /** Files from another page cause no scrolling, because messages about them are at the top. */
  | { type: 'ADD_FILES'; sources: readonly EditorInput[]; isFromOtherPage?: boolean }
  | { type: 'DESCRIBE'; details: DeckDetails }
  | { type: 'OPEN_ROW' | 'CLOSE_ROW'; target: edits.EditTarget }
  | { type: 'CHANGE_SIDE'; id: number; change: SideChange }
  /** The recording or reading of a row's photo or sound has started or ended. Save waits for it. */
  | { type: 'MEDIA_BUSY'; task: symbol; isBusy: boolean }
  /** A photo or sound could not be read, and no dialog is open to say so. */
  | { type: 'MEDIA_FAILED'; error: edits.EditorMessage }
  | { type: 'CHANGE_ROWS'; rows: DraftRow[] }
  | { type: 'REMOVE'; id: number }
  /** The editor continues under `freeId` if the draft's deck has been deleted. */
  | { type: 'DISCARD'; freeId: string }
  /** Another tab has stored a new draft under the same id, so this draft moves to `freeId`. */
  | { type: 'MAKE_WAY'; freeId: string }
  /** Another tab may have deleted the stored draft, so it is written again. */
  | { type: 'RECLAIM' }
  /** This tab or another has changed a deck. `deck` is what is stored under `id` now. */
  | { type: 'DECK_STORED'; id: string; deck: OwnDeck | undefined }
  | { type: 'NEW_ROW' | 'UNDO' | 'DISMISS' | 'SAVE' | 'RETRY' };

export interface WriteDraftInput {
  context: EditorContext;
  /** True if another tab may have deleted the photos and sounds that this tab has stored. */
  shouldCheckMedia: boolean;
}

/** A list with more characters is parsed only when the typing pauses. */
const LONG_LIST_LENGTH = 1000;

/** The cast is needed because an actor's done event is not part of `EditorEvent`. */
const getOutput = <Output>(event: object): Output => (event as { output: Output }).output;

const placeholder = (): Promise<never> => new Promise(() => {});

export const editorSetup = setup({
  types: {
    context: {} as EditorContext,
    events: {} as EditorEvent,
    emitted: {} as { type: 'added'; id: number | undefined },
    tags: {} as
      'acceptsInput' | 'saved' | 'overtaken' | 'saveFailed' | 'writing' | 'unkept' | 'readsFiles',
  },
  delays: { typingPause: 400 },
  // The real actors, and the action `deleteStoredDraft`, are in createEditor.ts.
  actors: {
    openDraft: fromPromise<OpenedDraft>(placeholder),
    saveDeck: fromPromise<SaveResult, EditorContext>(placeholder),
    writeDraft: fromPromise<void, WriteDraftInput>(placeholder),
    readSource: fromPromise<ImportResult, EditorInput>(placeholder),
  },
  guards: {
    hasChanges: ({ context }) => hasChanges(context),
    isSaved: ({ context }) => Boolean(context.deck) && !hasChanges(context),
    hasConflict: ({ context }) => hasConflict(context),
    canReloadDeck: ({ context }) =>
      Boolean(context.deck) && !context.editTarget && !isBusy(context) && !hasChanges(context),
    isThisDeck: ({ context, event }) => event.type === 'DECK_STORED' && event.id === context.id,
    isNewDraft: ({ context }) => isNewDraftId(context.id),
    hasSaveError: ({ context }) => Boolean(edits.findSaveError(context.draft)),
    isDraftUnwritten: ({ context }) => context.draft !== context.writtenDraft,
    canUndo: ({ context }) => context.undoStack.length > 0,
    hasList: ({ context }) => parseListInput(context.draft.listInput).entries.length > 0,
    isListEmpty: ({ context }) => !context.draft.listInput.text,
    isListTooLarge: ({ event }) =>
      event.type === 'TYPE' && Boolean(findSizeError(event.listInput.text)),
    isTypingInLongList: ({ context, event }) =>
      event.type === 'TYPE' &&
      event.listInput.text.length > LONG_LIST_LENGTH &&
      event.listInput.options === context.draft.listInput.options,
    isEditTarget: ({ context: { editTarget }, event }) =>
      event.type === 'CLOSE_ROW' &&
      editTarget?.id === event.target.id &&
      editTarget.sideIndex === event.target.sideIndex,
    isImporting: ({ context }) => isImporting(context.importQueue),
    isBusy: ({ context }) => isBusy(context),
    isImportSuccessful: ({ context: { importQueue } }) =>
      !isImporting(importQueue) && !importQueue.errors.length,
  },
  actions: {
    // Opening, saving and other tabs
    deleteStoredDraft: () => {},
    setOpenedDraft: assign(({ event }) => createContext(getOutput(event))),
    applySaveResult: assign(({ context, event }) => applySaveResult(context, getOutput(event))),
    setSaveError: assign({ saveError: ({ context }) => edits.findSaveError(context.draft) }),
    setDeck: assign(({ event }) => {
      assertEvent(event, 'DECK_STORED');
      return { deck: event.deck };
    }),
    setDraftId: assign(({ event }) => {
      assertEvent(event, 'MAKE_WAY');
      return { id: event.freeId };
    }),
    reloadDeck: assign(({ context }) => createContext(openCleanDraft(context.id, context.deck))),
    resetDraft: assign(({ context: { id, deck }, event }) => {
      assertEvent(event, 'DISCARD');
      const opened = openCleanDraft(deck || isNewDraftId(id) ? id : event.freeId, deck);
      return { ...createContext(opened), importQueue: EMPTY_QUEUE };
    }),
    raiseReclaim: raise({ type: 'RECLAIM' }),
    markDraftWritten: assign({ writtenDraft: ({ context }) => context.draft }),

    // The text box and files
    freezePreview: assign({
      frozenListInput: ({ context }) => context.frozenListInput ?? context.draft.listInput,
    }),
    unfreezePreview: assign({ frozenListInput: undefined }),
    setListInput: assign(({ context, event }) => {
      assertEvent(event, 'TYPE');
      // Typing clears the errors of an import that has finished.
      const importQueue = isImporting(context.importQueue) ? context.importQueue : EMPTY_QUEUE;
      return { ...edits.setListInput(context, event.listInput), importQueue };
    }),
    setListSizeError: assign(({ context, event }) => {
      assertEvent(event, 'TYPE');
      const errors = [{ key: findSizeError(event.listInput.text)! }];
      return { importQueue: { ...context.importQueue, errors } };
    }),
    enqueueSources: assign(({ context, event }) => {
      assertEvent(event, 'ADD_FILES');
      const firstRowId = event.isFromOtherPage ? undefined : context.draft.nextId;
      const importQueue = enqueue(context.importQueue, event.sources, firstRowId);
      return { importQueue, undoGroup: undefined };
    }),
    applyImportResult: assign(({ context, event }) => applyImportResult(context, getOutput(event))),
    emitFilesAdded: emit(({ context }) => ({
      type: 'added' as const,
      id: context.importQueue.firstRowId,
    })),
    emitListAdded: emit(({ context }) => ({ type: 'added' as const, id: context.draft.nextId })),

    // Photos and sounds of a row
    setMediaBusy: assign(({ context, event }) => {
      assertEvent(event, 'MEDIA_BUSY');
      const others = context.mediaTasks.filter((task) => task !== event.task);
      return { mediaTasks: event.isBusy ? [...others, event.task] : others };
    }),
    setMediaError: assign(({ event }) => {
      assertEvent(event, 'MEDIA_FAILED');
      return { saveError: event.error, statusMessages: [] };
    }),

    // Edits
    commitList: assign(({ context }) => edits.applyChange(context, commitList(context.draft))),
    replaceRows: assign(({ context }) => edits.replaceRows(context)),
    clearLeftOut: assign(({ context }) =>
      edits.applyChange(context, { ...context.draft, leftOut: [] }),
    ),
    undo: assign(({ context }) => edits.undo(context)),
    openNewRow: assign(({ context }) => edits.openNewRow(context)),
    closeRow: assign(({ context }) => edits.closeRow(context)),
    setDetails: assign(({ context, event }) => {
      assertEvent(event, 'DESCRIBE');
      return edits.setDetails(context, event.details);
    }),
    openRow: assign(({ context, event }) => {
      assertEvent(event, 'OPEN_ROW');
      return edits.openRow(context, event.target);
    }),
    changeSide: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_SIDE');
      return edits.changeRowSide(context, event.id, event.change);
    }),
    changeRows: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_ROWS');
      return edits.changeRows(context, event.rows);
    }),
    removeRow: assign(({ context, event }) => {
      assertEvent(event, 'REMOVE');
      return edits.removeRow(context, event.id);
    }),
  },
});
