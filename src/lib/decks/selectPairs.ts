// Selects pairs that can be on one board together. Two pairs clash if a card of one could be
// mistaken for a card of the other.
import { dealCards, getAnswerGroup, getCapacity, getPair, type Candidate } from '../game/deal';
import { MAX_PAIRS, MIN_PAIRS } from '../game/sizes';
import type { Deck } from './deck';

/** Adds `offered` pairs to `start` in order, up to `size`, and skips those that clash. */
export function fillSelection(start: Candidate[], offered: Candidate[], size: number): Candidate[] {
  const selected = [...start];
  for (const candidate of offered) {
    if (selected.length >= size) break;
    if (selected.includes(candidate)) continue;
    if (getCapacity([...selected, candidate]) > selected.length) selected.push(candidate);
  }
  return selected;
}

/** The fallback for when the preferred pairs clash with too many others to fill the board. */
export function selectRandomPairs({ candidates }: Deck, size: number, seed: string): Candidate[] {
  const dealt = new Set(dealCards(candidates, size, seed).map(getPair));
  return candidates.filter(({ pair }) => dealt.has(pair));
}

/**
 * Returns those of the `listed` pairs that fit on one board. Adds `fillers` only until the board
 * has two different answers, so that the player has a choice.
 */
export function selectPracticePairs(
  deck: Deck,
  listed: number[],
  fillers = deck.candidates,
): number[] {
  const wanted = listed.flatMap((index) => deck.candidates.filter(({ pair }) => pair === index));
  const fitting = fillSelection([], wanted, MAX_PAIRS);
  const answerGroups = new Set(fitting.map(getAnswerGroup));
  const otherAnswers = fillers.filter((filler) => !answerGroups.has(getAnswerGroup(filler)));
  const size = Math.min(fitting.length + MIN_PAIRS - answerGroups.size, MAX_PAIRS);
  const filled = fillSelection(fillSelection(fitting, otherAnswers, size), fillers, MIN_PAIRS);
  const selected = filled.length < MIN_PAIRS ? selectRandomPairs(deck, MIN_PAIRS, '') : filled;
  return selected.map(({ pair }) => pair);
}
