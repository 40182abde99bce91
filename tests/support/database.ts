import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get, set } from 'idb-keyval';
import { vi } from 'vitest';
import { resetConnection } from '../../src/lib/storage/database';

/**
 * Switches to a new, empty database. `raw` reads and writes it without checks, and `activate`
 * switches back to it in a test that has several.
 */
export function emptyDatabase() {
  const factory = new IDBFactory();
  function activate() {
    vi.stubGlobal('indexedDB', factory);
    resetConnection();
  }
  activate();
  vi.stubGlobal('navigator', {});
  const items = createStore('memory-match', 'items');
  const raw = { get: (key) => get(key, items), set: (key, value) => set(key, value, items) };
  return { raw, activate };
}

/** Makes the database throw a quota error after this many more writes. */
export function fillDatabase(writesLeft = 0) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (writesLeft-- > 0) return put.apply(this, values);
    throw new DOMException('', 'QuotaExceededError');
  });
}
