import type { Deal } from './deal';
import { findBoardSize, type Grid } from './sizes';

interface Area {
  width: number;
  height: number;
}

/** A card is at most this many times as long as it is broad. */
const LONGEST = 4 / 3;
/** What each gap in the last row costs, as a share of a card's area. */
const GAP_COST = 0.08;

/** As square as the count allows, which is how a deal without `columns` lies. */
export function squareColumns(pairs: number): number {
  return Math.ceil(Math.sqrt(pairs * 2));
}

/** The last row may be short. */
export function gridOf(deal: Pick<Deal, 'cards' | 'columns'>): Grid {
  const pairs = deal.cards.length / 2;
  const columns = deal.columns ?? findBoardSize(pairs)?.columns ?? squareColumns(pairs);
  return { columns, rows: Math.ceil((pairs * 2) / columns) };
}

/** About what the panel leaves of a window, beside it or above and below. */
function roomIn({ width, height }: Area): Area {
  return width / height >= 5 / 4
    ? { width: Math.min(width * 0.72, height * 1.5), height }
    : { width, height: Math.max(height - 180, 200) };
}

/** Large cards and few gaps are worth most. */
function worthOf(columns: number, pairs: number, window: Area): number {
  const count = pairs * 2;
  const room = roomIn(window);
  const rows = Math.ceil(count / columns);
  const across = room.width / columns;
  const down = room.height / rows;
  const area = Math.min(across, down * LONGEST) * Math.min(down, across * LONGEST);
  return area * (1 - GAP_COST * (columns * rows - count));
}

/** For a deal of no named size: the best of all grids. */
export function columnsFor(pairs: number, window: Area): number {
  let best = squareColumns(pairs);
  for (let columns = 2; columns <= pairs; columns++) {
    if (worthOf(columns, pairs, window) > worthOf(best, pairs, window)) best = columns;
  }
  return best;
}

/** For a named size: its rows as columns, where that suits an upright window. */
export function turnedColumns(pairs: number, window: Area): number | undefined {
  const level = findBoardSize(pairs);
  if (!level || window.width >= window.height) return undefined;
  const isBetter = worthOf(level.rows, pairs, window) > worthOf(level.columns, pairs, window);
  return isBetter ? level.rows : undefined;
}

/** Row and column as people count them: from 1, and from the side where their lines start. */
export function placeIn(position: number, columns: number): { row: number; column: number } {
  return { row: Math.floor(position / columns) + 1, column: (position % columns) + 1 };
}
