// How well a way of cutting the lines suits the whole list: its fit, times how likely it is.
import { dashes, isClearHyphen, unevenDashes } from './joints';
import { blocksOf, filled, isAlternating, isParted, type Row } from './rows';
import { scriptChangeIn, scriptOf } from './scripts';
import type { Separator } from './separators';
import { commonest, isMostly, isRepetitive, shareOf } from './tally';

/** What a reading can score at best. Where two fit alike, this decides. */
export const BEST_SCORE: Record<Separator, number> = {
  tab: 1,
  semicolon: 0.99,
  equals: 0.98,
  dash: 0.96,
  comma: 0.95,
  hyphen: 0.95,
  pipe: 0.94,
  arrow: 0.93,
  colon: 0.9,
  spaces: 0.82,
  script: 0.8,
  twoLines: 0.7,
  none: 0,
};

/** A spreadsheet writes these beside an empty cell too. */
const COLUMN_MARKS: Separator[] = ['tab', 'semicolon', 'comma'];
/** Half of the lines are enough for these. The others need more. */
const PLAIN_MARKS: Separator[] = ['semicolon', 'equals', 'dash', 'pipe'];
/** For "sun;" and "moon;", which any mark between two sides should beat. */
const EMPTY_COLUMN_SCORE = 0.63;

const frontOf = (row: Row): string => filled(row)[0];
const backOf = (row: Row): string => filled(row)[1];
const when = (isTrue: boolean, factor: number): number => (isTrue ? factor : 1);

/** Of the rows that a separator parts: 1 where nothing speaks against it, 0 where it is wrong. */
type Likelihood = (parted: readonly Row[], width: number, rows: readonly Row[]) => number;

/** "Hund, Tier" and "Hund; Tier" are how people list meanings. */
function inMeanings(mark: RegExp, factor: number): Likelihood {
  const isInBrackets = (row: Row): boolean => /\([^)]*$/.test(frontOf(row).slice(-60));
  const isInTranslation = (row: Row): boolean =>
    scriptOf(frontOf(row)) === 'Latin' &&
    scriptChangeIn(frontOf(row)) > 1 &&
    scriptOf(backOf(row)) !== 'Latin';
  return (parted) =>
    when(
      parted.every(({ text }) => mark.test(text)),
      factor,
    ) *
    when(
      isMostly(parted, (row) => /\D: |：/.test(frontOf(row))),
      0.88,
    ) *
    when(isMostly(parted, isInTranslation), 0.5) *
    when(isMostly(parted, isInBrackets), 0.3);
}

