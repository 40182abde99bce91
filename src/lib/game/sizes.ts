export const SIZES = [
  '2x2',
  '3x2',
  '4x2',
  '4x3',
  '4x4',
  '5x4',
  '6x4',
  '6x5',
  '6x6',
  '8x8',
] as const;
export type Size = (typeof SIZES)[number];

/** A grid, or every pair of an own deck. */
export type SizeChoice = Size | 'whole';

export interface Grid {
  columns: number;
  rows: number;
}

export interface BoardSize extends Grid {
  size: Size;
  pairs: number;
}

export const BOARD_SIZES: readonly BoardSize[] = SIZES.map((size) => {
  const [columns, rows] = size.split('x').map(Number);
  return { size, columns, rows, pairs: (columns * rows) / 2 };
});

/** The six of the menu, with the most moves that still earn three stars, and two. */
export const DIFFICULTIES = [
  { size: '2x2', pairs: 2, threeStars: 3, twoStars: 4 },
  { size: '4x3', pairs: 6, threeStars: 11, twoStars: 14 },
  { size: '4x4', pairs: 8, threeStars: 15, twoStars: 22 },
  { size: '5x4', pairs: 10, threeStars: 21, twoStars: 32 },
  { size: '6x6', pairs: 18, threeStars: 55, twoStars: 90 },
  { size: '8x8', pairs: 32, threeStars: 150, twoStars: 260 },
] as const;

export function difficultyWith(pairs: number): (typeof DIFFICULTIES)[number] | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty.pairs === pairs);
}

export const DEFAULT_SIZE: Size = '4x4';
export const MIN_PAIRS = 2;
export const MAX_PAIRS = 32;

export function getBoardSize(size: Size): BoardSize {
  return BOARD_SIZES[SIZES.indexOf(size)];
}

export function findBoardSize(pairs: number): BoardSize | undefined {
  return BOARD_SIZES.find((level) => level.pairs === pairs);
}

export function sizeWith(pairs: number): SizeChoice {
  return findBoardSize(pairs)?.size ?? 'whole';
}

/** The levels that a deck of `capacity` pairs fills. */
export function listBoardSizesUpTo(capacity: number): BoardSize[] {
  return BOARD_SIZES.filter((level) => level.pairs <= capacity);
}

export function gridLabel({ columns, rows }: Grid): string {
  return `${columns}×${rows}`;
}
