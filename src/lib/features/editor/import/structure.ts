// Finds a list's title, heading and side columns, and then takes the pairs from its rows.
import { isTooLong } from '$lib/decks/schema';
import type { ListOptions } from './options';
import { getFilledCells, hasSeveralCells, type ListRow } from './rows';
import { findSideColumns, MAX_COLUMNS, readColumnLabels } from './headings';
import type { Separator } from './separators';
import { findMostCommon, isMostly, isRepetitive } from './statistics';

export interface ListStructure {
  rows: ListRow[];
  title?: ListRow;
  /** The row below the title, which may be a heading. */
  firstRow?: ListRow;
  heading?: ListRow;
  languages: [string, string];
  /** The number of columns that are not empty. */
  width: number;
  /** A row with more cells has a separator inside a side. */
  maxCells: number;
  /** The number of columns in each table, if several tables are side by side. */
  blockWidth: number;
  /** The indexes of the columns for the first and second sides. */
  columns: [number, number];
  /** The number of word columns that were dropped by a guess, not by a heading or the user. */
  unusedColumns: number;
  /** Whether the first pair might be a title. */
  isFirstPairInDoubt: boolean;
}

/** Matches a title such as "Unit 3" or "第3课". */
const UNIT = /^(?:\p{L}{3,}\.? \d+[a-z]?|第.{1,3}[课課章])$/u;

const getColumn = (rows: readonly ListRow[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '');

function findTitle(
  [first, ...others]: readonly ListRow[],
  hasTitle: boolean | undefined,
): ListRow | undefined {
  if (!first || first.kind) return first?.kind === 'section' ? first : undefined;
  if (first.text.includes('\n')) return undefined;
  const pairs = others.filter(hasSeveralCells);
  const [front, back] = getFilledCells(first);
  if (back) {
    // A title such as "Unit 3: Animals" may contain the list's separator.
    const isAlone =
      pairs.length > 0 && !pairs.slice(0, 3).some((row) => /\d/.test(getFilledCells(row)[0]));
    const isUnit =
      UNIT.test(front) && !/^\S* ?\d+$/.test(back) && getFilledCells(first).length === 2;
    return isUnit && (hasTitle ?? isAlone) ? first : undefined;
  }
  // "ape Affe" and "ape;" are more likely mistyped pairs than titles.
  const isMistypedPair =
    /^\p{Ll}\p{L}*\P{L}/u.test(first.text.trimStart()) && !others[0]?.followsBlank;
  return (hasTitle ?? (pairs.length > 0 && !isMistypedPair)) ? first : undefined;
}

/** Removes empty cells if they differ from line to line, because such tabs only align the words. */
function removeAlignmentTabs(rows: ListRow[]): ListRow[] {
  const splitRows = rows.filter(hasSeveralCells);
  const isRagged = new Set(splitRows.map(({ cells }) => cells.length)).size > 1;
  const starts = splitRows.map(({ cells }) => cells.findIndex((cell, column) => column && cell));
  const isLinedUp = isRagged && new Set(starts).size > 1;
  return isLinedUp ? rows.map((row) => ({ ...row, cells: getFilledCells(row) })) : rows;
}

/** Whether the cells are rising numbers, which may restart at 1 in each section. */
function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(cell.replace(/[.)]$/, '') || NaN));
  const follows = (number: number, index: number): boolean =>
    Number.isInteger(number) && (number > (numbers[index - 1] ?? -1) || number === 1);
  return numbers.length > 1 && numbers.every(follows);
}

/** False for a column of row numbers, of occasional notes, or of categories such as "noun". */
function isWordColumn(rows: readonly ListRow[], column: number): boolean {
  const cells = getColumn(rows, column);
  const isCount = column === 0 && (isNumbering(cells) || isNumbering(cells.slice(1)));
  return !isCount && isMostly(cells, Boolean) && !isRepetitive(cells.filter(Boolean));
}

/** Returns the first row, or the second if it names two languages below a row like "Class 5b; May". */
function findHeadingCandidate(splitRows: readonly ListRow[]): ListRow | undefined {
  if (splitRows.length < 3) return splitRows[0];
  const [first, second] = splitRows.slice(0, 2).map((row) => readColumnLabels(getFilledCells(row)));
  const languages = new Set(second.flatMap((label) => label?.language ?? []));
  return splitRows[languages.size > 1 && !findSideColumns(first) ? 1 : 0];
}

