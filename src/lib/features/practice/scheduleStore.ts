// Stores the schedules of the store's owner. When the database fails, these functions show a notice
// and do not reject. They do nothing if another tab has removed the owner.
import * as v from 'valibot';
import { deleteItems, listKeys, readItem, updateItems } from '$lib/storage/database';
import { reportFailure } from '$lib/storage/errors';
import { countSchema } from '$lib/storage/format';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import {
  EMPTY_SCHEDULE,
  getLastPlayedTime,
  mergeSchedules,
  scheduleSchema,
  toDayNumber,
  type Schedule,
} from './schedule';

/** IndexedDB has one item for each deck, under `schedule:<deck id>`. */
export const scheduleFormat: LocalFormat<Schedule> = {
  key: 'schedule',
  version: 1,
  schema: scheduleSchema,
};

const pairListsSchema = v.object({
  at: countSchema,
  name: v.optional(v.string()),
  pairCount: countSchema,
  seen: v.array(v.string()),
  missed: v.array(v.object({ key: v.string(), misses: countSchema, names: v.array(v.string()) })),
});

type PairLists = v.InferOutput<typeof pairListsSchema>;

/** The format before schedules: the seen and the missed pairs of each deck, in localStorage. */
export const pairListsFormat: LocalFormat<{ decks: Record<string, PairLists> }> = {
  key: 'learning',
  version: 1,
  schema: v.object({ decks: v.optional(v.record(v.string(), pairListsSchema), {}) }),
};

/** Each pair gets one answer, dated on the day when its deck was last won. */
function convertPairLists({ at, name, seen, missed }: PairLists): Schedule {
  const listed = [...seen.map((key) => ({ key, misses: 0, names: [] })), ...missed];
  const pairs = listed.map(({ key, misses, names }) => [
    key,
    { answers: [{ day: toDayNumber(at), isRight: !misses }], at, misses, names },
  ]);
  return { name, pairs: Object.fromEntries(pairs) };
}

function getKey(store: LocalStore, deckId: string): string | undefined {
  return store.getOwnerKey(`${scheduleFormat.key}:${deckId}`);
}

export async function readSchedule(store: LocalStore, deckId: string): Promise<Schedule> {
  const key = getKey(store, deckId);
  if (!key) return EMPTY_SCHEDULE;
  await migratePairLists(store);
  return (await readItem(scheduleFormat, key).catch(reportFailure)) ?? EMPTY_SCHEDULE;
}

/** Returns deck ids with their schedules, starting with the deck that was played last. */
export async function listSchedules(store: LocalStore): Promise<[string, Schedule][]> {
  const prefix = getKey(store, '');
  if (!prefix) return [];
  await migratePairLists(store);
  const schedules: [string, Schedule][] = [];
  for (const key of (await listKeys(prefix).catch(reportFailure)) ?? []) {
    const schedule = await readItem(scheduleFormat, key).catch(reportFailure);
    if (schedule) schedules.push([key.slice(prefix.length), schedule]);
  }
  return schedules.sort(([, a], [, b]) => getLastPlayedTime(b) - getLastPlayedTime(a));
}

/** Returns whether the change was stored. */
export async function updateSchedule(
  store: LocalStore,
  deckId: string,
  change: (stored: Schedule) => Schedule,
): Promise<boolean> {
  const key = getKey(store, deckId);
  if (!key) return false;
  const update = updateItems(scheduleFormat, [key], ([stored = EMPTY_SCHEDULE]) => ({
    [key]: change(stored),
  }));
  return (await update.catch(reportFailure)) ?? false;
}

/** Moves a deck's schedule to the deck that replaces it. */
export async function moveSchedule(store: LocalStore, oldId: string, newId: string): Promise<void> {
  const moved = await readSchedule(store, oldId);
  if (moved === EMPTY_SCHEDULE) return;
  const isCopied = await updateSchedule(store, newId, (stored) => mergeSchedules(stored, moved));
  if (isCopied) await deleteItems(scheduleFormat, [getKey(store, oldId)!]).catch(reportFailure);
}

/** Converts the old pair lists to schedules, and deletes them once all schedules are stored. */
export async function migratePairLists(store: LocalStore): Promise<void> {
  const old = store.read(pairListsFormat);
  if (!old) return;
  for (const [deckId, lists] of Object.entries(old.decks)) {
    const merge = (stored: Schedule): Schedule => mergeSchedules(stored, convertPairLists(lists));
    if (!(await updateSchedule(store, deckId, merge))) return;
  }
  store.write(pairListsFormat, undefined);
}
