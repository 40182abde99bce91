import type { DealLink } from '$lib/session/link';

/** Like a seed, this order is a promise: a date gives the same board in every release. */
const DECKS = ['animals', 'food', 'vehicles'];

export const DAY_MS = 86_400_000;

/** The local date, as YYYY-MM-DD. */
export function today(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dealOfDay(date: string): Pick<DealLink, 'size' | 'deck' | 'seed'> {
  return {
    size: '4x4',
    deck: DECKS[(Date.parse(date) / DAY_MS) % DECKS.length],
    seed: `daily-${date}`,
  };
}
