// What the chart in machine.ts names. What an event does to the draft is in work.ts.
import { assertEvent, assign, emit, fromPromise, raise, setup } from 'xstate';
import type { OwnDeck } from '$lib/decks/schema';
import { findSizeError } from './import/lines';
import { listOf, type Box } from './box';
import { afterSave, asStored, isChanged, isOvertaken, showing } from './context';
import type { EditorContext, Opened, Saved } from './context';
import { taken, type Details } from './draft';
import { isNewDraftId } from '$lib/features/my-decks/editorLinks';
import {
  afterDelivery,
  isBusy,
  NO_INTAKE,
  withFiles,
  type Delivery,
  type Parcel,
} from './importing';
import type { Row } from './rows';
import { saveFaultOf } from './saving';
import type { SideChange } from './sides';
import * as work from './edits';

export type EditorEvent =
  | { type: 'TYPE'; box: Box }
  | { type: 'ADD_FILES'; files: readonly Parcel[] }
  | { type: 'DESCRIBE'; details: Details }
  | { type: 'OPEN_ROW' | 'CLOSE_ROW'; place: work.Place }
  | { type: 'CHANGE_SIDE'; id: number; change: SideChange }
  | { type: 'CHANGE_ROWS'; rows: Row[] }
  | { type: 'REMOVE'; id: number }
  /** With an id under which no draft is waiting, in case this one has to move. */
  | { type: 'DISCARD' | 'MAKE_WAY'; freeId: string }
  /** Any tab has changed a deck, and this is what the id holds now. */
  | { type: 'DECK_STORED'; id: string; deck: OwnDeck | undefined }
  | { type: 'NEW_ROW' | 'TAKE' | 'REPLACE' | 'UNDO' | 'DISMISS' | 'SAVE' | 'RETRY' | 'RECLAIM' };

export interface Keeping {
  context: EditorContext;
  /** Another tab may have removed what this one has stored. */
  isInDoubt: boolean;
}

/** In characters. A shorter list is read anew in the same frame as its key. */
const LONG_TEXT = 1000;

/** An actor's done event is no part of `EditorEvent`. */
const outputOf = <Output>(event: object): Output => (event as { output: Output }).output;

const never = (): Promise<never> => new Promise(() => {});

