import { browser } from '$app/environment';
import { LocalStore } from '$lib/storage/localStore';
import { reportStorageError } from '$lib/storage/errors';
import { findPlayer, readRoster, tabPlayerFormat } from './roster';

/** Replaces Web Storage during prerendering. */
const NO_STORAGE = { getItem: (): null => null, setItem(): void {}, removeItem(): void {} };

/** Returns the id of this tab's player, or undefined if another tab has removed that player. */
export function getTabPlayerId(): string | undefined {
  return findPlayer(readRoster(local), tab.read(tabPlayerFormat)?.id)?.id;
}

/** localStorage, which all tabs share. It reads and writes the values of this tab's player. */
export const local: LocalStore = new LocalStore(
  () => (browser ? localStorage : NO_STORAGE),
  reportStorageError,
  getTabPlayerId,
);

/** sessionStorage, which belongs to this tab and survives a reload. */
export const tab: LocalStore = new LocalStore(
  () => (browser ? sessionStorage : NO_STORAGE),
  reportStorageError,
  getTabPlayerId,
);
