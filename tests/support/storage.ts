import { readFileSync } from 'node:fs';
import { LocalStore } from '../../src/lib/storage/localStore';

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Returns a LocalStore that is backed by a Map. Set `isFull` to make writes fail. */
export function memoryStore(initial = {}) {
  const store = { items: new Map(Object.entries(initial)), errors: [], isFull: false };
  const backend = {
    getItem: (key) => store.items.get(key) ?? null,
    removeItem: (key) => store.items.delete(key),
    setItem(key, text) {
      if (store.isFull) throw new Error('quota');
      store.items.set(key, text);
    },
  };
  return Object.assign(store, {
    local: new LocalStore(
      () => backend,
      (error) => store.errors.push(error),
    ),
  });
}
