import { browser } from '$app/environment';
import { LocalStore, type StorageError } from '$lib/storage/localStore';
import { findPlayer, readRoster, tabPlayerFormat } from './roster';
import { notices } from '$lib/ui/notices.svelte';

const PRERENDERING = { getItem: (): null => null, setItem(): void {}, removeItem(): void {} };

const told = new Set<StorageError>();

/** Each kind of storage trouble is told once. */
export function reportTrouble(trouble: StorageError): void {
  if (!told.has(trouble)) notices.add(trouble);
  told.add(trouble);
}

/** This tab's player. Undefined once another tab has removed them. */
export function playerId(): string | undefined {
  return findPlayer(readRoster(local), tab.read(tabPlayerFormat)?.id)?.id;
}

/** Shared by all tabs, and kept. It holds what is this tab's player's. */
export const local: LocalStore = new LocalStore(
  () => (browser ? localStorage : PRERENDERING),
  reportTrouble,
  playerId,
);

/** This tab's alone. It outlives a reload. */
export const tab: LocalStore = new LocalStore(
  () => (browser ? sessionStorage : PRERENDERING),
  reportTrouble,
  playerId,
);
