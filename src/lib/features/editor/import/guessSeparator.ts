// Guesses a list's separator by splitting the list with each one and scoring the result.
import { readColumnLabels, findSideColumns } from './headings';
import type { ListLine } from './lines';
import type { FileHeaders } from './markup';
import type { ListOptions } from './options';
import {
  canContinuePair,
  getFilledCells,
  getGroupShare,
  hasAlternatingScripts,
  hasSeveralCells,
  joinLoneLines,
  splitIntoRows,
  type ListRow,
} from './rows';
import {
  findDashes,
  findScriptChange,
  findUnevenDashes,
  getScript,
  isSeparatingHyphen,
  SEPARATORS,
  SPLITTERS,
  type Separator,
} from './separators';
import { findMostCommon, isMostly, isRepetitive, getShare } from './statistics';

interface SeparatorGuess {
  separator: Separator;
  /** Set if the best score is low, or another separator scores nearly as well. */
  isInDoubt: boolean;
}

/** The highest score of each separator. This decides between two that fit equally well. */
const MAX_SCORES: Record<Separator, number> = {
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
/** Below this score, the list is read as single words. */
const MIN_SCORE = 0.3;
/** The guess is in doubt if the runner-up reaches this share of the best score. */
const RUNNER_UP_SHARE = 0.7;
const CONFIDENT_SCORE = 0.75;
/** The guess runs on every keystroke, so it reads only the start of the list. */
const SAMPLED_LINES = 100;

/** Spreadsheets also write these next to an empty cell, so empty cells count as columns. */
const SPREADSHEET_SEPARATORS: Separator[] = ['tab', 'semicolon', 'comma'];
/** These need to split only half of the lines. The other separators need more. */
const STRONG_SEPARATORS: Separator[] = ['semicolon', 'equals', 'dash', 'pipe'];

const getFront = (row: ListRow): string => getFilledCells(row)[0];
const getBack = (row: ListRow): string => getFilledCells(row)[1];

/** Quizlet exports a side's line breaks as they are, with no quotes around them. */
export function hasMultilineSides(rows: readonly ListRow[]): boolean {
  const more = rows.filter(
    (row, index) => index && canContinuePair(row) && hasSeveralCells(rows[index - 1]),
  );
  const pairCount = rows.filter(hasSeveralCells).length;
  const arePhrases = isMostly(more, ({ text }) => /\S \S/.test(text));
  return more.length > 1 && more.length >= (arePhrases ? pairCount / 2 : pairCount);
}

/** Returns how much of the list is split into the same number of columns, from 0 to 1. */
function measureFit(separator: Separator, rows: readonly ListRow[]): number {
  const allWidths = rows.map(
    (row) => (SPREADSHEET_SEPARATORS.includes(separator) ? row.cells : getFilledCells(row)).length,
  );
  const hasTitle = allWidths.length > 1 && allWidths[0] === 1;
  const widths = allWidths.slice(Number(hasTitle));
  const share = getShare(widths, (width) => width > 1);
  // A tab is never part of a side, so it counts even in a few lines or in uneven columns.
  if (separator === 'tab') return share && Math.max(share, MIN_SCORE);
  const usual = findMostCommon(widths.filter((width) => width > 1));
  const fit = (share + getShare(widths, (width) => width === usual)) / 2;
  const isStrong = STRONG_SEPARATORS.includes(separator);
  // Two lines count as a title and one pair only if a comma or a strong separator splits the second.
  if (hasTitle && widths.length === 1 && !isStrong && separator !== 'comma') return 0;
  if (fit < (separator === 'hyphen' ? 0.71 : isStrong ? 0.5 : 0.51)) return 0;
  return hasTitle && !rows[1].followsBlank ? fit * 0.985 : fit;
}

/** A hyphen is usually inside a word, so it needs evidence from the rest of the list. */
function getHyphenWeight(splitRows: readonly ListRow[]): number {
  const hyphenRows = splitRows.filter(({ text }) => !findDashes(text).length);
  const isClear = (row: ListRow): boolean =>
    isSeparatingHyphen(row.text, row.text.indexOf(getFront(row)) + getFront(row).length);
  if (!hyphenRows.length || isMostly(splitRows, (row) => getFilledCells(row).length > 2)) return 0;
  if (hyphenRows.every(isClear) || splitRows.some(({ text }) => findUnevenDashes(text).length))
    return 1;
  // Repeated halves, as in "twenty-one" and "twenty-two", suggest compound words.
  const areDistinct = [getFront, getBack].every(
    (getSide) => new Set(splitRows.map(getSide)).size > splitRows.length * 0.75,
  );
  return areDistinct && (hyphenRows.length > 2 || hyphenRows.some(isClear)) ? 0.75 : 0;
}

/** Returns 1, or less if the separator seems to be part of the sides' text. */
function getWeight(separator: Separator, splitRows: readonly ListRow[]): number {
  const isInMostLines = (pattern: RegExp): boolean =>
    isMostly(splitRows, ({ text }) => pattern.test(text));
  const isWide = isMostly(splitRows, (row) => getFilledCells(row).length > 2);
  if (separator === 'hyphen') return getHyphenWeight(splitRows);
  if (separator === 'dash') return isInMostLines(/\d - \d.*[=;,]/) ? 0.6 : isWide ? 0.8 : 1;
  // In "an|ziehen", the bar marks the prefix of a German verb.
  if (separator === 'pipe') return isInMostLines(/^\p{Ll}{2,6}\|\p{Ll}+ [^|]+$/u) ? 0.7 : 1;
  // "Q: …" and "A: …" are labels.
  if (separator === 'colon') return isRepetitive(splitRows.map(getFront)) ? 0 : 1;
  if (separator !== 'comma' && separator !== 'semicolon') return 1;
  // In "go (went, gone)", the comma is inside brackets.
  if (isInMostLines(/^[^,;]*\([^(),;]*[,;][^()]*\)[^,;]*$/)) return 0;
  // In "big: groß, riesig" and "old 旧的；老的", the second side lists several meanings.
  const isInSide = (row: ListRow): boolean =>
    /\D: |：/.test(getFront(row)) ||
    (getScript(getBack(row)) !== 'Latin' && findScriptChange(getFront(row)) > 0);
  if (!splitRows.length || isMostly(splitRows, isInSide)) return 0.5;
  if (separator === 'semicolon') return isInMostLines(/^[^";]*(?:; |[；؛])/) ? 0.95 : 1;
  const isPunctuation = splitRows.every(({ text }) => /^[^",]*(?:, |[，،、]|\d,\d)/.test(text));
  const widthWeight = !isWide ? 1 : isInMostLines(/ [-–—=] /) ? 0.85 * 0.7 : 0.85;
  return (isPunctuation ? 0.65 : 1) * widthWeight;
}

function scoreSeparator(
  separator: Separator,
  lines: readonly ListLine[],
  allLines: readonly string[],
): number {
  const rows = splitIntoRows(lines, allLines, SPLITTERS[separator]);
  if (separator === 'twoLines') {
    const fit = hasAlternatingScripts(rows) ? 0.85 : getGroupShare(rows, 2);
    return fit < 0.6 || lines.some(({ text }) => text.trim().includes('\t')) ? 0 : fit;
  }
  const isJoined = separator === 'tab' && hasMultilineSides(rows);
  const fit = measureFit(separator, isJoined ? joinLoneLines(rows) : rows);
  return fit && fit * getWeight(separator, rows.filter(hasSeveralCells));
}

/** A known heading that is split by commas or semicolons means CSV, whatever the cells contain. */
function isCsvWithHeading(
  lines: readonly ListLine[],
  allLines: readonly string[],
  separator: Separator,
): boolean {
  const rows = splitIntoRows(lines, allLines, SPLITTERS[separator]);
  const isSplit = rows.length > 0 && rows.every(({ cells }) => cells.length > 1);
  return isSplit && Boolean(findSideColumns(readColumnLabels(rows[0].cells)));
}

function guessSeparator(
  lines: readonly ListLine[],
  allLines: readonly string[],
  candidates: Separator[],
): SeparatorGuess {
  const sample = lines.slice(0, SAMPLED_LINES).filter(({ kind }) => !kind);
  const csv = (['comma', 'semicolon'] as const).find((each) =>
    isCsvWithHeading(sample, allLines, each),
  );
  if (csv) return { separator: csv, isInDoubt: false };
  const [best, runnerUp] = candidates
    .map((separator) => ({
      separator,
      score: scoreSeparator(separator, sample, allLines) * MAX_SCORES[separator],
    }))
    .sort((a, b) => b.score - a.score);
  if (best.score < MIN_SCORE) return { separator: 'none', isInDoubt: false };
  const areBothDashes = [best, runnerUp].every(({ separator }) => /dash|hyphen/.test(separator));
  const isClose =
    best.score < 1 && runnerUp.score >= best.score * RUNNER_UP_SHARE && !areBothDashes;
  // The last line may be half typed, so the list is also scored without it.
  const scoreWithoutLast =
    scoreSeparator(best.separator, sample.slice(0, -1), allLines) * MAX_SCORES[best.separator];
  const isWeak = Math.max(best.score, scoreWithoutLast) < CONFIDENT_SCORE;
  return { separator: best.separator, isInDoubt: isClose || isWeak };
}

/** Uses the separator that the user chose or the text declares, and otherwise guesses. */
export function chooseSeparator(
  lines: readonly ListLine[],
  allLines: string[],
  headers: FileHeaders,
  options: ListOptions,
): SeparatorGuess {
  const { linesPerCard } = options;
  if (linesPerCard && linesPerCard > 1) return { separator: 'twoLines', isInDoubt: false };
  const declared = lines.some(({ kind }) => kind === 'tableHead') ? 'pipe' : headers.separator;
  // A spreadsheet that saves the file again keeps the header, but may change the separator.
  const isDeclared = declared && lines.some((line) => SPLITTERS[declared](line.text, false)![1]);
  const chosen = options.mark ? 'none' : options.separator;
  const known = chosen ?? (isDeclared && declared);
  if (known) return { separator: known, isInDoubt: false };
  const candidates = SEPARATORS.filter((each) => each !== 'twoLines' || !linesPerCard);
  const guess = guessSeparator(lines, allLines, candidates);
  const areWords = options.layout === 'words' && guess.separator === 'none';
  return areWords ? { ...guess, separator: 'comma' } : guess;
}

const PUNCTUATION =
  /(?<=\S ?)[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Cf}\s'’()[\]"]+(?= ?\S)/gu;

/**
 * Returns an object if lines that were read as single words seem to have two sides. Its `mark` is
 * the punctuation that most of them contain, if there is any.
 */
export function findMissedSeparator(rows: readonly ListRow[]): { mark?: string } | undefined {
  const texts = rows.slice(0, SAMPLED_LINES).map((row) => getFront(row) ?? '');
  const marks = texts.map((text) => [
    ...new Set(text.replace(/\d[.,:]\d/g, '0').match(PUNCTUATION)),
  ]);
  const mark = findMostCommon(marks.flat());
  if (texts.length < 2) return undefined;
  if (mark && isMostly(marks, (lineMarks) => lineMarks.includes(mark))) return { mark };
  return isMostly(texts, (text) => /\S\s+\S/.test(text)) ? {} : undefined;
}
