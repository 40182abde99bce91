// A card's position is its index in the deal, and never changes. Its place is the cell of the grid
// that shows it. The two differ only in a deal with swaps.
import { listMisses, type GameLog } from './log';
import { isMatch } from './matching';

/**
 * Returns the place of each card, by position. The two cards of a miss trade places only after they
 * have turned back, so a miss that is still in `faceUp` is left out.
 */
export function getPlaces({
  deal,
  entries,
  faceUp = [],
}: GameLog & { faceUp?: number[] }): number[] {
  const places = [...deal.cards.keys()];
  if (!deal.hasSwaps) return places;
  const misses = listMisses({ deal, entries });
  if (faceUp.length === 2 && !isMatch(deal, faceUp[0], faceUp[1])) misses.pop();
  for (const { first, second } of misses) {
    [places[first], places[second]] = [places[second], places[first]];
  }
  return places;
}
