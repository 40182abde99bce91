import * as v from 'valibot';
import { dayOf, scheduleSchema, type Schedule } from './schedule';
import { count } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

/** In IndexedDB, one item for each deck. */
export const scheduleFormat: LocalFormat<Schedule> = {
  key: 'schedule',
  version: 1,
  schema: scheduleSchema,
};

const pairLists = v.object({
  at: count,
  name: v.optional(v.string()),
  pairCount: count,
  seen: v.array(v.string()),
  missed: v.array(v.object({ key: v.string(), misses: count, names: v.array(v.string()) })),
});

type PairLists = v.InferOutput<typeof pairLists>;

/** Each deck's seen and missed pairs, as earlier releases and their backups have them. */
export const pairListsFormat: LocalFormat<{ decks: Record<string, PairLists> }> = {
  key: 'learning',
  version: 1,
  schema: v.object({ decks: v.optional(v.record(v.string(), pairLists), {}) }),
};

/** Each pair has one answer, on the day when its deck was last won. */
export function scheduleFrom({ at, name, seen, missed }: PairLists): Schedule {
  const listed = [...seen.map((key) => ({ key, misses: 0, names: [] })), ...missed];
  const pairs = listed.map(({ key, misses, names }) => [
    key,
    { answers: [{ day: dayOf(at), isRight: !misses }], at, misses, names },
  ]);
  return { name, pairs: Object.fromEntries(pairs) };
}
