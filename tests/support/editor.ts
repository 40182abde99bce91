import { onTestFinished, vi } from 'vitest';
import { waitFor } from 'xstate';
import { deckContent } from '../../src/lib/features/editor/draft';
import { createEditor } from '../../src/lib/features/editor/host';
import { emptyDeckStore } from './deckStore';
import './fileReader';
import { memoryStore } from './storage';

export const photo = (name, data = 'AAAA') => ({ picture: `data:image/png;base64,${data}`, name });
export const icon = (name) => ({ icon: '1f415', name });
export const sound = 'data:audio/wav;base64,AAAA';
export const said = (name) => ({ name, sound, isWritten: true });

/** An empty browser profile. Each `open` is a tab with the editor in it. */
export function emptyProfile() {
  const { deckStore, raw } = emptyDeckStore();
  const { local, items } = memoryStore();
  const getOwnPropertyDescriptor = () => ({ enumerable: true, configurable: true });
  const ownKeys = () => [...items.keys()];
  vi.stubGlobal('localStorage', new Proxy({}, { ownKeys, getOwnPropertyDescriptor }));

  async function open(id = 'new') {
    const actor = createEditor({
      id,
      local,
      deckStore,
      language: () => 'en',
      unnamed: () => 'Deck',
    });
    onTestFinished(() => void actor.stop());
    await waitFor(actor.start(), (snapshot) => !snapshot.matches('opening'));
    return tabOf(actor, deckStore);
  }
  const decks = async () =>
    (await deckStore.list()).map(({ name, pairs }) => `${name}: ${pairs.flat().join(' ')}`);
  return { deckStore, raw, local, items, open, decks };
}

function tabOf(actor, deckStore) {
  const send = (type, fields = {}) => actor.send({ type, ...fields });
  const context = () => actor.getSnapshot().context;
  const settled = () => waitFor(actor, ({ children }) => !Object.keys(children).length);
  return {
    send,
    context,
    settled,
    is: (state) => actor.getSnapshot().matches(state),
    hasTag: (tag) => actor.getSnapshot().hasTag(tag),
    /** What Save would store. */
    pairs: () => deckContent(context().draft, '').pairs,
    type: (text, options = {}) => send('TYPE', { box: { text, options } }),
    /** Opens a row, changes one side step by step, and closes it. */
    edit(id, at, ...steps) {
      send('OPEN_ROW', { place: { id } });
      for (const parts of steps) send('CHANGE_SIDE', { id, change: { at, parts } });
      send('CLOSE_ROW', { place: { id } });
    },
    add: (...files) => (send('ADD_FILES', { files }), settled()),
    save: () => (send('SAVE'), settled()),
    async follow() {
      const { id } = context();
      send('DECK_STORED', { id, deck: await deckStore.find(id) });
    },
  };
}
