import { browser } from '$app/environment';
import { LocalStore, type Trouble } from '../../storage/localStore';
import { notices } from './notices.svelte';

const PRERENDERING = { getItem: (): null => null, setItem(): void {}, removeItem(): void {} };

const told = new Set<Trouble>();

/** Each kind of storage trouble is told once. */
export function reportTrouble(trouble: Trouble): void {
  if (!told.has(trouble)) notices.add(trouble);
  told.add(trouble);
}

/** Shared by all tabs, and kept. */
export const local = new LocalStore(() => (browser ? localStorage : PRERENDERING), reportTrouble);

/** This tab's alone. It outlives a reload. */
export const tab = new LocalStore(() => (browser ? sessionStorage : PRERENDERING), reportTrouble);
