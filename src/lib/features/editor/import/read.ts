// Reads a typed, pasted or opened word list. The text is split into lines, markup and list markers
// are removed, the lines are split into rows of cells, and the rows become pairs.
import { LIMITS } from '$lib/decks/schema';
import { chooseSeparator, findMissedSeparator, hasMultilineSides } from './guessSeparator';
import {
  findSizeError,
  listNonBlankLines,
  looksLikePair,
  MAX_LINES,
  splitInlinePairs,
  splitLines,
  type ListSizeError,
} from './lines';
import { removeBullets, removeNumbering, removeTrailingPunctuation } from './markers';
import { alignTables, readMarkup, removeCellMarkup, type Markup } from './markup';
import type { ListOptions } from './options';
import { hasSeveralCells, joinCardLines, joinLoneLines, splitIntoRows } from './rows';
import type { ListRow } from './rows';
import { createCustomSplitter, SPLITTERS, type Separator } from './separators';
import { isMostly } from './statistics';
import { findListStructure, readRows } from './structure';
import type { LineProblem, ListEntry, ListStructure, ParsedRow } from './structure';

/** The format that was detected, for the user to check. A field that does not apply is undefined. */
interface ListFormat extends Pick<ListOptions, 'isNumbered' | 'hasBullets' | 'loneLines'> {
  separator: Separator;
  linesPerCard: NonNullable<ListOptions['linesPerCard']>;
  markup?: Markup;
  /** Whether the text could also be read in another way, so that the user should check the result. */
  isInDoubt: boolean;
}

export interface ParsedList
  extends
    ListFormat,
    Pick<
      ListStructure,
      'firstRow' | 'heading' | 'languages' | 'width' | 'columns' | 'unusedColumns'
    > {
  /** Set if the whole list is refused. */
  error?: ListSizeError;
  title?: string;
  rows: ParsedRow[];
  entries: ListEntry[];
  problems: LineProblem[];
  /** Set if the list is too long for one deck. `total` counts the pairs of all parts. */
  part?: { index: number; total: number };
  /** A pair that contains a semicolon, in a list that also has semicolons between its pairs. */
  unclearCard?: string;
  /** Set if the lines were read as single words, but seem to have two sides. */
  missedSeparator?: { mark?: string };
}

/** `allLines` includes the blank lines. */
function readRowsAndFormat(
  allLines: string[],
  options: ListOptions,
): { rows: ListRow[]; format: ListFormat } {
  const { lines, headers, markup } = readMarkup(listNonBlankLines(allLines), options.markup);
  const removed = markup?.isRemoved && markup.kind;
  const bullets = removeBullets(removeTrailingPunctuation(lines), options.hasBullets);
  const numbers = removeNumbering(bullets.lines, options.isNumbered, options.linesPerCard);
  const guess = chooseSeparator(numbers.lines, allLines, headers, options);
  const { separator } = guess;
  const linesPerCard = options.linesPerCard ?? (separator === 'twoLines' ? 2 : 1);

  const splitter =
    options.mark && linesPerCard === 1 ? createCustomSplitter(options.mark) : SPLITTERS[separator];
  let rows = splitIntoRows(numbers.lines, allLines, splitter);
  const seemsContinued = !options.loneLines && separator === 'tab' && hasMultilineSides(rows);
  const loneLines = seemsContinued ? 'joined' : options.loneLines;
  if (linesPerCard > 1) rows = joinCardLines(rows, linesPerCard);
  else if (loneLines === 'joined') rows = joinLoneLines(rows);

  const mayBeMarkup = markup && !removed && !options.markup;
  const isAnyGuessInDoubt = [guess, bullets, numbers].some(({ isInDoubt }) => isInDoubt);
  return {
    rows: alignTables(rows).map((row) => removeCellMarkup(row, headers, removed === 'html')),
    format: {
      separator,
      linesPerCard,
      loneLines,
      markup,
      hasBullets: bullets.isRemoved,
      isNumbered: numbers.isRemoved,
      isInDoubt: Boolean(isAnyGuessInDoubt || seemsContinued || mayBeMarkup),
    },
  };
}

function selectPart(total: number, chosen: number = 0): ParsedList['part'] {
  const last = Math.ceil(total / LIMITS.pairs) - 1;
  return last > 0 ? { index: Math.min(chosen, last), total } : undefined;
}

function toProblem({ leftOut: error, line, text }: ParsedRow): LineProblem | [] {
  if (!error || error === 'title' || error === 'heading' || error === 'unticked') return [];
  return { error, line, text: text.trim() };
}

/** Accepts any text. Returns its rows and pairs, and a problem for each row that cannot be read. */
export function readList(text: string, options: ListOptions = {}): ParsedList {
  const error = findSizeError(text);
  if (error) return { ...readList(''), error };
  const lines = splitLines(text);
  const nonBlankLines = listNonBlankLines(lines).map((line) => line.text);
  const inlinePairs = splitInlinePairs(nonBlankLines, options);
  if (inlinePairs && inlinePairs.length > MAX_LINES) return { ...readList(''), error: 'overLimit' };

  const { rows: splitRows, format } = readRowsAndFormat(inlinePairs ?? lines, options);
  const structure = findListStructure(splitRows, format.separator, options);
  const rows = readRows(structure, options);
  const entries = rows.flatMap((row) => row.entries);
  if (options.layout === 'sideBySide') entries.sort((a, b) => a.block - b.block);
  const part = selectPart(entries.length, options.part);
  const start = (part?.index ?? 0) * LIMITS.pairs;
  const problems = rows.flatMap(toProblem);

  const { firstRow, heading, languages, width, columns } = structure;
  const isOnePair = (options.layout ?? 'onePair') === 'onePair';
  const isChosenSingle =
    !isOnePair || options.loneLines === 'single' || (options.separator === 'none' && !options.mark);
  const missedSeparator =
    isChosenSingle || rows.some(hasSeveralCells) ? undefined : findMissedSeparator(rows);
  // The last row is ignored here, because it may be half typed. The heading has a switch of its own.
  const isLeftOut = rows
    .slice(0, -1)
    .some(({ leftOut, line }) => leftOut && line !== heading?.line);
  // "go - went; gehen - ging" is one pair, and "dog - Hund; cat - Katze" two.
  const mayHaveInlinePairs = inlinePairs
    ? nonBlankLines.length > 1
    : isMostly(entries, ({ pair }) => pair.length > 1 && pair.every(looksLikePair));
  const unclearCard = inlinePairs?.find((pair) => /;./.test(pair));
  const doubts = [unclearCard, missedSeparator, part, isLeftOut, mayHaveInlinePairs];
  const hasLoneLines = problems.some(({ error }) => error === 'oneSide');
  return {
    ...format,
    title: rows[0]?.leftOut === 'title' ? rows[0].cells[0].trim() : undefined,
    firstRow,
    heading,
    languages,
    width,
    columns,
    unusedColumns: isOnePair ? structure.unusedColumns : 0,
    rows,
    entries: entries.slice(start, start + LIMITS.pairs),
    problems,
    part,
    missedSeparator,
    unclearCard,
    loneLines: format.loneLines ?? (hasLoneLines ? 'leftOut' : undefined),
    isInDoubt:
      format.isInDoubt || width > 2 || structure.isFirstPairInDoubt || doubts.some(Boolean),
  };
}
