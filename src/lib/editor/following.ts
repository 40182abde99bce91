import type { List } from '../lists/read';
import type { Pair } from '../decks/model';
import type { Extra } from './draftFormat';
import { entryKeys, extrasFor, keyOf, linesOf, pairsWith } from './extras';
import { isSmallMend } from './mends';
import { hasColumns } from './savedList';
import { withWords, wordsOf } from './sides';

// How pictures and sounds stay with their lines when the words of those change.

function reworded({ words: old, pair, firstWords = old }: Extra, words: string[]): Extra {
  const sides = pair.map((side, at) => {
    const source = old[at] === wordsOf(side) ? at : old.indexOf(wordsOf(side));
    return source < 0 ? side : withWords(side, words[source]);
  });
  return { words, pair: sides as Pair, firstWords };
}

const swapped = ({ words, pair, firstWords }: Extra): Extra => ({
  words: words.toReversed(),
  pair: pair.toReversed() as Pair,
  firstWords: firstWords?.toReversed(),
});

const sharesSide = (old: string[], line: string[]): boolean =>
  old.some((word, at) => word === line[at]);

function isAlike([old]: string[], [word]: string[]): boolean {
  const [a, b] = [old.toLowerCase(), word.toLowerCase()];
  return a[0] === b[0] || a.at(-1) === b.at(-1);
}

/** For a list that is typed in or pasted over. A line is known by a side that it has kept. */
export function followingTyping(extras: Extra[], before: List, after: List): Extra[] {
  if (!extras.length) return extras;
  const [earlier, present] = [new Set(entryKeys(before)), new Set(entryKeys(after))];
  const fresh = linesOf(after).filter((words) => !earlier.has(keyOf(words)));
  const gone = linesOf(before).filter((words) => !present.has(keyOf(words)));
  const served = new Set(extras.map(({ words }) => keyOf(words)));
  const lineless = extras.filter(({ words }) => !present.has(keyOf(words)));
  const justChanged = lineless.filter(({ words }) => earlier.has(keyOf(words)));
  const moved = new Map<Extra, Extra>();
  let open = fresh.filter((line) => !served.has(keyOf(line)));

  function match(some: Extra[], fits: (extra: Extra, line: string[]) => boolean): void {
    open = open.filter((line) => {
      const extra = some.find(
        (each) => each.words.length === line.length && !moved.has(each) && fits(each, line),
      );
      if (!extra) return true;
      const isSwapped = !sharesSide(extra.words, line) && isCrossed(extra, line);
      moved.set(extra, reworded(isSwapped ? swapped(extra) : extra, line));
      return false;
    });
  }
  const isStraight = ({ words }: Extra, line: string[]): boolean => sharesSide(words, line);
  const isCrossed = ({ words }: Extra, line: string[]): boolean =>
    words[0] === line[1] || words[1] === line[0];
  const isMended = ({ words, firstWords = words }: Extra, line: string[]): boolean =>
    line.length === 1 && isSmallMend(firstWords[0], line[0]);

  match(justChanged, isStraight);
  match(justChanged, isCrossed);
  if (fresh.length === 1) {
    match(justChanged, ({ words }, line) => line.length === 1 && isAlike(words, line));
  }
  // A line gives no pair for a moment while a side is typed anew, or the box is emptied.
  open = open.filter((line) => !gone.some((old) => sharesSide(old, line)));
  match(lineless, isStraight);
  match(lineless, isCrossed);
  match(lineless, isMended);
  return moved.size ? extras.map((extra) => moved.get(extra) ?? extra) : extras;
}

/** The line of each entry and, where a line holds several, its place among them. */
const placesOf = ({ entries }: List): string[] =>
  entries.map(({ line }, at) => `${line}:${at - entries.findIndex((each) => each.line === line)}`);

/** For the same list, read in another way. A line is known by its place, a side by its column. */
export function followingReading(extras: Extra[], before: List, after: List): Extra[] {
  if (!extras.length) return extras;
  const [oldLines, oldPairs] = [linesOf(before), pairsWith(before, extras)];
  const [oldPlaces, newPlaces] = [placesOf(before), placesOf(after)];
  const places = new Map(oldPlaces.map((place, at) => [place, at]));
  const isSameCount = before.entries.length === after.entries.length;
  const sources = after.columns.map((column) => before.columns.indexOf(column));
  const isSwapped = sources[0] === 1 || sources[1] === 0;
  const isWhole = hasColumns(after, before.columns);
  const served = new Set(extras.map(({ words }) => keyOf(words)));
  const [lines, asRead] = [linesOf(after), pairsWith(after, extras)];
  const spent = new Set(entryKeys(after));

  const pairs = lines.map((words, at): Pair => {
    const from = isSameCount ? at : places.get(newPlaces[at]);
    if (from === undefined || oldLines[from].length !== words.length) return asRead[at];
    const old = { words: oldLines[from], pair: oldPairs[from] };
    const { pair } = reworded(isSwapped && words.length > 1 ? swapped(old) : old, words);
    if (isWhole) {
      spent.add(keyOf(old.words));
      return pair;
    }
    if (served.has(keyOf(words))) return asRead[at];
    return words.map((word, side) => (sources[side] < 0 ? word : (pair[side] ?? word))) as Pair;
  });
  // What has no place in this reading waits for the way back.
  return [...extrasFor(after, pairs), ...extras.filter(({ words }) => !spent.has(keyOf(words)))];
}
