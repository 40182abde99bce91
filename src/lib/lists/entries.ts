import { clipped, isTooLong } from '../decks/model';
import type { LineProblem } from './options';
import type { Row } from './rows';

export interface ListEntry extends Pick<Row, 'line' | 'lineCount'> {
  pair: [string] | [string, string];
}

export interface Entries {
  entries: ListEntry[];
  problems: LineProblem[];
}

export interface SidedRow {
  row: Row;
  sides: string[];
  mayBeAlone: boolean;
}

/** Of a line in a problem, which a draft may store. */
const QUOTED_LENGTH = 500;

export function problemAt(fault: LineProblem['fault'], line: number, text: string): LineProblem {
  return { fault, line, text: clipped(text.trim(), QUOTED_LENGTH) };
}

function faultOf({ row, sides, mayBeAlone }: SidedRow): LineProblem['fault'] | undefined {
  if (!row.cells) return 'openQuote';
  if (sides.length > 2) return 'manySides';
  if (sides.length < (mayBeAlone ? 1 : 2)) return 'oneSide';
  if (sides.some((side) => isTooLong(side))) return 'longSide';
}

/** Each row gives a pair or a problem. `all` are the lines as typed. */
export function entriesOf(rows: readonly SidedRow[], all: readonly string[]): Entries {
  const entries: ListEntry[] = [];
  const problems: LineProblem[] = [];
  for (const sided of rows) {
    const { line, lineCount } = sided.row;
    const fault = faultOf(sided);
    if (!fault) entries.push({ line, lineCount, pair: sided.sides as ListEntry['pair'] });
    else problems.push(problemAt(fault, line, all.slice(line - 1, line - 1 + lineCount).join(' ')));
  }
  return { entries, problems };
}
