import type { ListText } from '../lists/options';
import type { List } from '../lists/read';
import { withEntry, withoutEntries } from '../lists/rewrite';
import type { Pair } from '../decks/model';
import { NO_FIELDS, type Fields } from './draftFormat';
import { extrasFor, pairsWith } from './extras';
import { followingReading } from './following';
import { readOnce } from './reading';
import { hasColumns, holdsAnotherList, savedListOf } from './savedList';
import { isWritten, wordsOf } from './sides';

// Each takes a draft's fields with the reading of their text, and gives the fields that change.

export type Changes = Partial<Fields>;

export const allPairs = (fields: Fields, list: List): Pair[] => [
  ...fields.pairs,
  ...pairsWith(list, fields.extras),
];

/** What the editor itself does to the text never makes it another list. */
function withText(fields: Fields, list: List, { text, options }: ListText): Changes {
  const isSameList = fields.savedEntries.length > 0 && !holdsAnotherList(fields, list);
  return { text, options, ...(isSameList && savedListOf(readOnce(text, options), options)) };
}

/** Another sheet or set of columns is another list. Any other option reads the same one anew. */
export function withReading(fields: Fields, list: List, { text, options }: ListText): Changes {
  if (options.sheet !== fields.options.sheet) return { text, options };
  const next = readOnce(text, options);
  const isSameList = next.entries.length > 0 && hasColumns(next, list.columns);
  return {
    ...(isSameList ? withText(fields, list, { text, options }) : { text, options }),
    extras: followingReading(fields.extras, list, next),
  };
}

function withListPairs(fields: Fields, list: List, text: ListText, pairs: Pair[]): Changes {
  const next = readOnce(text.text, text.options);
  if (next.entries.length === pairs.length) {
    return { ...withText(fields, list, text), extras: extrasFor(next, pairs) };
  }
  // A list that would now be read otherwise gives its pairs away.
  return { ...withAnotherText(fields, list, NO_FIELDS), pairs: [...fields.pairs, ...pairs] };
}

/** Puts another list into the text. The pairs of the present one stay in the deck. */
export function withAnotherText(fields: Fields, list: List, text: ListText): Changes {
  return {
    text: text.text,
    options: text.options,
    // Saved pairs that have left the text cannot be pasted over.
    savedEntries: holdsAnotherList(fields, list) ? fields.savedEntries : [],
    pairs: allPairs(fields, list),
    extras: [],
    leftovers: [...fields.leftovers, ...list.problems],
    languages: fields.languages ?? (list.languages.some(Boolean) ? list.languages : undefined),
  };
}

/** The words that the line of this pair should hold, unless it is best left as it is. */
function lineFor(pair: Pair, line: Pair): Pair | undefined {
  if (pair.every((side) => typeof side === 'string')) return pair;
  const isOneWord = line.length < pair.length;
  const words = (isOneWord ? pair.filter(isWritten) : pair).map((side) => wordsOf(side).trim());
  const isOther = words.some((word, at) => word !== line[at]);
  const fits = words.length === line.length && words.every(Boolean);
  return isOther && fits ? (words as Pair) : undefined;
}

export function withPair(fields: Fields, list: List, index: number, pair: Pair): Changes {
  const entry = index - fields.pairs.length;
  if (entry < 0) return { pairs: fields.pairs.with(index, pair) };
  const line = list.entries[entry].pair;
  // A single word whose picture has been dropped is a single word again.
  if (line.length === 1 && pair[0] === pair[1]) return withPair(fields, list, index, [pair[0]]);
  const words = lineFor(pair, line);
  const text = (words && withEntry(fields, entry, words)) ?? fields;
  return withListPairs(fields, list, text, pairsWith(list, fields.extras).with(entry, pair));
}

export function withoutPair(fields: Fields, list: List, index: number): Changes {
  const entry = index - fields.pairs.length;
  if (entry < 0) return { pairs: fields.pairs.toSpliced(index, 1) };
  const rest = pairsWith(list, fields.extras).toSpliced(entry, 1);
  return withListPairs(fields, list, withoutEntries(fields, [entry]), rest);
}

/** For pictures and sounds that come to many pairs at once. The text stays as it is. */
export function withAllPairs(fields: Fields, list: List, pairs: Pair[]): Changes {
  const { length } = fields.pairs;
  return { pairs: pairs.slice(0, length), extras: extrasFor(list, pairs.slice(length)) };
}
