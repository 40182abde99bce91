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

/** A review day starts at this hour, so that a pair missed before midnight is not due just after. */
const DAY_START_HOUR = 4;

/** Returns the local date as days since 1970. Times before `startHour` belong to the day before. */
export function toDayNumber(time: number, startHour: number = DAY_START_HOUR): number {
  const date = new Date(time);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  // A clock that was reset shows 1970, and a negative day could not be stored.
  return Math.max(0, date.getHours() < startHour ? day - 1 : day);
}

export const getCurrentDayNumber = (): number => toDayNumber(Date.now());

export function getDailyCounts(day: number, { sitting }: Schedule): DailyCounts {
  return sitting?.day === day ? sitting : { day, boards: 0, newPairs: 0 };
}

/**
 * Returns the answers up to the day on which the pair was last played. Later ones exist if the
 * clock was once wrong. They stay stored, because it may be today's clock that is wrong.
 */
export function listCountedAnswers({ answers, at }: PairHistory): PairHistory['answers'] {
  // Earlier releases started a day at midnight.
  return answers.filter(({ day }, index) => index === 0 || day <= toDayNumber(at, 0));
}

/** A pair whose last answer is dated after today is due today. */
export function getDueDay(history: PairHistory, today: number): number {
  const { day } = listCountedAnswers(history).at(-1)!;
  return day > today ? today : day + (history.interval ?? 1);
}

export function getLearningStage(history: PairHistory | undefined): 'known' | 'learning' | 'new' {
  if (!history) return 'new';
  return !history.misses && (history.interval ?? 0) >= KNOWN_INTERVAL ? 'known' : 'learning';
}

export function getLastPlayedTime({ pairs }: Schedule): number {
  return Object.values(pairs).reduce((latest, { at }) => Math.max(latest, at), 0);
}

export function mergePairHistories(one: PairHistory, other: PairHistory): PairHistory {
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
