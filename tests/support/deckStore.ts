import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get, set } from 'idb-keyval';
import { vi } from 'vitest';
import { DeckStore } from '../../src/lib/features/my-decks/deckStore';

/** A store on an empty database. `raw` reads and writes past its checks. */
export function emptyDeckStore() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
  const items = createStore('memory-match', 'items');
  const raw = { get: (key) => get(key, items), set: (key, value) => set(key, value, items) };
  return { deckStore: new DeckStore(() => {}), raw };
}

/** Makes the database refuse for lack of room after so many more writes. */
export function fillUp(writesLeft = 0) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (writesLeft-- > 0) return put.apply(this, values);
    throw new DOMException('', 'QuotaExceededError');
  });
}
