import { faceOf, type Deck } from '$lib/decks/deck';
import type { Deal } from '$lib/game/deal';
import type { JudgedMove } from '$lib/game/verdicts';
import { pairing, type CardView } from '../cardView';

/** The board at the end of one move. At a slip, the twin that was looked for lies open too. */
export function frameOf(
  deal: Deal,
  deck: Deck,
  moves: readonly JudgedMove[],
  index: number,
  twinNote: string,
): CardView[] {
  const { first, second, isMatch, verdict, twin } = moves[index];
  const matches = moves.slice(0, index).filter((move) => move.isMatch);
  const found = new Set(matches.flatMap((move) => [move.first, move.second]));
  return deal.cards.map((card, position): CardView => {
    const shown = { face: faceOf(deck, card), ...pairing(deal, position) };
    if (found.has(position)) return { ...shown, state: 'matched', isFaded: true };
    if (position === twin) return { ...shown, state: 'up', mark: 'hint', note: twinNote };
    if (position !== first && position !== second) return { state: 'down' };
    if (isMatch) return { ...shown, state: 'matched' };
    return { ...shown, state: 'up', mark: verdict === 'slip' ? 'miss' : undefined };
  });
}
