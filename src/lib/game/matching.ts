// Decides which cards match. Several pairs can have the same answer, as 2+3 and 1+4 do. Their
// answer cards are called copies, and each of those questions matches any of the copies.
import { getPair, getSide, type Card, type Deal } from './deal';

/** Returns the first of the copies that this card's pair has one of, if any. */
function findFirstCopy({ cards, copies }: Deal, position: number): Card | undefined {
  return copies?.find((set) => set.some((card) => getPair(card) === getPair(cards[position])))?.[0];
}

/** Returns the card that this one counts as: pairs that share an answer all count as the first. */
export function getCanonicalCard(deal: Deal, position: number): Card {
  const card = deal.cards[position];
  return getPair(findFirstCopy(deal, position) ?? card) * 2 + getSide(card);
}

/** Whether two results of `getCanonicalCard` are the two sides of one pair. */
export const areTwins = (card: Card, other: Card): boolean => card === (other ^ 1);

export function isMatch(deal: Deal, first: number, second: number): boolean {
  return areTwins(getCanonicalCard(deal, first), getCanonicalCard(deal, second));
}

/** Returns the positions of all cards that match this one, whether found or not. */
export function findTwins(deal: Deal, position: number): number[] {
  return [...deal.cards.keys()].filter((other) => isMatch(deal, position, other));
}

/** Whether the card is a copy, and so could belong to any of several pairs. */
export function isCopy(deal: Deal, position: number): boolean {
  const copy = findFirstCopy(deal, position);
  return copy !== undefined && getSide(copy) === getSide(deal.cards[position]);
}

/** Whether the card is its pair's second side. Undefined on a board without equal answers. */
export function isAnswer({ cards, copies }: Deal, position: number): boolean | undefined {
  return copies && getSide(cards[position]) === 1;
}

/**
 * Returns the pair that a move was about: the first card's, or the second card's if the first is a
 * copy. It is always defined for a match, and can be undefined for a miss.
 */
export function getAskedPair(deal: Deal, first: number, second: number): number | undefined {
  if (!isCopy(deal, first)) return getPair(deal.cards[first]);
  const isAnswered = !isCopy(deal, second) && isAnswer(deal, first) !== isAnswer(deal, second);
  return isAnswered ? getPair(deal.cards[second]) : undefined;
}
