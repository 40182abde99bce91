import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';
import { newSeed, seededRandom } from './random';
import type { OpponentView } from './state';
import type { GameEvent } from './setup';
import { chooseCard } from './computerStrategy';

/** Before each flip, so that a child can follow. */
export const THINKING_MS = 900;

export type Opponent = CallbackActorLogic<EventObject, OpponentView | null>;

interface Timers {
  setTimeout(work: () => void, ms: number): unknown;
  clearTimeout(timer: never): void;
}

/** Turns one card. The machine stops it on leaving the phase, which cancels the flip. */
export function computerLogic(timers: Timers, now: () => number): Opponent {
  const random = seededRandom(newSeed());
  return fromCallback(({ input: view, sendBack }) => {
    if (!view) return;
    const timer = timers.setTimeout(() => {
      const position = chooseCard(view, random);
      sendBack({ type: 'FLIP', position, byComputer: true, now: now() } satisfies GameEvent);
    }, THINKING_MS);
    return () => timers.clearTimeout(timer as never);
  });
}
