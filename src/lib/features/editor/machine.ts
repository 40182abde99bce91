// The editor's statechart. It opens a draft, and then runs four parallel regions.
import { not, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { INITIAL_CONTEXT, type EditorContext } from './context';
import { editorSetup, type EditorEvent, type WriteDraftInput } from './setup';

const DISCARD = {
  guard: 'hasChanges',
  actions: ['deleteStoredDraft', 'resetDraft'],
  target: '#editor.open',
} as const;

/** Returns the transitions that enter `target` whenever the draft has to be written again. */
const writeOnChange = <Target extends string>(target: Target) =>
  ({
    always: { guard: 'isDraftUnwritten', actions: 'markDraftWritten', target, reenter: true },
    on: { RECLAIM: { guard: 'hasChanges', target, reenter: true } },
  }) as const;

const writeDraft = {
  src: 'writeDraft',
  input: ({ context, event }: { context: EditorContext; event: EditorEvent }): WriteDraftInput => ({
    context,
    shouldCheckMedia: event.type === 'RECLAIM',
  }),
  onDone: { target: 'kept' },
  onError: { target: 'unkept' },
} as const;

export const editorMachine = editorSetup.createMachine({
  id: 'editor',
  context: INITIAL_CONTEXT,
  initial: 'opening',
  on: { ADD_FILES: { actions: 'enqueueSources' } },
  states: {
    opening: {
      invoke: {
        src: 'openDraft',
        onDone: { actions: 'setOpenedDraft', target: 'open' },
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
        DESCRIBE: { actions: 'setDetails' },
        NEW_ROW: { actions: 'openNewRow' },
        OPEN_ROW: { actions: 'openRow' },
        CLOSE_ROW: { guard: 'isEditTarget', actions: 'closeRow' },
        CHANGE_SIDE: { actions: 'changeSide' },
        MEDIA_BUSY: { actions: 'setMediaBusy' },
        CHANGE_ROWS: { actions: 'changeRows' },
        REMOVE: { actions: 'removeRow' },
        TAKE: { guard: 'hasList', actions: ['emitListAdded', 'commitList'] },
        REPLACE: { guard: 'hasList', actions: 'replaceRows' },
        DISMISS: { actions: 'clearLeftOut' },
        UNDO: { guard: 'canUndo', actions: 'undo' },
        DECK_STORED: { guard: 'isThisDeck', actions: ['setDeck', 'raiseReclaim'] },
        MAKE_WAY: { guard: 'isNewDraft', actions: ['setDraftId', 'raiseReclaim'] },
      },
      states: {
        // Tracks whether the draft equals the saved deck, and saves it.
        deck: {
          initial: 'editing',
          on: { MEDIA_FAILED: { actions: 'setMediaError' } },
          states: {
            editing: {
              always: [
                { guard: 'hasConflict', target: 'overtaken' },
                { guard: 'isSaved', target: 'saved' },
              ],
              on: { SAVE: { target: 'checking' }, DISCARD },
            },
            checking: {
              always: [
                { guard: 'isBusy', target: 'waiting' },
                { guard: 'hasSaveError', actions: 'setSaveError', target: 'editing' },
                { actions: ['closeRow', 'commitList'], target: 'saving' },
              ],
            },
            // Save was pressed while a file, photo or sound is still being read.
            waiting: {
              always: { guard: not('isBusy'), target: 'checking' },
              on: { MEDIA_FAILED: { actions: 'setMediaError', target: 'editing' } },
            },
            saving: {
              invoke: {
                src: 'saveDeck',
                input: ({ context }): EditorContext => context,
                onDone: { actions: ['deleteStoredDraft', 'applySaveResult'], target: 'editing' },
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
                { guard: 'hasConflict', target: 'overtaken' },
                { guard: 'hasChanges', target: 'editing' },
              ],
              on: { SAVE: { guard: 'isBusy', target: 'waiting' } },
            },
            // Another tab has changed or deleted the deck. Save then creates a separate deck.
            overtaken: {
              tags: 'overtaken',
              always: { guard: 'canReloadDeck', actions: 'reloadDeck', target: 'saved' },
              on: { SAVE: { target: 'checking' }, DISCARD },
            },
          },
        },
        // Stores the draft after each change. `kept` means that it would survive a reload, and
        // `unkept` that the write failed.
        draft: {
          initial: 'untouched',
          states: {
            // RECLAIM is ignored here, because this tab has not written the draft yet.
            untouched: { always: writeOnChange('writing').always },
            writing: { tags: 'writing', invoke: writeDraft, ...writeOnChange('writing') },
            kept: writeOnChange('writing'),
            unkept: { tags: 'unkept', ...writeOnChange('retrying') },
            retrying: { tags: 'unkept', invoke: writeDraft, ...writeOnChange('retrying') },
          },
        },
        // The text box. A long list is parsed when the typing pauses, and not after each key.
        box: {
          initial: 'read',
          on: {
            TYPE: [
              { guard: 'isListTooLarge', actions: 'setListSizeError' },
              {
                guard: 'isTypingInLongList',
                actions: ['freezePreview', 'setListInput'],
                target: '.typing',
              },
              { actions: 'setListInput', target: '.read' },
            ],
          },
          states: {
            read: { entry: 'unfreezePreview' },
            typing: {
              always: { guard: 'isListEmpty', target: 'read' },
              after: { typingPause: { target: 'read' } },
            },
          },
        },
        // Imports the queued files one at a time.
        files: {
          initial: 'idle',
          states: {
            idle: {
              always: { guard: 'isImporting', target: 'reading' },
            },
            reading: {
              tags: 'readsFiles',
              invoke: {
                src: 'readSource',
                input: ({ context: { importQueue: queue } }) => queue.sources[queue.doneCount],
                onDone: { actions: 'applyImportResult', target: 'read' },
              },
            },
            read: {
              always: [
                { guard: 'isImportSuccessful', actions: 'emitFilesAdded', target: 'idle' },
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
