/** As on a die, and then no more than three across: a phone's card is upright. */
const PATTERNS = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [2, 2, 2], [2, 3, 2], [3, 2, 3]];

/** How many things lie in each row. Beyond twelve, a fourth column keeps them larger. */
function rowsOf(count: number): number[] {
  const across = count <= 12 ? 3 : 4;
  const rows = [...Array(Math.ceil(count / across)).keys()];
  return PATTERNS[count - 1] ?? rows.map((row) => Math.min(across, count - row * across));
}

/** The corner of each thing, in drawings. */
export function heapPlaces(count: number): [x: number, y: number][] {
  const rows = rowsOf(count);
  const step = count === 5 ? 2 : 1;
  const widest = Math.max(...rows);
  return rows.flatMap((length, y) =>
    Array.from({ length }, (_, at): [number, number] => [(at + (widest - length) / 2) * step, y]),
  );
}

/** As text, which an own deck can hold. */
export function typedHeap(icon: string, count: number): string {
  const emoji = String.fromCodePoint(parseInt(icon, 16));
  return rowsOf(count)
    .map((length) => emoji.repeat(length))
    .join('\n');
}
