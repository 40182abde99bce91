// The `equalAnswers` option allows pairs that share one side on the same board, such as
// "3 + 7 = 10" and "4 + 6 = 10". Either "10" then matches either question.
import { countOccurrences, type Candidate, type Card } from '../game/deal';

/** For each pair, the keys of its two sides. */
type SideKeys = readonly (readonly string[])[];

/** Maps each key to the indexes of the pairs that have it. */
export function groupPairsByKey(pairs: SideKeys): Map<string, number[]> {
  const pairsByKey = new Map<string, number[]>(pairs.flat().map((key) => [key, []]));
  pairs.forEach((keys, pair) => keys.forEach((key) => pairsByKey.get(key)!.push(pair)));
  return pairsByKey;
}

/**
 * For each pair that shares exactly one side with others, returns the first card with that side's
 * key among such pairs. Other pairs get undefined.
 */
export function findEqualCards(pairs: SideKeys): (Card | undefined)[] {
  const counts = countOccurrences(pairs.flat());
  const firstCards = [new Map<string, Card>(), new Map<string, Card>()];
  return pairs.map((keys, pair) => {
    const sharedSides = [0, 1].filter((side) => counts.get(keys[side])! > 1);
    if (sharedSides.length !== 1) return undefined;
    const [side] = sharedSides;
    if (!firstCards[side].has(keys[side])) firstCards[side].set(keys[side], pair * 2 + side);
    return firstCards[side].get(keys[side]);
  });
}

/**
 * A pair that shares both sides, such as "big - groß", links the pairs on its two ends, such as
 * "big - dick" and "tall - groß". Those get a common key so that they are never dealt together:
 * the board would show "big" and "groß", and this right answer would not match.
 */
export function listEqualAnswerCandidates(pairs: SideKeys): Candidate[] {
  const equalCards = findEqualCards(pairs);
  const pairsByKey = groupPairsByKey(pairs);
  return pairs.map((keys, pair) => {
    const linkingPairs = keys
      .flatMap((key) => pairsByKey.get(key)!)
      .filter((other) => equalCards[other] === undefined);
    // A side's key never contains a line break, so these keys cannot collide with one.
    const linkKeys = linkingPairs.map((other) => `\n${other}`);
    return { pair, keys: [...new Set([...keys, ...linkKeys])], copyOf: equalCards[pair] };
  });
}
