import { pairCount, pairOf } from '../game/deal';
import { flipsOf, type GameLog } from '../game/log';

/** The moves that a perfect memory needs, turning new cards in the player's own order. */
export function parOf(log: GameLog): number {
  const newCards = [...new Set(flipsOf(log))].map((position) => pairOf(log.deal.cards[position]));
  const seen = new Set<number>();
  let misses = 0;
  for (let next = 0; next < newCards.length;) {
    const first = newCards[next++];
    if (seen.has(first)) continue;
    const second = newCards[next++];
    if (second !== first) misses++;
    seen.add(first).add(second);
  }
  return pairCount(log.deal) + misses;
}
