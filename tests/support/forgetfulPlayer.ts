import { getPair } from '../../src/lib/game/deal';
import { shuffle } from '../../src/lib/game/random';

/**
 * A simulated player who remembers the last `span` cards that it saw and that are still in play.
 * It turns a remembered pair if it can, and otherwise a random card that it does not remember.
 * After a look at all cards it remembers `span` random ones. Returns the positions of its flips.
 */
export function playWithMemory({ cards, look }, span, random) {
  const flips = [];
  let inPlay = [...cards.keys()];
  let remembered = look ? shuffle(inPlay, random).slice(0, span) : [];
  const areTwins = (a, b) => a !== b && getPair(cards[a]) === getPair(cards[b]);
  const recallTwin = (position) => remembered.find((other) => areTwins(position, other));
  function guess(first) {
    const unknown = inPlay.filter((at) => at !== first && !remembered.includes(at));
    return unknown[random(unknown.length)];
  }
  while (inPlay.length) {
    const first = remembered.find((at) => recallTwin(at) !== undefined) ?? guess();
    const second = recallTwin(first) ?? guess(first);
    flips.push(first, second);
    if (areTwins(first, second)) inPlay = inPlay.filter((at) => at !== first && at !== second);
    remembered = [...new Set([second, first, ...remembered])]
      .filter((at) => inPlay.includes(at))
      .slice(0, span);
  }
  return flips;
}
