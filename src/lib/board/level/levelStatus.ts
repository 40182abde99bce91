// The status texts of a game with hearts or swaps.
import { levelTexts } from '$messages/level';
import type { GameSnapshot } from '$lib/game/machine';
import { getFace, type Deck } from '$lib/decks/deck';
import { countHearts } from '$lib/game/hearts';
import { getPhase, isWaitingForTap } from '$lib/game/state';
import { judgeMoves } from '$lib/game/verdicts';
import { useTexts } from '$lib/i18n/context';
import type { MessageKey, Translate } from '$lib/i18n/translate';
import { boardTexts } from '$messages/board';
import { formatPlace } from '../cardView';
import { useGame } from '../context.svelte';
import type { Status } from '../status';

/** Returns `status`, or what replaces it after a slip, a swap or the loss of the last heart. */
function getLevelStatus(
  status: Status,
  snapshot: GameSnapshot,
  deck: Deck,
  t: Translate<MessageKey<typeof levelTexts | typeof boardTexts>>,
): Status {
  const state = snapshot.context;
  const { deal } = state;
  const phase = getPhase(snapshot);
  if (phase === 'outOfHearts') return { text: t(phase), detail: '', isMiss: false, isQuiet: false };
  const move = judgeMoves(state).at(-1);
  if (!move || move.isMatch || !['unmatched', 'swapping', 'idle'].includes(phase)) return status;

  const getName = (position: number): string => getFace(deck, deal.cards[position]).name;
  const forgotten = deal.hasHearts && move.forgotten?.card;
  const reason =
    forgotten && t(forgotten === 'twin' ? 'sawTwin' : 'sawCard', { name: getName(move.first) });
  if (phase === 'unmatched') {
    if (!reason) return status;
    const names = t('both', { first: getName(move.first), second: getName(move.second) });
    const isWaiting = isWaitingForTap(state);
    const text = isWaiting ? t('slipWaits', { reason }) : reason;
    const detail = `${isWaiting ? '' : '.'} ${names}. ${t('hearts', { count: countHearts(state) })}`;
    return { ...status, text, detail };
  }

  // The reason stays visible until the next flip, because a miss is too short to read it.
  if (!deal.hasSwaps) return reason ? { ...status, text: reason, isQuiet: true } : status;
  const places = [move.first, move.second].map((position) =>
    t('movedTo', { name: getName(position), place: formatPlace(position, state, t) }),
  );
  const detail = `${reason ? '' : ':'} ${places.join('. ')}`;
  return { text: reason || t('swapping'), detail, isMiss: false, isQuiet: Boolean(reason) };
}

/** Returns the `adjustStatus` prop of `GameView`, for the game of the calling component. */
export function useLevelStatus(): (status: Status) => Status {
  const game = useGame();
  const t = useTexts(levelTexts, boardTexts);
  return (status) => getLevelStatus(status, game.snapshot, game.loaded!.deck, t);
}
