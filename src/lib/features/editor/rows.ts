// The rows of the editor's pair list, and how a pasted list is compared with them.
import { getSideText, normalizeText } from '$lib/decks/ownDeck';
import type { Pair, Side } from '$lib/decks/schema';
import type { ParsedList } from './import/read';
import { setSideText, toSideParts } from './sides';

/** A pair with an id, so that it can be found again while its text changes. */
export interface DraftRow {
  id: number;
  pair: Pair;
}

export const createRows = (pairs: readonly Pair[], firstId: number): DraftRow[] =>
  pairs.map((pair, index) => ({ id: firstId + index, pair }));

/** Returns a key of the pair's texts. A word paired with its own picture equals the word alone. */
const getTextKey = (pair: Pair): string => JSON.stringify([...new Set(pair.map(getSideText))]);

/** Returns the pairs of the list that no row has yet. */
export function findNewPairs(rows: readonly DraftRow[], { entries }: ParsedList): Pair[] {
  if (!entries.length) return [];
  const existing = new Set(rows.map(({ pair }) => getTextKey(pair)));
  return entries.map(({ pair }) => pair).filter((pair) => !existing.has(getTextKey(pair)));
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

function countPicturesAndSounds(pairs: readonly Pair[]): number {
  const sides = pairs.flat().map((side) => toSideParts(side));
  return sides.flatMap(({ picture, icon, sound }) => [picture, icon, sound]).filter(Boolean).length;
}

/**
 * Returns the pairs that would replace the rows: those of the list, where each side inherits the
 * picture and sound of an old side with the same text. `lostCount` counts those that none inherits.
 */
export function planReplacement(
  rows: readonly DraftRow[],
  { entries }: ParsedList,
): { pairs: Pair[]; lostCount: number } {
  const oldPairs = rows.map(({ pair }) => pair);
  const takeOldPair = createKeyedQueue(oldPairs, getTextKey);
  const unchanged = entries.map(({ pair }) => takeOldPair(getTextKey(pair)));
  const reused = new Set(unchanged);
  const remaining = oldPairs.filter((pair) => !reused.has(pair));
  const takeOldSide = [0, 1].map((index) => {
    const sides = remaining.map((pair) => pair[index]).filter((side) => typeof side === 'object');
    return createKeyedQueue(sides, ({ name }) => normalizeText(name));
  });

  function inheritMedia(text: string, index: number): Side {
    const key = normalizeText(text);
    return setSideText(takeOldSide[index](key) ?? takeOldSide[1 - index](key) ?? text, text);
  }

  const pairs = entries.map(({ pair }, i) => unchanged[i] ?? (pair.map(inheritMedia) as Pair));
  return { pairs, lostCount: countPicturesAndSounds(oldPairs) - countPicturesAndSounds(pairs) };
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
