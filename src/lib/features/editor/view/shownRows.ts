import type { Row } from '../rows';

/** All that a row draws. */
export interface ShownRow extends Row {
  number: number;
  /** The index of a pair that shares a side with this one. */
  clash: number | undefined;
  /** It is only previewed, among rows that the deck has. */
  isNew: boolean;
  isTabStop: boolean;
  /** The side whose words are being edited in place. */
  openSide: number | undefined;
}

const BLOCK_LENGTH = 20;

const looksSame = (a: ShownRow, b: ShownRow): boolean =>
  (Object.keys(a) as (keyof ShownRow)[]).every((key) => a[key] === b[key]);

/**
 * A key must not cost more at 500 rows than at 20. So a row that looks as it did stays the same
 * object, which Svelte skips, and rows lie in blocks, which the browser paints apart.
 */
export function inBlocks(
  rows: readonly ShownRow[],
  earlier: ReadonlyMap<number, ShownRow[]>,
): Map<number, ShownRow[]> {
  const blocks = new Map<number, ShownRow[]>();
  for (const row of rows) {
    const key = Math.floor(row.id / BLOCK_LENGTH);
    const old = earlier.get(key)?.find(({ id }) => id === row.id);
    if (!blocks.has(key)) blocks.set(key, []);
    blocks.get(key)!.push(old && looksSame(old, row) ? old : row);
  }
  return blocks;
}
