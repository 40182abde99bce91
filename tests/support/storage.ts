import { readFileSync } from 'node:fs';
import { Shelf } from '../../src/lib/storage/shelf';

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** A shelf on a map. Set `isFull` to make writes fail. */
export function memoryShelf(initial = {}) {
  const store = { items: new Map(Object.entries(initial)), troubles: [], isFull: false };
  const backend = {
    getItem: (key) => store.items.get(key) ?? null,
    removeItem: (key) => store.items.delete(key),
    setItem(key, text) {
      if (store.isFull) throw new Error('quota');
      store.items.set(key, text);
    },
  };
  return Object.assign(store, {
    shelf: new Shelf(
      () => backend,
      (trouble) => store.troubles.push(trouble),
    ),
  });
}
