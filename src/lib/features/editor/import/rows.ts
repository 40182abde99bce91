// Splits the lines of a list into rows of cells, and joins rows that belong to one pair.
import type { ListLine } from './lines';
import { getScript, type LineSplitter } from './separators';
import { getShare } from './statistics';

/** A line split into cells. It includes the following lines if a quoted cell spans them. */
export interface ListRow extends ListLine {
  cells: string[];
}

const MAX_LINES_PER_CELL = 10;

export const getFilledCells = ({ cells }: ListRow): string[] => cells.filter(Boolean);
export const hasSeveralCells = (row: ListRow): boolean => getFilledCells(row).length > 1;

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/** Each row is parsed separately, so that one stray quote cannot break the rest of the list. */
function readRow(line: ListLine, allLines: readonly string[], split: LineSplitter): ListRow {
  if (line.kind === 'section') return { ...line, cells: [line.text] };
  const cells = split(line.text, true);
  if (cells) return { ...line, cells };
  const parts = split(line.text, false)!;
  // Quotes that pair up but do not enclose a cell are part of its text.
  if (!hasOpenQuote(line.text)) return { ...line, cells: parts };
  const below = allLines.slice(line.line, line.line + MAX_LINES_PER_CELL - 1);
  const closing = below.findIndex(hasOpenQuote) + 1;
  for (let more = closing; more > 0 && more <= Math.min(closing + 2, below.length); more++) {
    const text = [line.text, ...below.slice(0, more)].join('\n');
    const cells = split(text, true);
    if (cells) return { ...line, text, cells };
  }
  const isOpen = parts.some((part) => /^"[^"]*$/.test(part));
  return isOpen ? { ...line, cells: [line.text], kind: 'openQuote' } : { ...line, cells: parts };
}

/** `allLines` includes the blank lines, which a quoted cell may contain. */
export function splitIntoRows(
  lines: readonly ListLine[],
  allLines: readonly string[],
  split: LineSplitter,
): ListRow[] {
  const rows: ListRow[] = [];
  let next = 0;
  for (const line of lines) {
    if (line.line < next) continue;
    const row = readRow(line, allLines, split);
    if (row.cells.some(Boolean)) rows.push(row);
    next = row.line + row.text.split('\n').length - line.text.split('\n').length + 1;
  }
  return rows;
}

/** Splits the rows into groups. A new group starts at each row that passes the test. */
function groupRows(
  rows: readonly ListRow[],
  isStart: (row: ListRow, index: number) => unknown,
): ListRow[][] {
  const groups: ListRow[][] = [];
  for (const [index, row] of rows.entries()) {
    if (!index || isStart(row, index)) groups.push([]);
    groups[groups.length - 1].push(row);
  }
  return groups;
}

const joinTexts = (rows: readonly ListRow[]): string => rows.map(({ text }) => text).join('\n');

/** Returns the share of groups between blank lines that have `size` rows. A title is not counted. */
export function getGroupShare(rows: readonly ListRow[], size: number): number {
  const groups = groupRows(rows, (row) => row.followsBlank);
  const counted = groups.filter((group, index) => index > 0 || group.length === size);
  return counted.length > 1 ? getShare(counted, (group) => group.length === size) : 0;
}

/** Whether the rows alternate between two scripts, such as Latin and Cyrillic. */
export function hasAlternatingScripts(rows: readonly ListRow[]): boolean {
  const scripts = rows.slice(rows.length % 2).map(({ text }) => getScript(text));
  const repeats = scripts.every((script, index) => script && script === scripts[index % 2]);
  return rows.length > 3 && repeats && scripts[0] !== scripts[1];
}

/** Joins the `size` lines of each card. If the list has blank lines, they mark where a card starts. */
export function joinCardLines(rows: readonly ListRow[], size: number): ListRow[] {
  const mayHaveTitle = size > 2 || rows[1]?.followsBlank || hasAlternatingScripts(rows);
  const hasTitle = mayHaveTitle && rows.length % size === 1;
  const isTitleAttached = rows.findIndex((row) => row.followsBlank) === size + 1;
  const groups =
    getGroupShare(rows, size) >= 0.5
      ? groupRows(rows, (row, index) => row.followsBlank || (isTitleAttached && index === 1))
      : groupRows(rows, (_, index) => index % size === Number(hasTitle));
  return groups.map((group) => ({
    ...group[0],
    text: joinTexts(group),
    cells: group.flatMap(getFilledCells),
  }));
}

/** Whether a row could be a further line of the pair above it. */
export const canContinuePair = (row: ListRow): boolean =>
  row.cells.length === 1 && !row.followsBlank && !row.kind;

/** Adds each line with one side to the last side of the pair above it. */
export function joinLoneLines(rows: readonly ListRow[]): ListRow[] {
  return groupRows(rows, (row) => !canContinuePair(row)).flatMap((group) => {
    const [first, ...more] = group;
    if (!hasSeveralCells(first)) return group;
    const last = first.cells.findLastIndex(Boolean);
    const side = [first.cells[last], ...more.flatMap(getFilledCells)].join('\n');
    return { ...first, text: joinTexts(group), cells: first.cells.with(last, side) };
  });
}
