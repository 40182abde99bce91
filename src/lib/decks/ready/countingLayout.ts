// Arranges the pictures of a counting card, which shows several copies of one picture, in rows.

/** The row lengths for 1 to 8. They follow a die, and are at most three wide to fit a phone. */
const PATTERNS = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [2, 2, 2], [2, 3, 2], [3, 2, 3]];

/** Above twelve pictures, a fourth column keeps each one larger than a fifth row would. */
function listRowLengths(count: number): number[] {
  const columns = count <= 12 ? 3 : 4;
  const rows = [...Array(Math.ceil(count / columns)).keys()];
  return PATTERNS[count - 1] ?? rows.map((row) => Math.min(columns, count - row * columns));
}

/** Returns the top left corner of each picture. The unit is the size of one picture. */
export function getCountingCoordinates(count: number): [x: number, y: number][] {
  const rowLengths = listRowLengths(count);
  const step = count === 5 ? 2 : 1;
  const widest = Math.max(...rowLengths);
  return rowLengths.flatMap((length, y) =>
    Array.from({ length }, (_, x): [number, number] => [(x + (widest - length) / 2) * step, y]),
  );
}

/** Returns rows of emoji, because a user's deck has no counting faces. */
export function formatCountingAsText(icon: string, count: number): string {
  const emoji = String.fromCodePoint(parseInt(icon, 16));
  return listRowLengths(count)
    .map((length) => emoji.repeat(length))
    .join('\n');
}
