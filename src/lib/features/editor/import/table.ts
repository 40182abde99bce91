// The title of a list, its heading, and the two columns that are likely its sides.
import { labelsOf, sideColumnsOf } from './heading';
import type { ListOptions } from './options';
import { filled, isParted, type Row } from './rows';
import type { Separator } from './separators';
import { commonest, isMostly, isRepetitive } from './tally';

export interface Table {
  rows: Row[];
  title?: Row;
  heading?: Row;
  languages: [string, string];
  /** How many columns hold anything. */
  width: number;
  /** A row with more cells has a separator inside a side. */
  mostCells: number;
  /** How many columns a table has, where several stand side by side. */
  blockWidth: number;
  columns: [number, number];
  /** How many columns of words are left out, with no heading or choice to say so. */
  unusedColumns: number;
  /** Whether the first pair has something of a title or heading. */
  isFirstPairInDoubt: boolean;
}

/** More than these are never offered. */
export const MOST_COLUMNS = 30;
/** "Unit 3", "第3课" */
const UNIT = /^(?:\p{L}{3,}\.? \d+[a-z]?|第.{1,3}[课課章])$/u;

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
const cellsOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '');

function titleOf([first, ...others]: readonly Row[], choice: boolean | undefined): Row | undefined {
  if (!first || first.kind) return first?.kind === 'section' ? first : undefined;
  if (first.text.includes('\n')) return undefined;
  const pairs = others.filter(isParted);
  const [front, back] = filled(first);
  if (back) {
    // "Unit 3: Animals" may hold the very mark that parts the pairs.
    const isAlone = pairs.length > 0 && !pairs.slice(0, 3).some((row) => /\d/.test(filled(row)[0]));
    const isUnit = UNIT.test(front) && !/^\S* ?\d+$/.test(back) && filled(first).length === 2;
    return isUnit && (choice ?? isAlone) ? first : undefined;
  }
  // "ape Affe" and "ape;" are rather pairs with a slip.
  const isSlip = /^\p{Ll}\p{L}*\P{L}/u.test(first.text.trimStart()) && !others[0]?.followsBlank;
  return (choice ?? (pairs.length > 0 && !isSlip)) ? first : undefined;
}

/** Tabs that only line the words up leave gaps in other places on each line. */
function withoutTabRuns(rows: Row[]): Row[] {
  const parted = rows.filter(isParted);
  const isRagged = new Set(parted.map(({ cells }) => cells.length)).size > 1;
  const starts = parted.map(({ cells }) => cells.findIndex((cell, column) => column && cell));
  const isLinedUp = isRagged && new Set(starts).size > 1;
  return isLinedUp ? rows.map((row) => ({ ...row, cells: filled(row) })) : rows;
}

/** Running numbers, which may start anew with each section. */
function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(cell.replace(/[.)]$/, '') || NaN));
  const follows = (number: number, index: number): boolean =>
    Number.isInteger(number) && (number > (numbers[index - 1] ?? -1) || number === 1);
  return numbers.length > 1 && numbers.every(follows);
}

/** Not running numbers, a rare note, or a category such as "noun" or "Unit 3". */
function holdsWords(rows: readonly Row[], column: number): boolean {
  const cells = cellsOf(rows, column);
  const isCount = column === 0 && (isNumbering(cells) || isNumbering(cells.slice(1)));
  return !isCount && isMostly(cells, Boolean) && !isRepetitive(cells.filter(Boolean));
}

/** A row such as "Class 5b; May" may stand above a heading that names two languages. */
function firstRowOf(parted: readonly Row[]): Row | undefined {
  if (parted.length < 3) return parted[0];
  const [first, second] = parted.slice(0, 2).map((row) => labelsOf(filled(row)));
  const languages = new Set(second.flatMap((label) => label?.language ?? []));
  return parted[languages.size > 1 && !sideColumnsOf(first) ? 1 : 0];
}