export const vocabulary = setup({
  types: {
    context: {} as EditorContext,
    events: {} as EditorEvent,
    emitted: {} as { type: 'added'; id: number },
    tags: {} as
      'acceptsInput' | 'saved' | 'overtaken' | 'saveFailed' | 'writing' | 'unkept' | 'readsFiles',
  },
  delays: { typingPause: 400 },
  // The host provides these, and the action `forgetDraft`.
  actors: {
    open: fromPromise<Opened>(never),
    save: fromPromise<Saved, EditorContext>(never),
    keep: fromPromise<void, Keeping>(never),
    readFile: fromPromise<Delivery, Parcel>(never),
  },
  guards: {
    changed: ({ context }) => isChanged(context),
    sameAsDeck: ({ context }) => Boolean(context.deck) && !isChanged(context),
    overtaken: ({ context }) => isOvertaken(context),
    mayFollow: ({ context }) => Boolean(context.deck) && !context.opened && !isChanged(context),
    ownDeck: ({ context, event }) => event.type === 'DECK_STORED' && event.id === context.id,
    hasNoDeckYet: ({ context }) => isNewDraftId(context.id),
    makesNoDeck: ({ context }) => Boolean(saveFaultOf(context.draft)),
    unwritten: ({ context }) => context.draft !== context.written,
    hasSteps: ({ context }) => context.past.length > 0,
    hasList: ({ context }) => listOf(context.draft.box).entries.length > 0,
    boxEmpty: ({ context }) => !context.draft.box.text,
    overflows: ({ event }) => event.type === 'TYPE' && Boolean(findSizeError(event.box.text)),
    longTyping: ({ context, event }) =>
      event.type === 'TYPE' &&
      event.box.text.length > LONG_TEXT &&
      event.box.options === context.draft.box.options,
    openPlace: ({ context: { opened }, event }) =>
      event.type === 'CLOSE_ROW' && opened?.id === event.place.id && opened.at === event.place.at,
    filesWaiting: ({ context }) => isBusy(context.intake),
    filesRead: ({ context }) => !isBusy(context.intake),
    allFilesUsed: ({ context: { intake } }) => !isBusy(intake) && !intake.refusals.length,
  },
  actions: {
    forgetDraft: () => {},
    takeOpened: assign(({ event }) => showing(outputOf(event))),
    takeSaved: assign(({ context, event }) => afterSave(context, outputOf(event))),
    noteDeck: assign(({ event }) => {
      assertEvent(event, 'DECK_STORED');
      return { deck: event.deck };
    }),
    moveDraft: assign(({ event }) => {
      assertEvent(event, 'MAKE_WAY');
      return { id: event.freeId };
    }),
    noteSaveFault: assign({ saveFault: ({ context }) => saveFaultOf(context.draft) }),
    followDeck: assign(({ context }) => showing(asStored(context.id, context.deck))),
    startOver: assign(({ context: { id, deck }, event }) => {
      assertEvent(event, 'DISCARD');
      const stored = asStored(deck || isNewDraftId(id) ? id : event.freeId, deck);
      return { ...showing(stored), intake: NO_INTAKE };
    }),
    reclaim: raise({ type: 'RECLAIM' }),
    noteWritten: assign({ written: ({ context }) => context.draft }),

    holdPreview: assign({ heldBox: ({ context }) => context.heldBox ?? context.draft.box }),
    releasePreview: assign({ heldBox: undefined }),
    fillBox: assign(({ context, event }) => {
      assertEvent(event, 'TYPE');
      // A refusal is old news once the person goes on, unless more files are to come.
      const intake = isBusy(context.intake) ? context.intake : NO_INTAKE;
      return { ...work.afterTyping(context, event.box), intake };
    }),
    refuseText: assign(({ context, event }) => {
      assertEvent(event, 'TYPE');
      return { intake: { ...context.intake, refusals: [{ key: findSizeError(event.box.text)! }] } };
    }),
    queueFiles: assign(({ context, event }) => {
      assertEvent(event, 'ADD_FILES');
      return {
        intake: withFiles(context.intake, event.files, context.draft.nextId),
        topic: undefined,
      };
    }),
    takeFile: assign(({ context, event }) => afterDelivery(context, outputOf(event))),
    tellFilesAdded: emit(({ context }) => ({ type: 'added' as const, id: context.intake.firstId })),
    tellListAdded: emit(({ context }) => ({ type: 'added' as const, id: context.draft.nextId })),

    takeList: assign(({ context }) => work.afterStep(context, taken(context.draft))),
    replaceRows: assign(({ context }) => work.afterReplacing(context)),
    dismissLeftOut: assign(({ context }) => work.afterDismissal(context)),
    stepBack: assign(({ context }) => work.afterUndo(context)),
    openNewRow: assign(({ context }) => work.afterNewRow(context)),
    describe: assign(({ context, event }) => {
      assertEvent(event, 'DESCRIBE');
      return work.afterDetails(context, event.details);
    }),
    openRow: assign(({ context, event }) => {
      assertEvent(event, 'OPEN_ROW');
      return work.afterOpen(context, event.place);
    }),
    changeSide: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_SIDE');
      return work.afterSideChange(context, event);
    }),
    changeRows: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_ROWS');
      return work.afterRowChanges(context, event.rows);
    }),
    removeRow: assign(({ context, event }) => {
      assertEvent(event, 'REMOVE');
      return work.afterRemoval(context, event.id);
    }),
    closeRow: assign(({ context }) => work.afterClose(context)),
  },
});
