// Which row is a heading, and which two columns are the sides.
import { isRepeated, labelsOf, sideColumnsOf } from './heading';
import type { ListOptions } from './options';
import { filled, isParted, type Row } from './rows';
import { commonest, isRepetitive } from './tally';

export interface Table {
  /** The first row of the list proper, whether or not it is taken as a heading. */
  first: Row | undefined;
  hasHeading: boolean;
  /** Whether the first row has something of a heading, but not enough to be sure. */
  isHeadingInDoubt: boolean;
  languages: [string, string];
  /** How many columns there are to choose from: 0 where there are only two. */
  width: number;
  /** The first cell of each of those. */
  columnSamples: string[];
  columns: [number, number];
  /** How many columns of words are left out, with no heading or choice to say so. */
  unusedColumns: number;
}

/** Drops the columns that are empty throughout. */
export function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells?.forEach((cell, column) => cell && used.add(column));
  return rows.map((row) => ({ ...row, cells: row.cells?.filter((_, column) => used.has(column)) }));
}

const numberIn = (cell: string): number => Number(cell.replace(/[.)]$/, '') || NaN);

/** Running numbers, which may start anew with each section. */
function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.map(numberIn);
  const follows = (number: number, index: number): boolean =>
    Number.isInteger(number) && (number > (numbers[index - 1] ?? -1) || number === 1);
  return numbers.length > 1 && numbers.every(follows);
}

const cellsOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells?.[column] ?? '');

/** With a heading above them or without. */
const startsWithNumbers = (rows: readonly Row[]): boolean =>
  [rows, rows.slice(1)].some((some) => isNumbering(cellsOf(some, 0)));

/** The columns that hold neither running numbers nor a category, such as "noun" or "Unit 3". */
function wordColumnsOf(parted: readonly Row[], width: number): number[] {
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const isCount = column === 0 && startsWithNumbers(parted);
    return !isCount && !isRepetitive(cellsOf(parted, column).filter(Boolean));
  });
}

/** More than these are never offered. */
const MOST_COLUMNS = 100;

function widthOf(parted: readonly Row[]): number {
  const usual = commonest(parted.map(({ cells = [] }) => cells.length)) ?? 0;
  return usual > 2 && parted.some((row) => filled(row).length > 2) ? usual : 0;
}

export function sidesOf(row: Row, { width, columns }: Pick<Table, 'width' | 'columns'>): string[] {
  return width && (row.cells?.length ?? 0) <= width
    ? columns.map((column) => row.cells?.[column] ?? '').filter(Boolean)
    : filled(row);
}

/** How many rows such as "Class 5b; May" stand above a heading that names two languages. */
function notesAbove(parted: readonly Row[]): number {
  const namesLanguages = (row: Row): boolean =>
    new Set(labelsOf(filled(row)).flatMap((label) => label?.language ?? [])).size > 1;
  const [first, second] = parted;
  return Number(parted.length > 2 && namesLanguages(second) && !namesLanguages(first));
}

/** `heads` are the numbers of the lines that the format itself marks as headings. */
export function tableOf(rows: readonly Row[], options: ListOptions, heads: number[]): Table {
  const allParted = rows.filter(isParted);
  const noteCount = options.hasHeading === false ? 0 : notesAbove(allParted);
  const parted = allParted.slice(noteCount);
  const width = widthOf(parted);
  const first = parted.at(0) ?? rows.at(0);
  const top = first && isParted(first) ? (width ? first.cells! : filled(first)) : [];
  const labels = top.length && (width || top.length === 2) ? labelsOf(top) : [];
  const named = options.hasHeading === false ? undefined : sideColumnsOf(labels);

  const wordColumns = wordColumnsOf(parted, Math.min(width, MOST_COLUMNS));
  const isCounted = width > 0 && startsWithNumbers(parted);
  const headsNumbers = isCounted && Number.isNaN(numberIn(top[0]));
  const isHeaded = first !== undefined && heads.includes(first.line);
  const hasHeading = options.hasHeading ?? (Boolean(named) || isHeaded || headsNumbers);

  const usual = wordColumns.length > 1 ? wordColumns : isCounted ? [1, 2] : [0, 1];
  const chosen = options.columns?.every((column) => column < (width || 2)) && options.columns;
  const columns = chosen || named || [usual[0], usual[1]];
  const isSettled = chosen || (named && !isRepeated(labels));
  const [front = '', back = ''] = columns.map((column) => labels[column]?.language);
  const isHalfNamed = labels.filter(Boolean).length === 1;
  return {
    first,
    hasHeading,
    isHeadingInDoubt:
      options.hasHeading === undefined && (named ? noteCount > 0 : hasHeading || isHalfNamed),
    languages: hasHeading ? [front, back] : ['', ''],
    width,
    columnSamples: Array.from(
      { length: Math.min(width, MOST_COLUMNS) },
      (_, column) => top[column] ?? '',
    ),
    columns,
    unusedColumns: isSettled ? 0 : wordColumns.filter((column) => !columns.includes(column)).length,
  };
}
