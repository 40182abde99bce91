import type { Pair } from '../decks/model';
import type { Fields } from './draftFormat';

/** A pair that was taken out, and can be put back. */
export interface Removal {
  index: number;
  pair: Pair;
  /** The draft with the pair still in it. */
  before: Fields;
}

export interface Row {
  pair: Pair;
  /** Among the pairs; for a gap, among the removals. */
  index: number;
  /** Of the gaps that removed pairs leave, only the latest can be undone. */
  gap?: 'latest' | 'earlier';
  /** The index of a pair that shares a side with this one. */
  clash?: number;
  isTabStop?: boolean;
}

const BLOCK_LENGTH = 20;

/** The rows as they stood before the removals, so that none moves under a finger. */
export function withGaps(pairRows: readonly Row[], removals: readonly Removal[]): Row[] {
  const places = Array.from({ length: pairRows.length + removals.length }, (_, place) => place);
  const rows: Row[] = [];
  removals.forEach(({ index, pair }, at) => {
    const gap = at === removals.length - 1 ? 'latest' : 'earlier';
    rows[places.splice(index, 1)[0]] = { pair, index: at, gap };
  });
  places.forEach((place, index) => (rows[place] = pairRows[index]));
  return rows;
}

const looksSame = (a: Row, b: Row): boolean =>
  a.index === b.index &&
  a.gap === b.gap &&
  a.clash === b.clash &&
  a.isTabStop === b.isTabStop &&
  a.pair[0] === b.pair[0] &&
  a.pair[1] === b.pair[1];

/**
 * Every key reads the whole list anew. A row or block that looks as it did stays the same object,
 * so that only what has changed is drawn again.
 */
export function inBlocks(rows: readonly Row[], earlier: readonly Row[][]): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / BLOCK_LENGTH) }, (_, number) => {
    const old = earlier[number] ?? [];
    const block = rows
      .slice(number * BLOCK_LENGTH, (number + 1) * BLOCK_LENGTH)
      .map((row, at) => (old[at] && looksSame(old[at], row) ? old[at] : row));
    return block.length === old.length && block.every((row, at) => row === old[at]) ? old : block;
  });
}
