// A schedule holds one player's answers to the pairs of one deck, and when each pair is due again.
import * as v from 'valibot';
import type { Deck } from '$lib/decks/deck';
import { normalizeSpacing } from '$lib/decks/ownDeck';
import { listPairKeys } from '$lib/decks/pairKey';
import { countSchema } from '$lib/storage/format';

const pairHistorySchema = v.object({
  /** The first answer of each day, earliest first. */
  answers: v.pipe(v.array(v.object({ day: countSchema, isRight: v.boolean() })), v.nonEmpty()),
  /** Days from the last answer until the pair is due. Undefined until `addIntervals` has run. */
  interval: v.optional(countSchema),
  /** When the pair was last played, in ms since 1970. */
  at: countSchema,
  /** The number of games in a row in which the pair was missed. */
  misses: countSchema,
  /** The names of the pair's sides, for when the deck is edited or is not on this device. */
  names: v.array(v.string()),
});

export const scheduleSchema = v.object({
  name: v.optional(v.string()),
  /** The keys come from `listPairKeys`. */
  pairs: v.record(v.string(), pairHistorySchema),
  /** How many boards and new pairs "Today's words" dealt on the last day that it was played. */
  sitting: v.optional(v.object({ day: countSchema, boards: countSchema, newPairs: countSchema })),
});

export type PairHistory = v.InferOutput<typeof pairHistorySchema>;
export type Schedule = v.InferOutput<typeof scheduleSchema>;

type DailyCounts = NonNullable<Schedule['sitting']>;

export const EMPTY_SCHEDULE: Schedule = { pairs: {} };

/** A pair counts as known when its interval is at least this many days. */
const KNOWN_INTERVAL = 7;

/** Returns the local date as days since 1970. */
export function toDayNumber(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

export const getCurrentDayNumber = (): number => toDayNumber(Date.now());

export function getDailyCounts(day: number, { sitting }: Schedule): DailyCounts {
  return sitting?.day === day ? sitting : { day, boards: 0, newPairs: 0 };
}

export const getDueDay = ({ answers, interval = 1 }: PairHistory): number =>
  answers.at(-1)!.day + interval;

export function getLearningStage(history: PairHistory | undefined): 'known' | 'learning' | 'new' {
  if (!history) return 'new';
  return !history.misses && (history.interval ?? 0) >= KNOWN_INTERVAL ? 'known' : 'learning';
}

export function getLastPlayedTime({ pairs }: Schedule): number {
  return Object.values(pairs).reduce((latest, { at }) => Math.max(latest, at), 0);
}

function mergePairHistories(one: PairHistory, other: PairHistory): PairHistory {
  const [earlier, later] = one.at > other.at ? [other, one] : [one, other];
  const days = new Set(earlier.answers.map(({ day }) => day));
  const added = later.answers.filter(({ day }) => !days.has(day));
  const answers = [...earlier.answers, ...added].sort((a, b) => a.day - b.day);
  const complete = [earlier, later].find((history) => history.answers.length === answers.length);
  return { ...later, answers, interval: complete?.interval };
}

/** Of two answers on the same day, the earlier counts. Merging a second time changes nothing. */
export function mergeSchedules(own: Schedule, other: Schedule): Schedule {
  const pairs = { ...own.pairs };
  for (const [key, history] of Object.entries(other.pairs)) {
    pairs[key] = pairs[key] ? mergePairHistories(pairs[key], history) : history;
  }
  const isOwnLater = getLastPlayedTime(own) > getLastPlayedTime(other);
  return isOwnLater ? { ...other, ...own, pairs } : { ...own, ...other, pairs };
}

export const getSideNames = (deck: Deck, pair: number): string[] =>
  deck.pairs[pair].map(({ name }) => name);

type NamedPairs = [key: string, names: string[]][];

/**
 * Maps the name of each pair, and then that of each side, to the pair's key. A name that several
 * pairs have maps to undefined.
 */
function mapNamesToKeys(pairs: NamedPairs): Map<string, string | undefined> {
  const sides: NamedPairs = pairs.map(([key, names]) => [key, names.map(normalizeSpacing)]);
  const wholePairs: NamedPairs = sides.map(([key, names]) => [key, [names.toSorted().join('\n')]]);
  const keys = new Map<string, string | undefined>();
  for (const [key, names] of [...wholePairs, ...sides]) {
    for (const name of new Set(names)) keys.set(name, keys.has(name) ? undefined : key);
  }
  return keys;
}

/** Editing a pair changes its key. This moves its history to the new key if one side is unchanged. */
export function applyDeckEdits(schedule: Schedule, deck: Deck): Schedule {
  const present = new Map(listPairKeys(deck).map((key, pair) => [key, getSideNames(deck, pair)]));
  // The oldest histories have no names. Such a history goes to the first pair whose key it starts.
  const guessNames = (oldKey: string): string[] =>
    [...present].find(([key]) => key.startsWith(`${oldKey}-`))?.[1] ?? [];
  const removed: NamedPairs = Object.entries(schedule.pairs)
    .filter(([key]) => !present.has(key))
    .map(([key, { names }]) => [key, names.length ? names : guessNames(key)]);
  if (!removed.length) return schedule;
  const newKeys = mapNamesToKeys([...present]);
  const pairs = { ...schedule.pairs };
  for (const [name, oldKey] of mapNamesToKeys(removed)) {
    const newKey = newKeys.get(name);
    if (!oldKey || !newKey || !pairs[oldKey] || pairs[newKey]) continue;
    pairs[newKey] = pairs[oldKey];
    delete pairs[oldKey];
  }
  return { ...schedule, pairs };
}

/** Returns the history of each pair in the deck's order, with undefined for a new pair. */
export function listPairHistories(schedule: Schedule, deck: Deck): (PairHistory | undefined)[] {
  const { pairs } = applyDeckEdits(schedule, deck);
  return listPairKeys(deck).map((key) => pairs[key]);
}
