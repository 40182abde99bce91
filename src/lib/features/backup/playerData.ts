// Reads and writes items of any format in STORED_FORMATS, in localStorage or in IndexedDB.
// Each function works on the items of the store's owner. Keys have no owner prefix.
import { oldTablesFormat } from '$lib/features/classroom/tasks/classFormat';
import { pairListsFormat } from '$lib/features/practice/scheduleStore';
import { deleteItems, listKeys, readItem, updateItems } from '$lib/storage/database';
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

/** Stores what `change` returns, where `undefined` deletes the item. Returns whether it did. */
export async function updatePlayerItem(
  store: LocalStore,
  key: string,
  change: (stored: object | undefined) => object | undefined,
): Promise<boolean> {
  const { format, isInDatabase } = findStoredFormat(key)!;
  if (!isInDatabase) return store.write(format, change(store.read(format)));
  const ownerKey = store.getOwnerKey(key)!;
  const update = updateItems(format, [ownerKey], ([stored]) => ({ [ownerKey]: change(stored) }));
  return update.catch(() => false);
}

/** Whether the device has an own deck, or any player's schedule, or class results. */
export async function hasWorkToLose(local: LocalStore): Promise<boolean> {
  const keys = await listKeys('').catch(() => []);
  // Earlier releases kept schedules and class results in localStorage.
  const hasOldData = Boolean(local.read(pairListsFormat) ?? local.read(oldTablesFormat));
  return hasOldData || keys.some((key) => /^(@\w+:)?(deck|schedule|task):/.test(key));
}

/** Deletes a player's results or all their data. Returns whether every item was deleted. */
export async function deletePlayerItems(
  store: LocalStore,
  scope: 'results' | 'all',
): Promise<boolean> {
  const entries = STORED_FORMATS.filter(
    ({ format, isResult }) => !format.isShared && (scope === 'all' || isResult),
  );
  // The database comes first, so that its failure leaves the player's other data in place.
  try {
    for (const { format } of entries.filter(({ isInDatabase }) => isInDatabase)) {
      const keys = await listKeys(store.getOwnerKey(`${format.key}:`)!);
      if (!(await deleteItems(format, keys))) return false;
    }
  } catch {
    return false;
  }
  return entries.every(
    ({ format, isInDatabase }) => isInDatabase || store.write(format, undefined),
  );
}