const semicolonInMeanings = inMeanings(/^[^";]*(?:; |[；؛])/, 0.95);
const commaInMeanings = inMeanings(/^[^",]*(?:, |[，،、])/, 0.65);

/** "T-shirt", "mother-in-law", "make-up", "old-fashioned" */
const isCompound = (row: Row): boolean =>
  isParted(row)
    ? /-.*-|-(?:up|in|out|off|on|\p{Ll}{3,}(?:ed|ing))$/u.test(row.text.slice(-60))
    : row.text.includes('-');

/** A hyphen is mostly inside a word, so it needs evidence from the rest of the list. */
const hyphenBetweenSides: Likelihood = (parted, width, rows) => {
  const tight = parted.filter(({ text }) => !dashes(text).length);
  const isClear = (row: Row): boolean =>
    isClearHyphen(row.text, row.text.indexOf(frontOf(row)) + frontOf(row).length);
  if (width > 2 || !tight.length) return 0;
  if (tight.every(isClear) || parted.some(({ text }) => unevenDashes(text).length)) return 1;
  if (tight.length < 2 || (parted.length < 3 && !tight.some(isClear))) return 0;
  // "twenty-one" and "twenty-two" share a half.
  const areDistinct = [frontOf, backOf].every(
    (sideOf) => new Set(parted.map(sideOf)).size > parted.length * 0.75,
  );
  return areDistinct && (tight.some(isClear) || shareOf(rows, isCompound) < 0.25) ? 0.75 : 0;
};

const isOneSentence = (row: Row): boolean =>
  /[。！？]$/.test(backOf(row)) &&
  !/[,。！？]/.test(row.text.trimEnd().slice(0, -1)) &&
  scriptChangeIn(row.text) < 0;

const ONE_NUMBER = /^(\D*)(\d+(?:,\d+)+)(\D*)$/;
const WORD = /\p{L}{2}|\p{Lo}/u;

/** Of the comma in a row's only number: "0,5 ein halb" has one cell, and "2,4" or "1,1st" two. */
function commaInNumber({ text }: Row): 'inside' | 'unsure' | undefined {
  const [, before, number, after] = ONE_NUMBER.exec(text) ?? [];
  if (!number || /,(?! )/.test(before) || /,(?! )/.test(after)) return undefined;
  const leadsWords = !WORD.test(before) && /^\P{L}/u.test(after) && WORD.test(after);
  if (leadsWords || /^0,[1-9]|,0\d/.test(number)) return 'inside';
  // "eineinhalb 1,5" looks like "square of 3,9".
  return WORD.test(before) ? 'unsure' : undefined;
}

const commaInNumbers: Likelihood = (parted) => {
  const kinds = parted.map(commaInNumber);
  return isMostly(kinds, (kind) => kind === 'inside') ? 0 : when(isMostly(kinds, Boolean), 0.7);
};

const LIKELIHOODS: Partial<Record<Separator, Likelihood>> = {
  semicolon: semicolonInMeanings,
  // Many commas are more often a table than those of "1,5 + 1 = 2,5".
  comma: (parted, width, rows) =>
    commaInMeanings(parted, width, rows) *
    commaInNumbers(parted, width, rows) *
    when(isMostly(parted, isOneSentence), 0.3) *
    when(width > 2, isMostly(parted, ({ text }) => /\s[-–—=]\s/.test(text)) ? 0.68 : 0.85),
  dash: (parted, width) =>
    when(width > 2, 0.8) *
    when(
      isMostly(parted, ({ text }) => /\d - \d/.test(text)),
      0.9,
    ),
  hyphen: hyphenBetweenSides,
  // "Q: …" and "A: …" are labels, and "dog,Hund,note: …" is a table.
  colon: (parted) =>
    when(isRepetitive(parted.map(frontOf)), 0) *
    when(
      isMostly(parted, (row) => /,\S/.test(frontOf(row))),
      0.8,
    ),
  // In "你好 nǐ hǎo, hello" the change of script is inside a side.
  script: (parted) =>
    when(
      parted.every((row) => /,\s?\p{sc=Latin}/u.test(backOf(row))),
      0.7,
    ),
};

/** From 0 to 1: how much of the list is parted into equal columns. */
function fitOf(separator: Separator, rows: readonly Row[]): { fit: number; width: number } {
  const widthOf = (row: Row): number =>
    (COLUMN_MARKS.includes(separator) ? (row.cells ?? []) : filled(row)).length;
  const all = rows.map(widthOf);
  const hasTitle = all.length > 1 && all[0] === 1;
  const widths = all.slice(Number(hasTitle));
  const width = commonest(widths.filter((each) => each > 1)) ?? 0;
  const share = shareOf(widths, (each) => each > 1);
  // Nobody types a tab by chance, so it needs no majority and no equal columns.
  const fit = separator === 'tab' ? share : (share + shareOf(widths, (each) => each === width)) / 2;
  const least = separator === 'tab' ? 0 : separator === 'hyphen' ? 0.7 : 0.5;
  const isPlain = PLAIN_MARKS.includes(separator);
  // Of two lines, one with a colon or the like says too little to call the other a title.
  const isChance = hasTitle && widths.length === 1 && !isPlain && !COLUMN_MARKS.includes(separator);
  const isEnough = width > 0 && !isChance && (fit > least || (fit === least && isPlain));
  // A reading that parts the first line too is a little better than one that calls it a title.
  return { fit: isEnough ? fit * when(hasTitle && !rows[1].followsBlank, 0.985) : 0, width };
}

/** `rows` are cut at the separator; for two lines, they are whole. */
export function scoreOf(separator: Separator, rows: readonly Row[]): number {
  if (separator === 'twoLines') {
    const blocks = blocksOf(rows).filter((block, index) => index > 0 || block.length === 2);
    const twos = shareOf(blocks, ({ length }) => length === 2);
    const fit = isAlternating(rows) ? 0.85 : blocks.length > 1 && twos >= 0.6 ? twos : 0;
    return rows.some(({ text }) => text.trim().includes('\t')) ? 0 : fit * BEST_SCORE.twoLines;
  }
  const { fit, width } = fitOf(separator, rows);
  if (!fit) return 0;
  const parted = rows.filter(isParted);
  if (!parted.length) return fit * EMPTY_COLUMN_SCORE;
  return fit * BEST_SCORE[separator] * (LIKELIHOODS[separator]?.(parted, width, rows) ?? 1);
}
