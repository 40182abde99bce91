// Reads and writes items of any format in STORED_FORMATS, in localStorage or in IndexedDB.
// Each function works on the items of the store's owner. Keys have no owner prefix.
import { listKeys, readItem, writeItems } from '$lib/storage/database';
import type { LocalStore } from '$lib/storage/localStore';
import { findStoredFormat, STORED_FORMATS, type StoredFormat } from './storedFormats';

/** Returns the keys that these formats use. A key in localStorage is listed even if it is empty. */
export async function listItemKeys(store: LocalStore, entries: StoredFormat[]): Promise<string[]> {
  const prefix = store.getOwnerKey('')!;
  const keys: string[] = [];
  for (const { format, isInDatabase } of entries) {
    if (!isInDatabase) {
      keys.push(format.key);
      continue;
    }
    const stored = await listKeys(`${prefix}${format.key}:`).catch(
      () => void store.report('unsaved'),
    );
    keys.push(...(stored ?? []).map((key) => key.slice(prefix.length)));
  }
  return keys;
}

/** Rejects when the database fails. */
export async function readPlayerItem(store: LocalStore, key: string): Promise<object | undefined> {
  const { format, isInDatabase } = findStoredFormat(key)!;
  return isInDatabase
    ? readItem(format, store.getOwnerKey(key)!, store.report)
    : store.read(format);
}

/** `undefined` deletes the item. Returns whether the change was stored. */
export async function writePlayerItem(
  store: LocalStore,
  key: string,
  value: object | undefined,
): Promise<boolean> {
  const { format, isInDatabase } = findStoredFormat(key)!;
  if (!isInDatabase) return store.write(format, value);
  const writes = { [store.getOwnerKey(key)!]: value };
  return (await writeItems(format, writes).catch(() => void store.report('unsaved'))) ?? false;
}

/** Deletes a player's results or all their data. Returns whether every item was deleted. */
export async function deletePlayerItems(
  store: LocalStore,
  scope: 'results' | 'all',
): Promise<boolean> {
  const entries = STORED_FORMATS.filter(
    ({ format, isResult }) => !format.isShared && (scope === 'all' || isResult),
  );
  const keys = await listItemKeys(store, entries);
  const outcomes = await Promise.all(keys.map((key) => writePlayerItem(store, key, undefined)));
  return outcomes.every(Boolean);
}
