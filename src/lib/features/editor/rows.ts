// The rows of the editor's pair list, and how a pasted list is compared with them.
import { getSideText, normalizeSpacing } from '$lib/decks/ownDeck';
import type { Pair } from '$lib/decks/schema';
import type { ParsedList } from './import/read';

/** A pair with an id, so that it can be found again while its text changes. */
export interface DraftRow {
  id: number;
  pair: Pair;
}

export const createRows = (pairs: readonly Pair[], firstId: number): DraftRow[] =>
  pairs.map((pair, index) => ({ id: firstId + index, pair }));

/** Returns the pair's distinct texts. A word that is paired with its own picture has only one. */
export const listWords = (pair: Pair): string[] =>
  [...new Set(pair.map(getSideText).map(normalizeSpacing))].filter(Boolean);

/** Two pairs have the same key if they have the same texts, in either order. */
export const getUnorderedKey = (pair: Pair): string => listWords(pair).sort().join('\n');

/** Returns the pairs of the list that no row has yet. */
export function findNewPairs(rows: readonly DraftRow[], { entries }: ParsedList): Pair[] {
  if (!entries.length) return [];
  const existing = new Set(rows.map(({ pair }) => getUnorderedKey(pair)));
  return entries.map(({ pair }) => pair).filter((pair) => !existing.has(getUnorderedKey(pair)));
}

/** Returns a function that removes and returns the first remaining item with a given key. */
export function createKeyedQueue<Item>(
  items: readonly Item[],
  getKey: (item: Item) => string,
): (key: string) => Item | undefined {
  const queues = new Map<string, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    if (!queues.has(key)) queues.set(key, []);
    queues.get(key)!.push(item);
  }
  return (key) => queues.get(key)?.shift();
}

/** Everything that is needed to render one row. */
export interface RenderedRow extends DraftRow {
  number: number;
  /** The index of another pair that has the same side as this one. */
  clashIndex: number | undefined;
  /** True if the row gets a dashed border, because it is only a preview of the pasted list. */
  isPreview: boolean;
  isTabStop: boolean;
  /** The index of the side whose text is being edited inline. */
  openSideIndex: number | undefined;
}

const BLOCK_LENGTH = 20;

const isShallowEqual = (a: RenderedRow, b: RenderedRow): boolean =>
  (Object.keys(a) as (keyof RenderedRow)[]).every((key) => a[key] === b[key]);

/**
 * Keeps typing as fast with 500 rows as with 20. An unchanged row reuses its previous object, so
 * Svelte skips it, and the rows are grouped into blocks, so the browser repaints only one block.
 */
export function groupIntoBlocks(
  rows: readonly RenderedRow[],
  previousBlocks: ReadonlyMap<number, RenderedRow[]>,
): Map<number, RenderedRow[]> {
  const blocks = new Map<number, RenderedRow[]>();
  for (const row of rows) {
    const key = Math.floor(row.id / BLOCK_LENGTH);
    const previous = previousBlocks.get(key)?.find(({ id }) => id === row.id);
    if (!blocks.has(key)) blocks.set(key, []);
    blocks.get(key)!.push(previous && isShallowEqual(previous, row) ? previous : row);
  }
  return blocks;
}
