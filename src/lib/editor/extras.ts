import type { List } from '../lists/read';
import type { Pair } from '../decks/model';
import type { Extra } from './draftFormat';
import { isSmallMend } from './mends';
import { partsOf, sideFrom, wordsOf } from './sides';

// A line of the list holds only words. Its pictures and sounds lie beside it, found by those words.

export const keyOf = (words: readonly string[]): string => JSON.stringify(words);
export const linesOf = ({ entries }: List): string[][] =>
  entries.map(({ pair }) => pair.map(wordsOf));

export const entryKeys = (list: List): string[] => linesOf(list).map(keyOf);

/** Without a library picture whose word has become another. It is back when the word is. */
function shownPair({ words, pair, firstWords }: Extra): Pair {
  if (!firstWords) return pair;
  const sides = pair.map((side, at) => {
    const { icon, sound } = partsOf(side);
    const source = Math.min(at, words.length - 1);
    if (!icon || isSmallMend(firstWords[source], words[source])) return side;
    return sideFrom({ name: words[source], sound, isWritten: true });
  });
  if (words.length > 1 || sides.every((side, at) => side === pair[at])) return sides as Pair;
  // A single word whose picture has gone is a single word again.
  const rich = sides.filter((side) => side !== words[0]);
  if (rich.length === sides.length) return sides as Pair;
  return rich.every((side) => partsOf(side).isWritten) ? [rich[0] ?? words[0]] : (sides as Pair);
}

/** The pairs of a list, each with what it has been given. */
export function pairsWith(list: List, extras: readonly Extra[]): Pair[] {
  if (!extras.length) return list.entries.map(({ pair }) => pair);
  const waiting = new Map<string, Pair[]>();
  for (const extra of extras) {
    const key = keyOf(extra.words);
    waiting.set(key, [...(waiting.get(key) ?? []), shownPair(extra)]);
  }
  return entryKeys(list).map((key, at) => waiting.get(key)?.shift() ?? list.entries[at].pair);
}

/** What it takes for the list to give these pairs, one for each of its entries. */
export function extrasFor(list: List, pairs: readonly Pair[]): Extra[] {
  const keys = entryKeys(list);
  const isAsRead = (pair: Pair, at: number): boolean =>
    pair.every((side) => typeof side === 'string') && keyOf(pair) === keys[at];
  // Equal lines are told apart by their order, so one of them brings in all.
  const needed = new Set(keys.filter((_, at) => !isAsRead(pairs[at], at)));
  return linesOf(list).flatMap((words, at) =>
    needed.has(keys[at]) ? [{ words, pair: pairs[at] }] : [],
  );
}