function listUsedColumns(rows: readonly ListRow[]): number[] {
  const used = rows.flatMap(({ cells }) => [...cells.keys()].filter((at) => cells[at]));
  return [...new Set(used)].sort((a, b) => a - b);
}

/** Tables side by side repeat their heading, or have an empty column between them. */
function findBlockWidth(used: readonly number[], [first, ...others]: readonly string[]): number {
  const repeat = others.indexOf(first) + 1;
  const gap = used.findIndex((at, index) => at > used[0] + index);
  return [repeat, gap].find((at) => at > 1 && used.length % at === 0) ?? 2;
}

function findMaxCells(
  splitRows: readonly ListRow[],
  separator: Separator,
  heading?: ListRow,
): number {
  const isEven = new Set(splitRows.map(({ cells }) => cells.length)).size === 1;
  // Tabs and bars are not part of a side's text, so extra cells are just extra columns.
  if (isEven || separator === 'tab' || separator === 'pipe') return Infinity;
  const usual = findMostCommon(splitRows.map(({ cells }) => cells.findLastIndex(Boolean) + 1)) ?? 2;
  return Math.max(usual, heading?.cells.length ?? 0);
}

export function findListStructure(
  allRows: ListRow[],
  separator: Separator,
  options: ListOptions,
): ListStructure {
  const isTicked = (row?: ListRow): boolean =>
    Boolean(options.toggled?.some(([text, isOn]) => isOn && text === row?.text));
  const title = isTicked(allRows[0]) ? undefined : findTitle(allRows, options.hasTitle);
  const body = allRows.slice(title ? 1 : 0);
  const bodyRows = separator === 'tab' ? removeAlignmentTabs(body) : body;
  const used = listUsedColumns(bodyRows.filter(({ kind }) => kind !== 'section'));
  const isUsed = new Set(used);
  const rows = bodyRows.map((row) =>
    row.cells.length > 1 ? { ...row, cells: row.cells.filter((_, at) => isUsed.has(at)) } : row,
  );
  const width = used.length;

  const splitRows = rows.filter(hasSeveralCells);
  const first =
    findHeadingCandidate(splitRows) ?? rows.find(({ kind }) => kind === 'tableHead') ?? rows.at(0);
  const labels = first && hasSeveralCells(first) ? readColumnLabels(first.cells) : [];
  const labelledColumns = findSideColumns(labels);
  const isAboveNumbering =
    width > 2 &&
    isNumbering(getColumn(splitRows.slice(1), 0)) &&
    !/^\d/.test(splitRows[0].cells[0]);
  const seemsHeading = Boolean(labelledColumns) || isAboveNumbering || first?.kind === 'tableHead';
  const heading = !isTicked(first) && (options.hasHeading ?? seemsHeading) ? first : undefined;

  const wordColumns = [...used.slice(0, MAX_COLUMNS).keys()].filter((at) =>
    isWordColumn(splitRows, at),
  );
  const usual = isAboveNumbering ? [1, 2] : [0, 1];
  const [front, back] = wordColumns.length > 1 ? wordColumns : usual;
  const chosen = options.columns?.every((at) => at < Math.max(width, 2)) && options.columns;
  const columns = chosen || (heading && labelledColumns) || [front, back];
  const isRepeated =
    heading && new Set(getFilledCells(heading)).size < getFilledCells(heading).length;
  const areColumnsKnown = chosen || (heading && labelledColumns && !isRepeated);
  const hasGapAfterFirst = splitRows[1]?.followsBlank && splitRows[2] && !splitRows[2].followsBlank;
  const titleText =
    title && (hasSeveralCells(title) ? title.text.trim() : getFilledCells(title)[0]);
  return {
    rows: title ? [{ ...title, cells: [titleText!] }, ...rows] : rows,
    title,
    firstRow: first,
    heading,
    languages: columns.map((at) => (heading && labels[at]?.language) || '') as [string, string],
    width,
    maxCells: findMaxCells(splitRows, separator, heading),
    blockWidth: findBlockWidth(used, first?.cells ?? []),
    columns,
    unusedColumns: areColumnsKnown ? 0 : wordColumns.filter((at) => !columns.includes(at)).length,
    isFirstPairInDoubt: Boolean(hasGapAfterFirst),
  };
}

