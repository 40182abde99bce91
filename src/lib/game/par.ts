import { pairCount } from './deal';
import { flipsOf, type GameLog } from './log';
import { isMatch } from './matching';

/** The moves that a perfect memory needs, turning new cards in the player's own order. */
export function parOf(log: GameLog): number {
  const newCards = [...new Set(flipsOf(log))];
  const waiting = new Set<number>();
  const takesTwin = (position: number): boolean =>
    [...waiting].some((other) => isMatch(log.deal, position, other) && waiting.delete(other));
  let misses = 0;
  for (let next = 0; next < newCards.length;) {
    const first = newCards[next++];
    if (takesTwin(first)) continue;
    const second = newCards[next++];
    if (isMatch(log.deal, first, second)) continue;
    misses++;
    waiting.add(first);
    if (!takesTwin(second)) waiting.add(second);
  }
  return pairCount(log.deal) + misses;
}
