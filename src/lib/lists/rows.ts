import type { Line } from './lines';
import { scriptOf } from './scripts';
import type { Cutter } from './separators';
import { commonest, shareOf } from './tally';

export interface Row {
  /** From 1. */
  line: number;
  /** More than one where a cell holds a line break, or each side has a line. */
  lineCount: number;
  /** Of its first line, without bullet or number. */
  text: string;
  followsBlank: boolean;
  /** Undefined where a quote is never closed. */
  cells: string[] | undefined;
}

const MOST_LINES_IN_A_CELL = 10;

export const filled = ({ cells = [] }: Row): string[] => cells.filter(Boolean);
export const isParted = (row: Row): boolean => filled(row).length > 1;

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/** Line by line, so that one stray quote cannot swallow the rest of the list. */
function rowAt({ number, text, followsBlank }: Line, all: readonly string[], cut: Cutter): Row {
  const row = { line: number, lineCount: 1, text, followsBlank, cells: cut(text, true) };
  if (row.cells) return row;
  const parts = cut(text, false)!;
  // Quotes that pair up but do not enclose a cell are part of its text.
  if (!hasOpenQuote(text)) return { ...row, cells: parts };
  const below = all.slice(number, number + MOST_LINES_IN_A_CELL - 1);
  const closing = below.findIndex(hasOpenQuote) + 1;
  for (let more = closing; more > 0 && more <= Math.min(closing + 2, below.length); more++) {
    const cells = cut([text, ...below.slice(0, more)].join('\n'), true);
    if (cells) return { ...row, lineCount: more + 1, cells };
  }
  return { ...row, cells: parts.some((part) => /^"[^"]*$/.test(part)) ? undefined : parts };
}

/** `all` are the lines as typed, blank ones too, for the cells that run over several. */
export function rowsOf(lines: readonly Line[], all: readonly string[], cut: Cutter): Row[] {
  const rows: Row[] = [];
  let next = 0;
  for (const line of lines) {
    if (line.number < next) continue;
    const row = rowAt(line, all, cut);
    if (!row.cells || row.cells.some(Boolean)) rows.push(row);
    next = row.line + row.lineCount;
  }
  return rows;
}

function merged(rows: readonly Row[], cells: string[]): Row {
  const last = rows[rows.length - 1];
  return { ...rows[0], lineCount: last.line + last.lineCount - rows[0].line, cells };
}

/** The runs of rows between blank lines. */
export function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    if (row.followsBlank || !blocks.length) blocks.push([]);
    blocks[blocks.length - 1].push(row);
  }
  return blocks;
}

/** Whether every other row is in another script. */
export function isAlternating(rows: readonly Row[]): boolean {
  if (rows.length < 4) return false;
  const scripts = rows.slice(rows.length % 2).map(({ text }) => scriptOf(text));
  const [front, back] = scripts;
  return (
    front !== back &&
    Boolean(front && back) &&
    scripts.every((script, index) => script === (index % 2 ? back : front))
  );
}

/** Makes one row of each two lines. Blank lines tell where a pair starts, if there are any. */
export function inTwos(rows: readonly Row[]): Row[] {
  let blocks = blocksOf(rows);
  if (
    commonest(blocks.map(({ length }) => length)) === 2 ||
    shareOf(blocks, ({ length }) => length === 2) >= 0.5
  ) {
    // A title may stand right above the first pair.
    if (blocks[0].length === 3)
      blocks = [blocks[0].slice(0, 1), blocks[0].slice(1), ...blocks.slice(1)];
  } else {
    const start = Number(rows.length % 2 === 1 && (rows[1]?.followsBlank || isAlternating(rows)));
    blocks = start ? [[rows[0]]] : [];
    for (let index = start; index < rows.length; index += 2)
      blocks.push(rows.slice(index, index + 2));
  }
  return blocks.map((block) =>
    merged(
      block,
      block.map((row) => filled(row)[0] ?? row.text.trim()),
    ),
  );
}

/** Whether a row could be more of the pair above it. */
export const mayContinue = (row: Row): boolean => row.cells?.length === 1 && !row.followsBlank;

/** Adds each line with one side to the last side of the pair above it. */
export function withLoneLinesJoined(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    if (!above || !mayContinue(row) || !isParted(above)) joined.push(row);
    else {
      const last = above.cells!.findLastIndex(Boolean);
      const cells = above.cells!.with(last, `${above.cells![last]}\n${row.cells![0]}`);
      joined[joined.length - 1] = merged([above, row], cells);
    }
  }
  return joined;
}
