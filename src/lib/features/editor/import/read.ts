// Reads a typed, pasted or opened word list. The text is split into lines, markup and list markers
// are removed, the lines are split into rows of cells, and the rows become pairs.
import { LIMITS } from '$lib/decks/schema';
import {
  readFileHeaders,
  HTML,
  removeHtml,
  readAnkiNote,
  type FileHeaders,
  isMarkdown,
  markHeadings,
  removeMarkdown,
  alignTables,
} from './markup';
import {
  splitInlinePairs,
  looksLikePair,
  MAX_LINES,
  findSizeError,
  splitLines,
  listNonBlankLines,
  type ListLine,
  type ListSizeError,
} from './lines';
import {
  guessSeparator,
  hasMultilineSides,
  findMissedSeparator,
  type SeparatorGuess,
} from './guessSeparator';
import { removeBullets, removeTrailingPunctuation, removeNumbering } from './markers';
import type { ListOptions } from './options';
import {
  readRows,
  type ListEntry,
  type LineProblem,
  type ParsedRow,
  findListStructure,
  type ListStructure,
} from './structure';
import {
  joinEveryTwoRows,
  hasSeveralCells,
  splitIntoRows,
  joinLoneLines,
  type ListRow,
} from './rows';
import { createCustomSplitter, SPLITTERS, type Separator } from './separators';
import { isMostly } from './statistics';

/** The format that was detected, for the user to check. A field that does not apply is undefined. */
interface ListFormat extends Pick<ListOptions, 'isNumbered' | 'hasBullets' | 'loneLines'> {
  separator: Separator;
  markup?: { kind: 'html' | 'markdown'; isRemoved: boolean };
  /** Whether the text could also be read in another way, so that the user should check the result. */
  isInDoubt: boolean;
}

export interface ParsedList
  extends ListFormat, Pick<ListStructure, 'languages' | 'width' | 'columns' | 'unusedColumns'> {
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

function detectMarkup(
  lines: readonly ListLine[],
  isAnki: boolean,
  choice: ListOptions['markup'],
): ListFormat['markup'] {
  const isHtml = choice === 'html' || isAnki || lines.some(({ text }) => HTML.test(text));
  const hasMarkdownSyntax = lines.some(({ text }) => removeMarkdown(text) !== text);
  const isKnown = choice ? choice === 'markdown' : isMarkdown(lines);
  if (hasMarkdownSyntax && !isAnki && (isKnown || !isHtml))
    return { kind: 'markdown', isRemoved: isKnown };
  if (isHtml) return { kind: 'html', isRemoved: choice ? choice !== 'none' : isAnki || isKnown };
}

/** Uses the separator that the user chose or the text declares, and otherwise guesses. */
function chooseSeparator(
  lines: ListLine[],
  allLines: string[],
  headers: FileHeaders,
  options: ListOptions,
): SeparatorGuess {
  const declared = lines.some(({ kind }) => kind === 'tableHead') ? 'pipe' : headers.separator;
  // A spreadsheet that saves the file again keeps the header, but may change the separator.
  const isDeclared = declared && lines.some((line) => SPLITTERS[declared](line.text, false)![1]);
  const chosen = options.mark ? 'none' : options.separator;
  const known = chosen ?? (isDeclared && declared);
  if (known) return { separator: known, isInDoubt: false };
  const guess = guessSeparator(lines, allLines);
  const areWords = options.layout === 'words' && guess.separator === 'none';
  return areWords ? { ...guess, separator: 'comma' } : guess;
}

function removeCellMarkup(row: ListRow, headers: FileHeaders, isHtml: boolean): ListRow {
  const fields = isHtml ? row.cells.map(removeHtml) : row.cells;
  const cells = headers.isAnki ? readAnkiNote(fields, headers) : fields;
  return { ...row, cells: cells.some(Boolean) ? cells : [row.text] };
}

/** `allLines` includes the blank lines. */
function readRowsAndFormat(
  allLines: string[],
  options: ListOptions,
): { rows: ListRow[]; format: ListFormat } {
  const nonBlankLines = listNonBlankLines(allLines);
  const headers = readFileHeaders(nonBlankLines);
  let lines = markHeadings(nonBlankLines.slice(headers.lineCount));
  const markup = headers.isPlainText
    ? undefined
    : detectMarkup(lines, headers.isAnki, options.markup);
  const removed = markup?.isRemoved && markup.kind;
  if (removed === 'markdown') {
    lines = lines.map((line) => ({ ...line, text: removeMarkdown(line.text) }));
  }
  const bullets = removeBullets(removeTrailingPunctuation(lines), options.hasBullets);
  const numbers = removeNumbering(bullets.lines, options.isNumbered);
  const guess = chooseSeparator(numbers.lines, allLines, headers, options);
  const { separator } = guess;

  let rows = splitIntoRows(
    numbers.lines,
    allLines,
    options.mark ? createCustomSplitter(options.mark) : SPLITTERS[separator],
  );
  const seemsContinued = !options.loneLines && separator === 'tab' && hasMultilineSides(rows);
  const loneLines = seemsContinued ? 'joined' : options.loneLines;
  if (separator === 'twoLines') rows = joinEveryTwoRows(rows);
  else if (loneLines === 'joined') rows = joinLoneLines(rows);

  const mayBeMarkup = markup && !removed && !options.markup;
  const doubts = [
    guess.isInDoubt,
    bullets.isInDoubt,
    numbers.isInDoubt,
    seemsContinued,
    mayBeMarkup,
  ];
  return {
    rows: alignTables(rows).map((row) => removeCellMarkup(row, headers, removed === 'html')),
    format: {
      separator,
      loneLines,
      markup,
      hasBullets: bullets.isRemoved,
      isNumbered: numbers.isRemoved,
      isInDoubt: doubts.some(Boolean),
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

  const { languages, width, columns } = structure;
  const isOnePair = (options.layout ?? 'onePair') === 'onePair';
  const isChosenSingle =
    !isOnePair || options.loneLines === 'single' || (options.separator === 'none' && !options.mark);
  const missedSeparator =
    isChosenSingle || rows.some(hasSeveralCells) ? undefined : findMissedSeparator(rows);
  // The last row is ignored here, because it may be half typed.
  const isLeftOut = rows.slice(0, -1).some(({ leftOut }) => leftOut);
  // "go - went; gehen - ging" is one pair, and "dog - Hund; cat - Katze" two.
  const mayHaveInlinePairs = inlinePairs
    ? nonBlankLines.length > 1
    : isMostly(entries, ({ pair }) => pair.length > 1 && pair.every(looksLikePair));
  const unclearCard = inlinePairs?.find((pair) => /;./.test(pair));
  const doubts = [
    format.isInDoubt,
    unclearCard,
    missedSeparator,
    part,
    isLeftOut,
    mayHaveInlinePairs,
  ];
  const hasLoneLines = problems.some(({ error }) => error === 'oneSide');
  return {
    ...format,
    title: rows[0]?.leftOut === 'title' ? rows[0].cells[0].trim() : undefined,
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
    isInDoubt: width > 2 || structure.isFirstPairInDoubt || doubts.some(Boolean),
  };
}
