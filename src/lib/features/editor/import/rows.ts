import type { Line } from './lines';
import { scriptOf } from './scripts';
import type { Cutter } from './separators';
import { shareOf } from './tally';

/** A line cut into cells, with the next lines where a cell runs over several. */
export interface Row extends Line {
  cells: string[];
}

const MOST_LINES_IN_A_CELL = 10;

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const isParted = (row: Row): boolean => filled(row).length > 1;

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/** Line by line, so that one stray quote cannot swallow the rest of the list. */
function rowAt(line: Line, all: readonly string[], cut: Cutter): Row {
  if (line.kind === 'section') return { ...line, cells: [line.text] };
  const cells = cut(line.text, true);
  if (cells) return { ...line, cells };
  const parts = cut(line.text, false)!;
  // Quotes that pair up but do not enclose a cell are part of its text.
  if (!hasOpenQuote(line.text)) return { ...line, cells: parts };
  const below = all.slice(line.line, line.line + MOST_LINES_IN_A_CELL - 1);
  const closing = below.findIndex(hasOpenQuote) + 1;
  for (let more = closing; more > 0 && more <= Math.min(closing + 2, below.length); more++) {
    const text = [line.text, ...below.slice(0, more)].join('\n');
    const cells = cut(text, true);
    if (cells) return { ...line, text, cells };
  }
  const isOpen = parts.some((part) => /^"[^"]*$/.test(part));
  return isOpen ? { ...line, cells: [line.text], kind: 'openQuote' } : { ...line, cells: parts };
}

/** `all` are the lines as typed, blank ones too, for the cells that run over several. */
export function rowsOf(lines: readonly Line[], all: readonly string[], cut: Cutter): Row[] {
  const rows: Row[] = [];
  let next = 0;
  for (const line of lines) {
    if (line.line < next) continue;
    const row = rowAt(line, all, cut);
    if (row.cells.some(Boolean)) rows.push(row);
    next = row.line + row.text.split('\n').length - line.text.split('\n').length + 1;
  }
  return rows;
}

/** The runs of rows that each start at a row that passes the test. */
function runsOf(rows: readonly Row[], starts: (row: Row, index: number) => unknown): Row[][] {
  const runs: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    if (!index || starts(row, index)) runs.push([]);
    runs[runs.length - 1].push(row);
  }
  return runs;
}

const textOf = (rows: readonly Row[]): string => rows.map(({ text }) => text).join('\n');

/** From 0 to 1: how many of the runs between blank lines have two rows, a title aside. */
export function shareOfTwos(rows: readonly Row[]): number {
  const runs = runsOf(rows, (row) => row.followsBlank);
  const counted = runs.filter((run, index) => index > 0 || run.length === 2);
  return counted.length > 1 ? shareOf(counted, (run) => run.length === 2) : 0;
}

/** Whether every other row is in another script. */
export function isAlternating(rows: readonly Row[]): boolean {
  const scripts = rows.slice(rows.length % 2).map(({ text }) => scriptOf(text));
  const repeats = scripts.every((script, index) => script && script === scripts[index % 2]);
  return rows.length > 3 && repeats && scripts[0] !== scripts[1];
}

/** Makes one row of each two lines. Blank lines tell where a pair starts, if there are any. */
export function inTwos(rows: readonly Row[]): Row[] {
  const hasTitle = rows.length % 2 === 1 && (rows[1]?.followsBlank || isAlternating(rows));
  const isTitleTight = rows.findIndex((row) => row.followsBlank) === 3;
  const runs =
    shareOfTwos(rows) >= 0.5
      ? runsOf(rows, (row, index) => row.followsBlank || (isTitleTight && index === 1))
      : runsOf(rows, (_, index) => index % 2 === Number(hasTitle));
  return runs.map((run) => ({ ...run[0], text: textOf(run), cells: run.flatMap(filled) }));
}

/** Whether a row could be more of the pair above it. */
export const mayContinue = (row: Row): boolean =>
  row.cells.length === 1 && !row.followsBlank && !row.kind;

/** Adds each line with one side to the last side of the pair above it. */
export function withLoneLinesJoined(rows: readonly Row[]): Row[] {
  return runsOf(rows, (row) => !mayContinue(row)).flatMap((run) => {
    const [first, ...more] = run;
    if (!isParted(first)) return run;
    const last = first.cells.findLastIndex(Boolean);
    const side = [first.cells[last], ...more.flatMap(filled)].join('\n');
    return { ...first, text: textOf(run), cells: first.cells.with(last, side) };
  });
}
