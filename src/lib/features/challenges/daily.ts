// The daily puzzle: its deal, stored results and streak. Dates are local, as YYYY-MM-DD.
import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import type { DealLink } from '$lib/session/link';

/** This order must never change, because a date has to give the same deal in every release. */
const DECKS = ['animals', 'food', 'vehicles'];

const DAY_MS = 86_400_000;

export function getToday(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function getDailyDeal(date: string): Pick<DealLink, 'size' | 'deck' | 'seed'> {
  const deck = DECKS[(Date.parse(date) / DAY_MS) % DECKS.length];
  return { size: '4x4', deck, seed: `daily-${date}` };
}

const dailyResultSchema = v.object({
  moves: countSchema,
  time: durationSchema,
  hints: countSchema,
  stars: v.pipe(countSchema, v.maxValue(3)),
  /** One digit for each move: 1 for a match and 0 for a miss. */
  matches: v.pipe(v.string(), v.regex(/^[01]*$/)),
  /** The player restarted the puzzle, and so had already seen some cards. */
  isRetry: v.optional(v.boolean()),
  /** The cards were face up or were shown first. */
  hasLooked: v.optional(v.boolean()),
});

const dateSchema = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));
const schema = v.object({ days: v.optional(v.record(dateSchema, dailyResultSchema), {}) });

export type DailyResults = v.InferOutput<typeof schema>;

export const dailyFormat: LocalFormat<DailyResults> = { key: 'daily', version: 1, schema };

/** If both have a result for a day, `own` wins. */
export function mergeDailyResults(own: DailyResults, other: DailyResults): DailyResults {
  return { days: { ...other.days, ...own.days } };
}

const getPreviousDay = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** Returns this date and the six before it, earliest first. */
export function listLastSevenDays(date: string): string[] {
  const week = [date];
  while (week.length < 7) week.unshift(getPreviousDay(week[0]));
  return week;
}

/** Counts the consecutive days played up to `date`, which itself may still be unplayed. */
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