/** The places of the columns that hold anything. */
function usedColumnsOf(rows: readonly Row[]): number[] {
  const used = rows.flatMap(({ cells }) => [...cells.keys()].filter((at) => cells[at]));
  return [...new Set(used)].sort((a, b) => a - b);
}

/** Tables side by side repeat their heading, or have an empty column between them. */
function blockWidthOf(used: readonly number[], [first, ...others]: readonly string[]): number {
  const repeat = others.indexOf(first) + 1;
  const gap = used.findIndex((at, index) => at > used[0] + index);
  return [repeat, gap].find((at) => at > 1 && used.length % at === 0) ?? 2;
}

function mostCellsOf(parted: readonly Row[], separator: Separator, heading?: Row): number {
  const isEven = new Set(parted.map(({ cells }) => cells.length)).size === 1;
  // Nobody types a tab or a bar by chance.
  if (isEven || separator === 'tab' || separator === 'pipe') return Infinity;
  const usual = commonest(parted.map(({ cells }) => cells.findLastIndex(Boolean) + 1)) ?? 2;
  return Math.max(usual, heading?.cells.length ?? 0);
}

export function tableOf(cut: Row[], separator: Separator, options: ListOptions): Table {
  const isTicked = (row?: Row): boolean =>
    Boolean(options.toggled?.some(([text, isOn]) => isOn && text === row?.text));
  const title = isTicked(cut[0]) ? undefined : titleOf(cut, options.hasTitle);
  const body = cut.slice(title ? 1 : 0);
  const spread = separator === 'tab' ? withoutTabRuns(body) : body;
  const used = usedColumnsOf(spread.filter(({ kind }) => kind !== 'section'));
  const isUsed = new Set(used);
  const rows = spread.map((row) =>
    row.cells.length > 1 ? { ...row, cells: row.cells.filter((_, at) => isUsed.has(at)) } : row,
  );
  const width = used.length;

  const parted = rows.filter(isParted);
  const first = firstRowOf(parted) ?? rows.find(({ kind }) => kind === 'tableHead') ?? rows.at(0);
  const labels = first && isParted(first) ? labelsOf(first.cells) : [];
  const named = sideColumnsOf(labels);
  const headsNumbers =
    width > 2 && isNumbering(cellsOf(parted.slice(1), 0)) && !/^\d/.test(parted[0].cells[0]);
  const seemsHeading = Boolean(named) || headsNumbers || first?.kind === 'tableHead';
  const heading = !isTicked(first) && (options.hasHeading ?? seemsHeading) ? first : undefined;

  const wordColumns = upTo(Math.min(width, MOST_COLUMNS)).filter((at) => holdsWords(parted, at));
  const usual = headsNumbers ? [1, 2] : [0, 1];
  const [front, back] = wordColumns.length > 1 ? wordColumns : usual;
  const chosen = options.columns?.every((at) => at < Math.max(width, 2)) && options.columns;
  const columns = chosen || (heading && named) || [front, back];
  const isRepeated = heading && new Set(filled(heading)).size < filled(heading).length;
  const isSettled = chosen || (heading && named && !isRepeated);
  const isSetApart = parted[1]?.followsBlank && parted[2] && !parted[2].followsBlank;
  return {
    rows: title
      ? [{ ...title, cells: [isParted(title) ? title.text.trim() : filled(title)[0]] }, ...rows]
      : rows,
    title,
    heading,
    languages: columns.map((at) => (heading && labels[at]?.language) || '') as [string, string],
    width,
    mostCells: mostCellsOf(parted, separator, heading),
    blockWidth: blockWidthOf(used, first?.cells ?? []),
    columns,
    unusedColumns: isSettled ? 0 : wordColumns.filter((at) => !columns.includes(at)).length,
    isFirstPairInDoubt: Boolean(isSetApart) || labels.filter(Boolean).length === 1,
  };
}
