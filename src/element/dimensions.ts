import type { Dimension } from './types';

export const BOARD_SIZES: readonly Dimension[] = Object.freeze([2, 4, 6, 8]);
export const DEFAULT_DIMENSION: Dimension = 4;

export const pairsAt = (dimension: number): number => dimension ** 2 / 2;

/** Undefined for a value that is not on offer. */
export function parseDimension(attribute: string | null): Dimension | undefined {
  if (attribute === null) return DEFAULT_DIMENSION;
  return BOARD_SIZES.find((size) => String(size) === attribute.trim());
}

export function dimensionsFor(pairs: number): Dimension[] {
  return BOARD_SIZES.filter((size) => pairsAt(size) <= pairs);
}
