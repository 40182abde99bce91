import { SIDE_WORDS, UNIT_WORDS } from './columnWords';
import type { SidedRow } from './entries';
import { labelsOf, sideColumnsOf } from './heading';
import { dashes } from './joints';
import { plain } from './languageNames';
import type { ListOptions } from './options';
import type { Prepared } from './prepare';
import { filled, isParted, type Row } from './rows';
import { scriptOf, shapeOf } from './scripts';
import { commonest } from './tally';

/** A first line that is, or may be, a title. */
interface FirstLine {
  text: string;
  /** 'unsure' is taken as a title, and 'mistyped' as a pair with a fault. */
  kind: 'title' | 'unsure' | 'mistyped';
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];

/** "Unit 3", "Lektion 12", "第3课" */
function namesUnit(text: string): boolean {
  const words = wordsIn(plain(text.slice(0, 100)));
  const isUnit = (word: string, index: number): boolean =>
    UNIT_WORDS.includes(word) && /^\d/.test(words[index + 1] ?? '');
  return words.some(isUnit) || /^第.{1,3}[课課章]/.test(text);
}

const isTitleWord = (word: string): boolean =>
  UNIT_WORDS.includes(plain(word)) || /^(word|vocabulary)$/.test(SIDE_WORDS.get(plain(word)) ?? '');

/** Whether a line starts as the first sides do, and ends as the second ones do. */
function kindOfLone(row: Row, pairs: readonly Row[]): FirstLine['kind'] {
  const [text] = filled(row);
  if (namesUnit(text) || /[:：]$/.test(text)) return 'title';
  if (/\s[-–—=]$/.test(text) || /=\s*$/.test(row.text)) return 'mistyped';
  const words = wordsIn(text);
  const front = commonest(pairs.map((pair) => shapeOf(filled(pair)[0])));
  const backs = pairs.map((pair) => shapeOf(wordsIn(filled(pair)[1]).at(-1) ?? ''));
  const back = commonest(backs);
  const isSetApart = pairs[0].followsBlank && !pairs[1]?.followsBlank;
  if (isSetApart) return 'title';
  const startsAlike = shapeOf(words[0] ?? '') === front;
  // The mark with nothing after it: a pair in a spreadsheet, or the title of one.
  if (words.length < 2)
    return startsAlike && row.cells!.length > 1 && !front.endsWith('capital')
      ? 'mistyped'
      : 'title';
  if (!/^\p{Ll}/u.test(text) && words.some(isTitleWord)) return 'title';
  if (words.length === 2 && sideColumnsOf(labelsOf(words))) return 'title';
  if (sideColumnsOf(labelsOf(filled(pairs[0])))) return 'title';
  // Phones and word processors put a capital at the start of a text, so case says little here.
  if (!startsAlike) {
    const script = scriptOf(text);
    return pairs.some((pair) => scriptOf(filled(pair)[0]) === script) ? 'unsure' : 'title';
  }
  if (/[\t;=|→]/.test(text) || dashes(text).length) return 'mistyped';
  const end = shapeOf(words[words.length - 1]);
  if ((front.endsWith('capital') && end !== back) || !backs.includes(end)) return 'unsure';
  // "Farm Animals" and "Dog Hund" look alike, and so do any two words in a script without capitals.
  const isTitleCase = front === end && !/\p{Ll}|\p{N}/u.test(words[0][0]);
  return isTitleCase && !/[-,]/.test(text) ? 'unsure' : 'mistyped';
}

/** Undefined where the first row is like the others. */
function firstLineOf(rows: readonly Row[], isChosen: boolean): FirstLine | undefined {
  const [first, ...others] = rows;
  if (!first?.cells || first.lineCount > 1) return undefined;
  const pairs = others.filter(isParted);
  if (!isParted(first)) {
    const [text] = filled(first);
    if (!text || !pairs.length) return text && isChosen ? { text, kind: 'title' } : undefined;
    return { text, kind: kindOfLone(first, pairs) };
  }
  // "Unit 3: Animals" may hold the very mark that parts the pairs.
  const isUnit = (row: Row): boolean => namesUnit(filled(row)[0]);
  const isTitle = filled(first).length === 2 && isUnit(first) && !/\d/.test(filled(first)[1]);
  return isTitle && (pairs.length > 0 || isChosen) && !pairs.slice(0, 3).some(isUnit)
    ? { text: first.text.trim(), kind: 'title' }
    : undefined;
}

export interface Head {
  firstLine?: FirstLine;
  title?: string;
  /** The first row, where it is neither the title nor like the others. */
  stray: SidedRow[];
  body: Row[];
}

/** Parts the title from the rest. */
export function headOf(
  rows: Row[],
  { title: marked, preamble }: Prepared,
  { hasTitle }: ListOptions,
): Head {
  if (marked) return { title: marked.text, stray: [], body: rows };
  const firstLine = firstLineOf(rows, hasTitle === true);
  if (!firstLine) return { stray: [], body: rows };
  const [row, ...body] = rows;
  // Anki writes no title.
  if (hasTitle ?? (firstLine.kind !== 'mistyped' && !preamble.isAnki))
    return { firstLine, title: firstLine.text, stray: [], body };
  if (isParted(row)) return { firstLine, stray: [], body: rows };
  return { firstLine, stray: [{ row, sides: filled(row), mayBeAlone: hasTitle === false }], body };
}
