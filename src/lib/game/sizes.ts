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

/** "whole" asks for every pair of the deck. */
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

/** The six sizes in the menu, each with the most moves that still earn three and two stars. */
export const DIFFICULTIES = [
  { size: '2x2', pairs: 2, threeStars: 3, twoStars: 4 },
  { size: '4x3', pairs: 6, threeStars: 11, twoStars: 14 },
  { size: '4x4', pairs: 8, threeStars: 15, twoStars: 22 },
  { size: '5x4', pairs: 10, threeStars: 21, twoStars: 32 },
  { size: '6x6', pairs: 18, threeStars: 55, twoStars: 90 },
  { size: '8x8', pairs: 32, threeStars: 150, twoStars: 260 },
] as const;

export function findDifficulty(pairs: number): (typeof DIFFICULTIES)[number] | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty.pairs === pairs);
}

export const DEFAULT_SIZE: Size = '4x4';
export const MIN_PAIRS = 2;
export const MAX_PAIRS = 32;

export function getBoardSize(size: Size): BoardSize {
  return BOARD_SIZES[SIZES.indexOf(size)];
}

export function findBoardSize(pairs: number): BoardSize | undefined {
  return BOARD_SIZES.find((boardSize) => boardSize.pairs === pairs);
}

export function getSizeChoice(pairs: number): SizeChoice {
  return findBoardSize(pairs)?.size ?? 'whole';
}

/** Returns the board sizes that a deck of `capacity` pairs can fill. */
export function listBoardSizesUpTo(capacity: number): BoardSize[] {
  return BOARD_SIZES.filter((boardSize) => boardSize.pairs <= capacity);
}

export function formatGrid({ columns, rows }: Grid): string {
  return `${columns}×${rows}`;
}

interface Area {
  width: number;
  height: number;
}

/** A card's long side is at most this many times its short side. */
const MAX_ASPECT_RATIO = 4 / 3;
/** Each empty cell in the last row lowers a grid's rating by this fraction. */
const GAP_COST = 0.08;

/** Returns the number of columns that makes the grid as square as possible. */
export function getSquareColumns(pairs: number): number {
  return Math.ceil(Math.sqrt(pairs * 2));
}

/** Returns the grid of a deal. Its last row may be incomplete. */
export function getGrid(deal: { cards: number[]; columns?: number }): Grid {
  const pairs = deal.cards.length / 2;
  const columns = deal.columns ?? findBoardSize(pairs)?.columns ?? getSquareColumns(pairs);
  return { columns, rows: Math.ceil((pairs * 2) / columns) };
}

/** Estimates the area that is left for the board beside or between the controls. */
function estimateBoardArea({ width, height }: Area): Area {
  return width / height >= 5 / 4
    ? { width: Math.min(width * 0.72, height * 1.5), height }
    : { width, height: Math.max(height - 180, 200) };
}

/** Rates a grid higher the larger its cards and the fewer its empty cells. */
function rateGrid(columns: number, pairs: number, window: Area): number {
  const count = pairs * 2;
  const space = estimateBoardArea(window);
  const rows = Math.ceil(count / columns);
  const cellWidth = space.width / columns;
  const cellHeight = space.height / rows;
  const area =
    Math.min(cellWidth, cellHeight * MAX_ASPECT_RATIO) *
    Math.min(cellHeight, cellWidth * MAX_ASPECT_RATIO);
  return area * (1 - GAP_COST * (columns * rows - count));
}

/** Returns the columns that suit the window best, for a deal that has none of the fixed sizes. */
export function chooseColumns(pairs: number, window: Area): number {
  let best = getSquareColumns(pairs);
  for (let columns = 2; columns <= pairs; columns++) {
    if (rateGrid(columns, pairs, window) > rateGrid(best, pairs, window)) best = columns;
  }
  return best;
}

/** Returns the columns of a fixed size turned on its side, if that suits a portrait window. */
export function choosePortraitColumns(pairs: number, window: Area): number | undefined {
  const boardSize = findBoardSize(pairs);
  if (!boardSize || window.width >= window.height) return undefined;
  const isBetter =
    rateGrid(boardSize.rows, pairs, window) > rateGrid(boardSize.columns, pairs, window);
  return isBetter ? boardSize.rows : undefined;
}

/** Rows and columns count from 1. In a right-to-left language, column 1 is on the right. */
export function getRowAndColumn(
  position: number,
  columns: number,
): { row: number; column: number } {
  return { row: Math.floor(position / columns) + 1, column: (position % columns) + 1 };
}
