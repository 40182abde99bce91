import { pairOf, tally, type Deal } from '../game/deal';
import { MIN_PAIRS } from '../game/sizes';
import type { JudgedMove } from './verdicts';

const MOST_TO_PRACTISE = 8;

export interface SlippedPair {
  pair: number;
  slips: number;
}

/** The pairs that were forgotten most, worst first. */
export function slippedPairs(moves: readonly JudgedMove[]): SlippedPair[] {
  return [...tally(moves.flatMap(({ slipped }) => slipped ?? []))]
    .map(([pair, count]) => ({ pair, slips: count }))
    .sort((a, b) => b.slips - a.slips)
    .slice(0, MOST_TO_PRACTISE);
}

/** The slipped pairs, topped up from the same deal where one alone makes no game. */
export function practicePairs({ cards }: Deal, slipped: readonly SlippedPair[]): number[] {
  const pairs = new Set([...slipped.map(({ pair }) => pair), ...cards.map(pairOf)]);
  return [...pairs].slice(0, Math.max(MIN_PAIRS, slipped.length));
}
