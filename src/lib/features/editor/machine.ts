import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { NOT_OPENED, type EditorContext } from './context';
import type { Parcel } from './importing';
import { vocabulary, type EditorEvent, type Keeping } from './setup';

const DISCARD = {
  guard: 'changed',
  actions: ['forgetDraft', 'startOver'],
  target: '#editor.open',
} as const;

const writeIn = <Target extends string>(target: Target) =>
  ({
    always: { guard: 'unwritten', actions: 'noteWritten', target, reenter: true },
    on: { RECLAIM: { guard: 'changed', target, reenter: true } },
  }) as const;

const keep = {
  src: 'keep',
  input: ({ context, event }: { context: EditorContext; event: EditorEvent }): Keeping => ({
    context,
    isInDoubt: event.type === 'RECLAIM',
  }),
  onDone: { target: 'kept' },
  onError: { target: 'unkept' },
} as const;

export const editorMachine = vocabulary.createMachine({
  id: 'editor',
  context: NOT_OPENED,
  initial: 'opening',
  on: { ADD_FILES: { actions: 'queueFiles' } },
  states: {
    opening: {
      invoke: {
        src: 'open',
        onDone: { actions: 'takeOpened', target: 'open' },
        onError: { target: 'failed' },
      },
    },
    failed: {
      on: { RETRY: { target: 'opening' } },
    },
    open: {
      tags: 'acceptsInput',
      type: 'parallel',
      on: {
        DESCRIBE: { actions: 'describe' },
        NEW_ROW: { actions: 'openNewRow' },
        OPEN_ROW: { actions: 'openRow' },
        CLOSE_ROW: { guard: 'openPlace', actions: 'closeRow' },
        CHANGE_SIDE: { actions: 'changeSide' },
        CHANGE_ROWS: { actions: 'changeRows' },
        REMOVE: { actions: 'removeRow' },
        TAKE: { guard: 'hasList', actions: ['tellListAdded', 'takeList'] },
        REPLACE: { guard: 'hasList', actions: 'replaceRows' },
        DISMISS: { actions: 'dismissLeftOut' },
        UNDO: { guard: 'hasSteps', actions: 'stepBack' },
        DECK_STORED: { guard: 'ownDeck', actions: ['noteDeck', 'reclaim'] },
        MAKE_WAY: { guard: 'hasNoDeckYet', actions: ['moveDraft', 'reclaim'] },
      },
      states: {
        // How the draft stands to the stored deck.
        deck: {
          initial: 'editing',
          states: {
            editing: {
              always: [
                { guard: 'overtaken', target: 'overtaken' },
                { guard: 'sameAsDeck', target: 'saved' },
              ],
              on: { SAVE: { target: 'checking' }, DISCARD },
            },
            checking: {
              always: [
                { guard: 'filesWaiting', target: 'waiting' },
                { guard: 'makesNoDeck', actions: 'noteSaveFault', target: 'editing' },
                { actions: ['closeRow', 'takeList'], target: 'saving' },
              ],
            },
            waiting: {
              always: { guard: 'filesRead', target: 'checking' },
            },
            saving: {
              invoke: {
                src: 'save',
                input: ({ context }): EditorContext => context,
                onDone: { actions: ['forgetDraft', 'takeSaved'], target: 'editing' },
                onError: { target: 'saveFailed' },
              },
            },
            saveFailed: {
              tags: 'saveFailed',
              on: { SAVE: { target: 'checking' }, DISCARD },
            },
            saved: {
              tags: 'saved',
              always: [
                { guard: 'overtaken', target: 'overtaken' },
                { guard: 'changed', target: 'editing' },
              ],
              on: { SAVE: { guard: 'filesWaiting', target: 'waiting' } },
            },
            overtaken: {
              tags: 'overtaken',
              always: { guard: 'mayFollow', actions: 'followDeck', target: 'saved' },
              on: { SAVE: { target: 'checking' }, DISCARD },
            },
          },
        },
        // Whether the draft would come back whole after a reload.
        draft: {
          initial: 'untouched',
          states: {
            // Only a tab that has written the draft reclaims it from another.
            untouched: { always: writeIn('writing').always },
            writing: { tags: 'writing', invoke: keep, ...writeIn('writing') },
            kept: writeIn('writing'),
            unkept: { tags: 'unkept', ...writeIn('retrying') },
            retrying: { tags: 'unkept', invoke: keep, ...writeIn('retrying') },
          },
        },
        // A long list is read when the typing rests, and not at each key.
        box: {
          initial: 'read',
          on: {
            TYPE: [
              { guard: 'overflows', actions: 'refuseText' },
              { guard: 'longTyping', actions: ['holdPreview', 'fillBox'], target: '.typing' },
              { actions: 'fillBox', target: '.read' },
            ],
          },
          states: {
            read: { entry: 'releasePreview' },
            typing: {
              always: { guard: 'boxEmpty', target: 'read' },
              after: { typingPause: { target: 'read' } },
            },
          },
        },
        files: {
          initial: 'idle',
          states: {
            idle: {
              always: { guard: 'filesWaiting', target: 'reading' },
            },
            reading: {
              tags: 'readsFiles',
              invoke: {
                src: 'readFile',
                input: ({ context: { intake } }): Parcel => intake.files[intake.done],
                onDone: { actions: 'takeFile', target: 'read' },
              },
            },
            read: {
              always: [
                { guard: 'allFilesUsed', actions: 'tellFilesAdded', target: 'idle' },
                { target: 'idle' },
              ],
            },
          },
        },
      },
    },
  },
});

export type EditorActor = ActorRefFrom<typeof editorMachine>;
export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;
export type Send = (event: EditorEvent) => void;
