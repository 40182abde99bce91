import { pairOf } from '../game/deal';
import { movesOf, type GameLog } from '../game/log';
import { judge } from './verdicts';

/** With the cards open, a miss confuses two pairs. Otherwise only a slip says anything. */
function blamedPositions(log: GameLog): number[] {
  if (log.deal.look !== 'open') {
    return judge(log).flatMap(({ forgotten }) => forgotten?.position ?? []);
  }
  return movesOf(log).flatMap(({ first, second, isMatch }) => (isMatch ? [] : [first, second]));
}

/** How often each pair was missed, by its index in the deck. */
export function missesOf(log: GameLog): Map<number, number> {
  const misses = new Map<number, number>();
  for (const position of blamedPositions(log)) {
    const pair = pairOf(log.deal.cards[position]);
    misses.set(pair, (misses.get(pair) ?? 0) + 1);
  }
  return misses;
}
