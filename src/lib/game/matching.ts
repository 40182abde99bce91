// Which cards match. Where pairs share an answer, a question matches any copy of it.
import { pairOf, sideOf, type Card, type Deal } from './deal';

/** The first of the copies that this card or its twin is one of. */
function firstCopy({ cards, copies }: Deal, position: number): Card | undefined {
  return copies?.find((set) => set.some((card) => pairOf(card) === pairOf(cards[position])))?.[0];
}

/** The card that this one counts as: all pairs that share an answer play as the first of them. */
export function playsAs(deal: Deal, position: number): Card {
  const card = deal.cards[position];
  return pairOf(firstCopy(deal, position) ?? card) * 2 + sideOf(card);
}

/** Takes two results of `playsAs`. */
export const areTwins = (card: Card, other: Card): boolean => card === (other ^ 1);

export function isMatch(deal: Deal, first: number, second: number): boolean {
  return areTwins(playsAs(deal, first), playsAs(deal, second));
}

/** The positions of all cards that match this one, found or not. */
export function twinsOf(deal: Deal, position: number): number[] {
  return [...deal.cards.keys()].filter((other) => isMatch(deal, position, other));
}

/** A copy could belong to any of several pairs, so it says nothing about one of them. */
export function isCopy(deal: Deal, position: number): boolean {
  const copy = firstCopy(deal, position);
  return copy !== undefined && sideOf(copy) === sideOf(deal.cards[position]);
}

/** Undefined on a board without equal answers, where the sides need not be told apart. */
export function isAnswer({ cards, copies }: Deal, position: number): boolean | undefined {
  return copies && sideOf(cards[position]) === 1;
}

/** The pair that two cards are about: that of the first, unless it is a copy. A match has one. */
export function pairAsked(deal: Deal, first: number, second: number): number | undefined {
  if (!isCopy(deal, first)) return pairOf(deal.cards[first]);
  const isAnswered = !isCopy(deal, second) && isAnswer(deal, first) !== isAnswer(deal, second);
  return isAnswered ? pairOf(deal.cards[second]) : undefined;
}
