import type { AnyEventObject } from 'xstate';
import { pairCount } from '../game/deal';
import { hintCount, movesOf } from '../game/log';
import type { GameSnapshot } from '../game/machine';

// Both name what may be seen rather than what may not, so a new field stays secret.

/** A snapshot without the deal, its seed, or the place of a hinted pair. */
export function publicSnapshot({ value, status, context }: GameSnapshot): object {
  const { deal, faceUp, owners, turn, untilTap } = context;
  return {
    status,
    value,
    context: {
      pairs: pairCount(deal),
      seats: deal.seats,
      turn,
      faceUp,
      owners,
      moves: movesOf(context).length,
      hints: hintCount(context),
      untilTap,
    },
  };
}

export function publicEvent({ type, position, byComputer }: AnyEventObject): AnyEventObject {
  return type === 'FLIP' ? { type, position, byComputer: Boolean(byComputer) } : { type };
}
