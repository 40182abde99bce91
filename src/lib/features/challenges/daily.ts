import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import type { DealLink } from '$lib/session/link';

/** Like a seed, this order is a promise: a date gives the same board in every release. */
const DECKS = ['animals', 'food', 'vehicles'];

export const DAY_MS = 86_400_000;

/** The local date, as YYYY-MM-DD. */
export function getToday(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function getDailyDeal(date: string): Pick<DealLink, 'size' | 'deck' | 'seed'> {
  return {
    size: '4x4',
    deck: DECKS[(Date.parse(date) / DAY_MS) % DECKS.length],
    seed: `daily-${date}`,
  };
}

const dailyResultSchema = v.object({
  moves: countSchema,
  time: durationSchema,
  hints: countSchema,
  stars: v.pipe(countSchema, v.maxValue(3)),
  /** Move by move: 1 for a match and 0 for a miss. */
  matches: v.pipe(v.string(), v.regex(/^[01]*$/)),
  /** The first attempt of the day was given up, and this one began on a known board. */
  isRetry: v.optional(v.boolean()),
  /** The cards were open, or shown first. */
  hasLooked: v.optional(v.boolean()),
});

const schema = v.object({
  /** By local date, as YYYY-MM-DD. */
  days: v.optional(
    v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)), dailyResultSchema),
    {},
  ),
});

export type DailyResults = v.InferOutput<typeof schema>;

export const dailyFormat: LocalFormat<DailyResults> = { key: 'daily', version: 1, schema };

/** A day keeps the result that it had first. */
export function mergeDailyResults(own: DailyResults, other: DailyResults): DailyResults {
  return { days: { ...other.days, ...own.days } };
}

// Dates of today's deal, written as YYYY-MM-DD. The first board needs none of this.

const getPreviousDay = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** This date and the six before it, earliest first. */
export function listLastSevenDays(date: string): string[] {
  const week = [date];
  while (week.length < 7) week.unshift(getPreviousDay(week[0]));
  return week;
}

/** The days in a row up to this date. It is not broken while that day can still be played. */
export function countStreak(date: string, { days }: DailyResults): number {
  let streak = 0;
  for (let day = days[date] ? date : getPreviousDay(date); days[day]; day = getPreviousDay(day))
    streak++;
  return streak;
}

export function formatDay(
  date: string,
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const options = { ...style, timeZone: 'UTC', numberingSystem: 'latn' };
  return new Date(date).toLocaleDateString(language, options);
}