/** A pair that was read from the list. */
export interface ListEntry {
  line: number;
  /** The pair's index in its row, if a row has several pairs. */
  block: number;
  pair: [string] | [string, string];
}

export interface LineProblem extends Pick<ListRow, 'line' | 'text'> {
  error: 'oneSide' | 'manySides' | 'longSide' | 'openQuote';
}

export interface ParsedRow extends ListRow {
  entries: ListEntry[];
  /** Why the row is not imported. */
  leftOut?: 'title' | 'heading' | 'unticked' | LineProblem['error'];
}

/** Returns the sides of each pair in a row. A side-by-side table that has ended gives no sides. */
function listRowPairs(
  row: ListRow,
  { columns, blockWidth, width }: ListStructure,
  options: ListOptions,
): string[][] {
  if (options.layout === 'words') return getFilledCells(row).map((word) => [word]);
  if (options.layout !== 'sideBySide') {
    const sides = columns.map((column) => row.cells[column]).filter(Boolean);
    return [sides.length ? sides : getFilledCells(row).slice(0, 1)];
  }
  return Array.from({ length: Math.ceil(width / blockWidth) }, (_, block) =>
    columns.map((column) => row.cells[block * blockWidth + (column % blockWidth)]).filter(Boolean),
  );
}

export function readRows(structure: ListStructure, options: ListOptions): ParsedRow[] {
  const { rows, title, heading, maxCells } = structure;
  const { loneLines, layout = 'onePair' } = options;
  const toggled = new Map(options.toggled);
  const areSingle =
    layout === 'words' || (loneLines ? loneLines === 'single' : !rows.some(hasSeveralCells));

  function findLeftOutReason(row: ListRow, pairs: string[][]): ParsedRow['leftOut'] {
    if (row.kind === 'openQuote') return row.kind;
    const isTicked = toggled.get(row.text);
    if (isTicked === false) return 'unticked';
    if (!isTicked) {
      if (row.line === title?.line) return 'title';
      if (row.kind === 'section' || (heading && row.kind)) return 'heading';
      if (heading && row.line < heading.line) return 'heading';
      if (heading && getFilledCells(row).join() === getFilledCells(heading).join())
        return 'heading';
      if (layout === 'onePair' && row.cells.findLastIndex(Boolean) >= maxCells) return 'manySides';
      const canBeSingle = areSingle || (row === rows[0] && options.hasTitle === false);
      if (!canBeSingle && pairs.some((sides) => sides.length === 1)) return 'oneSide';
    }
    if (pairs.flat().some((side) => isTooLong(side))) return 'longSide';
  }

  return rows.map((row) => {
    const pairs = listRowPairs(row, structure, options);
    const leftOut = findLeftOutReason(row, pairs);
    // If one side-by-side table has half a pair, the complete pairs beside it are still imported.
    const minSides = leftOut ? 2 : 1;
    const usablePairs = !leftOut || leftOut === 'oneSide' ? pairs : [];
    const entries = usablePairs.flatMap((pair, block) =>
      pair.length < minSides ? [] : { line: row.line, block, pair: pair as ListEntry['pair'] },
    );
    return { ...row, entries, leftOut };
  });
}

/** Returns the options after the heading switch is set. It overrides the first row's checkbox. */
export function setHeading(
  options: ListOptions,
  firstRow: ListRow | undefined,
  hasHeading: boolean,
): ListOptions {
  const toggled = options.toggled?.filter(([text]) => text !== firstRow?.text);
  return { ...options, hasHeading, toggled };
}

/** Returns the options after a tap on a row's checkbox. A second tap restores the guess. */
export function toggleRow(options: ListOptions, { text, leftOut }: ParsedRow): ListOptions {
  const toggled = new Map(options.toggled);
  if (!toggled.delete(text)) toggled.set(text, Boolean(leftOut));
  return { ...options, toggled: [...toggled] };
}
