import * as v from 'valibot';
import { count, duration } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

const result = v.object({
  moves: count,
  time: duration,
  hints: count,
  stars: v.pipe(count, v.maxValue(3)),
  /** Move by move: 1 for a match and 0 for a miss. */
  matches: v.pipe(v.string(), v.regex(/^[01]*$/)),
  /** The first attempt of the day was given up, and this one began on a known board. */
  isRetry: v.optional(v.boolean()),
  /** The cards were open, or shown first. */
  hasLooked: v.optional(v.boolean()),
});

const schema = v.object({
  /** By local date, as YYYY-MM-DD. */
  days: v.optional(v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)), result), {}),
});

export type Daily = v.InferOutput<typeof schema>;

export const dailyFormat: LocalFormat<Daily> = { key: 'daily', version: 1, schema };

/** A day keeps the result that it had first. */
export function mergedDaily(own: Daily, other: Daily): Daily {
  return { days: { ...other.days, ...own.days } };
}
