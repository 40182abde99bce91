/** As on a die. */
const DICE = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3]];

/** The corner of each thing, in drawings. Above six they lie in fives, as children learn to count. */
export function heapPlaces(count: number): [x: number, y: number][] {
  const dice = DICE[count - 1];
  if (!dice) {
    // The first ten stand apart.
    return Array.from({ length: count }, (_, at) => [
      at % 5,
      Math.floor(at / 5) + (at < 10 ? 0 : 0.25),
    ]);
  }
  const step = count === 5 ? 2 : 1;
  const widest = Math.max(...dice);
  return dice.flatMap((length, y) =>
    Array.from({ length }, (_, at): [number, number] => [(at + (widest - length) / 2) * step, y]),
  );
}
