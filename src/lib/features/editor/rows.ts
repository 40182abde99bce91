import type { Pair, Side } from '$lib/decks/schema';
import { normalizeText, getSideText } from '$lib/decks/ownDeck';
import type { ParsedList } from './import/read';
import { partsOf, withWords } from './sides';

/** A picture or sound belongs to a side of a row, whatever becomes of its words. */
export interface Row {
  id: number;
  pair: Pair;
}

export const rowsFrom = (pairs: readonly Pair[], firstId: number): Row[] =>
  pairs.map((pair, index) => ({ id: firstId + index, pair }));

/** What a line of a list would say of the pair. A word beside its own picture is one word. */
const lineOf = (pair: Pair): string => JSON.stringify([...new Set(pair.map(getSideText))]);

/** The pairs of the list that no row has yet. */
export function freshPairs(rows: readonly Row[], { entries }: ParsedList): Pair[] {
  if (!entries.length) return [];
  const known = new Set(rows.map(({ pair }) => lineOf(pair)));
  return entries.map(({ pair }) => pair).filter((pair) => !known.has(lineOf(pair)));
}

function mediaCount(pairs: readonly Pair[]): number {
  const sides = pairs.flat().map((side) => partsOf(side));
  return sides.flatMap(({ picture, icon, sound }) => [picture, icon, sound]).filter(Boolean).length;
}

/** Hands out each item once, by its key. */
export function dispenser<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): (key: string) => Item | undefined {
  const waiting = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!waiting.has(key)) waiting.set(key, []);
    waiting.get(key)!.push(item);
  }
  return (key) => waiting.get(key)?.shift();
}

export interface Replacement {
  pairs: Pair[];
  /** How many pictures and sounds have no side in it. */
  lost: number;
}

/** The list's pairs, with the picture and sound of each old side whose text is the same. */
export function replacement(rows: readonly Row[], { entries }: ParsedList): Replacement {
  const old = rows.map(({ pair }) => pair);
  const claimPair = dispenser(old, lineOf);
  const unchanged = entries.map(({ pair }) => claimPair(lineOf(pair)));
  const claimed = new Set(unchanged);
  const free = old.filter((pair) => !claimed.has(pair));
  const [claimFirst, claimSecond] = [0, 1].map((at) => {
    const sides = free.map((pair) => pair[at]).filter((side) => typeof side === 'object');
    return dispenser(sides, ({ name }) => normalizeText(name));
  });

  function sideFor(words: string, at: number): Side {
    const [own, other] = at ? [claimSecond, claimFirst] : [claimFirst, claimSecond];
    return withWords(own(normalizeText(words)) ?? other(normalizeText(words)) ?? words, words);
  }

  const pairs = entries.map(({ pair }, index) => unchanged[index] ?? (pair.map(sideFor) as Pair));
  return { pairs, lost: mediaCount(old) - mediaCount(pairs) };
}
