// Each row of a table gives pairs, or is left out for a reason.
import { isTooLong } from '$lib/decks/model';
import type { ListOptions } from './options';
import { filled, isParted, type Row } from './rows';
import type { Table } from './table';

export interface Entry {
  line: number;
  /** Its place in its row, from 0. */
  block: number;
  pair: [string] | [string, string];
}

export interface LineProblem extends Pick<Row, 'line' | 'text'> {
  fault: 'oneSide' | 'manySides' | 'longSide' | 'openQuote';
}

export interface ReadRow extends Row {
  entries: Entry[];
  leftOut?: 'title' | 'heading' | 'unticked' | LineProblem['fault'];
}

/** The sides of each pair in a row, or none where a table beside the others has ended. */
function sidesOf(
  row: Row,
  { columns, blockWidth, width }: Table,
  options: ListOptions,
): string[][] {
  if (options.layout === 'words') return filled(row).map((word) => [word]);
  if (options.layout !== 'sideBySide') {
    const sides = columns.map((column) => row.cells[column]).filter(Boolean);
    return [sides.length ? sides : filled(row).slice(0, 1)];
  }
  return Array.from({ length: Math.ceil(width / blockWidth) }, (_, block) =>
    columns.map((column) => row.cells[block * blockWidth + (column % blockWidth)]).filter(Boolean),
  );
}

export function readRows(table: Table, options: ListOptions): ReadRow[] {
  const { rows, title, heading, mostCells } = table;
  const { loneLines, layout = 'onePair' } = options;
  const toggled = new Map(options.toggled);
  const areSingle =
    layout === 'words' || (loneLines ? loneLines === 'single' : !rows.some(isParted));

  function reasonOf(row: Row, pairs: string[][]): ReadRow['leftOut'] {
    if (row.kind === 'openQuote') return row.kind;
    const isTicked = toggled.get(row.text);
    if (isTicked === false) return 'unticked';
    if (!isTicked) {
      if (row.line === title?.line) return 'title';
      if (row.kind === 'section' || (heading && row.kind)) return 'heading';
      if (heading && row.line < heading.line) return 'heading';
      if (heading && filled(row).join() === filled(heading).join()) return 'heading';
      if (layout === 'onePair' && row.cells.findLastIndex(Boolean) >= mostCells) return 'manySides';
      const mayBeAlone = areSingle || (row === rows[0] && options.hasTitle === false);
      if (!mayBeAlone && pairs.some((sides) => sides.length === 1)) return 'oneSide';
    }
    if (pairs.flat().some((side) => isTooLong(side))) return 'longSide';
  }

  return rows.map((row) => {
    const pairs = sidesOf(row, table, options);
    const leftOut = reasonOf(row, pairs);
    // Half a pair in one table is no reason to lose the pair beside it.
    const least = leftOut ? 2 : 1;
    const taken = !leftOut || leftOut === 'oneSide' ? pairs : [];
    const entries = taken.flatMap((pair, block) =>
      pair.length < least ? [] : { line: row.line, block, pair: pair as Entry['pair'] },
    );
    return { ...row, entries, leftOut };
  });
}

/** The options after a tap on a row's tick. A second tap takes the choice back. */
export function withRowToggled(options: ListOptions, { text, leftOut }: ReadRow): ListOptions {
  const toggled = new Map(options.toggled);
  if (!toggled.delete(text)) toggled.set(text, Boolean(leftOut));
  return { ...options, toggled: [...toggled] };
}
