import { onTestFinished, vi } from 'vitest';
import { waitFor } from 'xstate';
import { createEditor } from '../../src/lib/features/editor/createEditor';
import { toDeckContent } from '../../src/lib/features/editor/draft';
import { listDecks, readDeck } from '../../src/lib/features/my-decks/deckStore';
import { emptyDatabase } from './database';
import './fileReader';
import { memoryStore } from './storage';

export const photo = (name, data = 'AAAA') => ({ picture: `data:image/png;base64,${data}`, name });
export const icon = (name) => ({ icon: '1f415', name });
export const sound = 'data:audio/wav;base64,AAAA';
export const textWithSound = (name) => ({ name, sound, isWritten: true });

/** Creates an empty browser profile. Each call of `open` is a new tab with the editor in it. */
export function emptyProfile() {
  const { raw } = emptyDatabase();
  const { local, items } = memoryStore();
  const getOwnPropertyDescriptor = () => ({ enumerable: true, configurable: true });
  const ownKeys = () => [...items.keys()];
  vi.stubGlobal('localStorage', new Proxy({}, { ownKeys, getOwnPropertyDescriptor }));

  async function open(draftId = 'new') {
    const actor = createEditor({
      draftId,
      local,
      getPageLanguage: () => 'en',
      getDefaultName: () => 'Deck',
    });
    onTestFinished(() => void actor.stop());
    await waitFor(actor.start(), (snapshot) => !snapshot.matches('opening'));
    return createTab(actor);
  }
  const decks = async () =>
    (await listDecks()).map(({ name, pairs }) => `${name}: ${pairs.flat().join(' ')}`);
  return { raw, local, items, open, decks };
}

function createTab(actor) {
  const send = (type, fields = {}) => actor.send({ type, ...fields });
  const context = () => actor.getSnapshot().context;
  const waitUntilIdle = () => waitFor(actor, ({ children }) => !Object.keys(children).length);
  return {
    send,
    context,
    waitUntilIdle,
    is: (state) => actor.getSnapshot().matches(state),
    hasTag: (tag) => actor.getSnapshot().hasTag(tag),
    /** Returns the pairs that Save would store. */
    pairs: () => toDeckContent(context().draft, '').pairs,
    type: (text, options = {}) => send('TYPE', { listInput: { text, options } }),
    /** Opens a row, changes one side step by step, and closes the row. */
    edit(id, sideIndex, ...steps) {
      send('OPEN_ROW', { target: { id } });
      for (const parts of steps) send('CHANGE_SIDE', { id, change: { sideIndex, parts } });
      send('CLOSE_ROW', { target: { id } });
    },
    add: (...sources) => (send('ADD_FILES', { sources }), waitUntilIdle()),
    save: () => (send('SAVE'), waitUntilIdle()),
    /** Does what the page does when another tab has changed a deck. */
    async rereadDeck() {
      const { id } = context();
      send('DECK_STORED', { id, deck: await readDeck(id) });
    },
  };
}
