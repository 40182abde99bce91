import type { Daily } from '../storage/daily';
import type { DealLink } from './link';

/** Like a seed, this order is a promise: a date gives the same board in every release. */
const DECKS = ['animals', 'food', 'vehicles'];

const DAY_MS = 86_400_000;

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

const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** This date and the six before it, earliest first. */
export function weekUpTo(date: string): string[] {
  const week = [date];
  while (week.length < 7) week.unshift(dayBefore(week[0]));
  return week;
}

/** The days in a row up to this date. It is not broken while that day can still be played. */
export function streakOn(date: string, { days }: Daily): number {
  let streak = 0;
  for (let day = days[date] ? date : dayBefore(date); days[day]; day = dayBefore(day)) streak++;
  return streak;
}
