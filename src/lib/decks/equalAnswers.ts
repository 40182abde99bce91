// Which pairs of a deck share an answer. Each pair is given as the keys of its two sides.
import { tally, type Candidate, type Card } from '../game/deal';

type Sides = readonly (readonly string[])[];

/** By key, the pairs that have it. */
export function holdersOf(pairs: Sides): Map<string, number[]> {
  const holders = new Map<string, number[]>(pairs.flat().map((key) => [key, []]));
  pairs.forEach((keys, pair) => keys.forEach((key) => holders.get(key)!.push(pair)));
  return holders;
}

/** For each pair that shares just one side, the first card of such a pair that equals that side. */
export function copyOfEach(pairs: Sides): (Card | undefined)[] {
  const uses = tally(pairs.flat());
  const firsts = [new Map<string, Card>(), new Map<string, Card>()];
  return pairs.map((keys, pair) => {
    const shared = [0, 1].filter((side) => uses.get(keys[side])! > 1);
    if (shared.length !== 1) return undefined;
    const [side] = shared;
    if (!firsts[side].has(keys[side])) firsts[side].set(keys[side], pair * 2 + side);
    return firsts[side].get(keys[side]);
  });
}

/**
 * A pair that shares both sides chains others. They are kept apart from it, and from those at its
 * other end: beside `big - dick` and `tall - groß`, the right answer `big - groß` would be no match.
 */
export function withEqualAnswers(pairs: Sides): Candidate[] {
  const copies = copyOfEach(pairs);
  const holders = holdersOf(pairs);
  return pairs.map((keys, pair) => {
    const sharers = keys.flatMap((key) => holders.get(key)!);
    const chains = sharers.filter((other) => copies[other] === undefined);
    // No side's key holds a line break.
    const links = chains.map((chain) => `\n${chain}`);
    return { pair, keys: [...new Set([...keys, ...links])], copyOf: copies[pair] };
  });
}
