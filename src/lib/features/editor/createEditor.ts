import { createActor, fromPromise } from 'xstate';
import type { DeckStore } from '$lib/features/my-decks/deckStore';
import type { LocalStore } from '$lib/storage/localStore';
import { asStored, isChanged, type Opened } from './context';
import { deckContent } from './draft';
import { findFreeDraftId, isNewDraftId } from '$lib/features/my-decks/editorLinks';
import { DraftStore } from './draftStore';
import { readFile } from './readFile';
import { editorMachine, type EditorActor } from './machine';
import { saveDeck } from './saving';
import type { Message } from './edits';

export interface EditorHost {
  /** Of the draft to open. */
  id: string;
  local: LocalStore;
  deckStore: DeckStore;
  /** The page's language. */
  language: () => string;
  /** The name of a deck that has none. */
  unnamed: () => string;
}

/** Takes up the draft, or else the deck itself. Rejects where the database hides either. */
async function open({ id, deckStore }: EditorHost, drafts: DraftStore): Promise<Opened> {
  // A list can be typed without the database, but the user should know before the work is done.
  const answer = deckStore.ids().catch(() => undefined);
  const deck = isNewDraftId(id) ? undefined : await deckStore.find(id);
  const loaded = await drafts.load(id, deck);
  const isGone = !isNewDraftId(id) && !deck && !loaded;
  const warnings: Message[] = [];
  if (!(await answer)) warnings.push({ key: 'databaseDown' });
  if (isGone) warnings.push({ key: 'gone' });
  if (!loaded) return { ...asStored(isGone ? findFreeDraftId() : id, deck), warnings };
  if (loaded.lostMedia) warnings.push({ key: 'lostMedia', values: { count: loaded.lostMedia } });
  return { id, deck, draft: loaded.draft, revision: loaded.revision, warnings };
}

/** The editor's chart, with storage and files. It has yet to be started. */
export function createEditor(host: EditorHost): EditorActor {
  const drafts = new DraftStore(host.local, host.deckStore);
  const machine = editorMachine.provide({
    actions: { forgetDraft: ({ context }) => void drafts.forget(context.id) },
    actors: {
      open: fromPromise(() => open(host, drafts)),
      readFile: fromPromise(async ({ input }) =>
        input instanceof File ? readFile(input, host.language()) : input,
      ),
      keep: fromPromise(async ({ input: { context, isInDoubt } }) => {
        if (!isChanged(context)) return drafts.forget(context.id);
        if (!(await drafts.keep(context.id, context, isInDoubt))) throw new Error('unkept');
      }),
      save: fromPromise(async ({ input: { id, revision, draft } }) => {
        const origin = isNewDraftId(id) ? undefined : { id, revision };
        const content = deckContent(draft, host.unnamed());
        return { deck: await saveDeck(host.deckStore, content, origin), draft };
      }),
    },
  });
  return createActor(machine);
}
