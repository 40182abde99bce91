import type { AnyEventObject } from 'xstate';
import { pairCount } from '$lib/game/deal';
import { hintCount, movesOf } from '$lib/game/log';
import type { GameSnapshot } from '$lib/game/machine';
import type { GameContext } from '$lib/game/setup';

// These name what may be seen rather than what may not, so a new field stays secret.

/** The context without the cards, their seed, or the place of a hinted pair. */
export function publicContext(context: GameContext): object {
  const { deal, faceUp, owners, turn, stopwatch, untilTap } = context;
  return {
    faceUp,
    owners,
    turn,
    stopwatch,
    moves: movesOf(context).length,
    hints: hintCount(context),
    pairs: pairCount(deal),
    seats: deal.seats,
    untilTap,
  };
}

export function publicSnapshot({ value, status, context }: GameSnapshot): object {
  return { status, value, context: publicContext(context) };
}

export function publicEvent({ type, position, byComputer }: AnyEventObject): AnyEventObject {
  return type === 'FLIP' ? { type, position, byComputer: Boolean(byComputer) } : { type };
}
