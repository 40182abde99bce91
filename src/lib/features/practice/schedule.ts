// What one player knows of one deck.
import * as v from 'valibot';
import type { Deck } from '$lib/decks/deck';
import { folded } from '$lib/decks/own';
import { pairKey } from '$lib/decks/pairKey';
import { count } from '$lib/storage/format';

const memorySchema = v.object({
  /** The first of each day, earliest first. */
  answers: v.pipe(v.array(v.object({ day: count, isRight: v.boolean() })), v.nonEmpty()),
  /** Days from the last answer until the pair is due. Absent until FSRS has seen that answer. */
  interval: v.optional(count),
  /** When it was last played, in ms since 1970. */
  at: count,
  /** The games in a row in which it was not right. */
  misses: count,
  /** Of its sides: the deck may be edited, or not be on this device. */
  names: v.array(v.string()),
});

export const scheduleSchema = v.object({
  name: v.optional(v.string()),
  /** By `pairKey`. */
  pairs: v.record(v.string(), memorySchema),
  /** How far the latest "Today's words" has come. */
  sitting: v.optional(v.object({ day: count, boards: count, newPairs: count })),
});

export type Memory = v.InferOutput<typeof memorySchema>;
export type Schedule = v.InferOutput<typeof scheduleSchema>;

export const NO_SCHEDULE: Schedule = { pairs: {} };

/** A pair that can wait so many days is known. */
const KNOWN_INTERVAL = 7;

/** The local date, in days since 1970. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

export const dueDay = ({ answers, interval = 1 }: Memory): number => answers.at(-1)!.day + interval;

export function stageOf(memory: Memory | undefined): 'known' | 'learning' | 'new' {
  if (!memory) return 'new';
  return !memory.misses && (memory.interval ?? 0) >= KNOWN_INTERVAL ? 'known' : 'learning';
}

export function lastPlayed({ pairs }: Schedule): number {
  return Object.values(pairs).reduce((latest, { at }) => Math.max(latest, at), 0);
}

function mergedMemory(one: Memory, other: Memory): Memory {
  const [earlier, later] = one.at > other.at ? [other, one] : [one, other];
  const days = new Set(earlier.answers.map(({ day }) => day));
  const added = later.answers.filter(({ day }) => !days.has(day));
  const answers = [...earlier.answers, ...added].sort((a, b) => a.day - b.day);
  const complete = [earlier, later].find((memory) => memory.answers.length === answers.length);
  return { ...later, answers, interval: complete?.interval };
}

/** Of two answers on one day the earlier counts. Merging the same again changes nothing. */
export function mergedSchedule(own: Schedule, other: Schedule): Schedule {
  const pairs = { ...own.pairs };
  for (const [key, memory] of Object.entries(other.pairs)) {
    pairs[key] = pairs[key] ? mergedMemory(pairs[key], memory) : memory;
  }
  const isOwnLater = lastPlayed(own) > lastPlayed(other);
  return isOwnLater ? { ...other, ...own, pairs } : { ...own, ...other, pairs };
}

const knownKeys = new WeakMap<Deck['pairs'], string[]>();

/** Worked out once, since a photo's key takes all of its bytes. */
function pairKeysOf({ pairs }: Deck): string[] {
  if (!knownKeys.has(pairs)) knownKeys.set(pairs, pairs.map(pairKey));
  return knownKeys.get(pairs)!;
}

export const namesOf = (deck: Deck, pair: number): string[] =>
  deck.pairs[pair].map(({ name }) => name);

/** For each name of a side, the key of the one pair that has it. Undefined where several do. */
function keysByName(pairs: [string, string[]][]): Map<string, string | undefined> {
  const keys = new Map<string, string | undefined>();
  for (const [key, names] of pairs) {
    for (const name of new Set(names.map(folded))) keys.set(name, keys.has(name) ? undefined : key);
  }
  return keys;
}

/** An edited pair has a new key. It takes over from the vanished pair with which it shares a side. */
export function afterEdits(schedule: Schedule, deck: Deck): Schedule {
  const present = new Map(pairKeysOf(deck).map((key, pair) => [key, namesOf(deck, pair)]));
  const vanished = Object.entries(schedule.pairs).filter(([key]) => !present.has(key));
  if (!vanished.length) return schedule;
  const newKeys = keysByName([...present]);
  const pairs = { ...schedule.pairs };
  for (const [name, oldKey] of keysByName(vanished.map(([key, { names }]) => [key, names]))) {
    const newKey = newKeys.get(name);
    if (!oldKey || !newKey || !pairs[oldKey] || pairs[newKey]) continue;
    pairs[newKey] = pairs[oldKey];
    delete pairs[oldKey];
  }
  return { ...schedule, pairs };
}

/** By place in the deck. Undefined for a new pair. */
export function memoriesOf(schedule: Schedule, deck: Deck): (Memory | undefined)[] {
  const { pairs } = afterEdits(schedule, deck);
  return pairKeysOf(deck).map((key) => pairs[key]);
}
