import { getNextTransitions, initialTransition, transition } from 'xstate';
import type { GameLog } from './log';
import { gameMachine, type GameSnapshot } from './machine';
import { phaseOf, type PlayingPhase } from './phase';
import { elapsed } from './stopwatch';
import { afterPause, createGameState, HINT_PENALTY_MS, type GameState } from './state';
import type { GameEvent } from './setup';

/**
 * A game as it is saved. XState's own persisted snapshot would not do: it does not restart
 * `after` timers, and it ties stored data to the machine's inner shape.
 */
export interface SavedLog extends GameLog {
  /** How far the last entry had played out. */
  phase: PlayingPhase | 'ready';
  playTime: number;
}

/** Of a game that is dealt and not yet won. */
export function savedLogOf(snapshot: GameSnapshot, now: number): SavedLog {
  const { deal, entries, stopwatch, savedIn } = snapshot.context;
  const interrupted = savedIn ?? Object.values(snapshot.historyValue)[0]?.[0].key;
  const phase = (snapshot.matches('paused') ? interrupted : phaseOf(snapshot)) as PlayingPhase;
  return {
    deal,
    entries,
    phase: entries.length ? phase : 'ready',
    playTime: elapsed(stopwatch, now),
  };
}

const EVENTS = { hint: 'HINT', putBack: 'PUT_BACK' } as const;

const after = (snapshot: GameSnapshot, event: GameEvent): GameSnapshot =>
  transition(gameMachine, snapshot, event)[0];

/** Lets the waits of a move run out. The last one is left, so that the win is still to come. */
function afterWaits(snapshot: GameSnapshot, until?: SavedLog['phase']): GameSnapshot {
  const wait = getNextTransitions(snapshot).find((each) => 'delay' in each);
  if (!wait || phaseOf(snapshot) === until) return snapshot;
  const next = after(snapshot, { type: wait.eventType } as GameEvent);
  return next.matches('gameOver') ? snapshot : afterWaits(next, until);
}

/**
 * The table of a saved game, with its clock stopped. The chart checks every entry on the way, so
 * a damaged log is kept up to its first impossible step.
 */
export function rebuild({ deal, entries, phase, playTime }: SavedLog): GameState {
  if (!entries.length) return createGameState(deal);
  const [loading] = initialTransition(gameMachine, {});
  let snapshot = after(after(loading, { type: 'DEAL', deal, now: 0 }), { type: 'START', now: 0 });
  let now = 0;
  let penalties = 0;
  for (const { type, position, time } of entries) {
    snapshot = afterWaits(snapshot);
    const byComputer = deal.seats[snapshot.context.turn] !== 'person';
    now = Math.max(now, time - penalties);
    const event: GameEvent =
      type === 'flip' ? { type: 'FLIP', position, byComputer, now } : { type: EVENTS[type], now };
    if (!snapshot.can(event)) break;
    snapshot = after(snapshot, event);
    if (type === 'hint') penalties += HINT_PENALTY_MS;
  }
  snapshot = afterWaits(snapshot, phase);
  if (!snapshot.matches('playing')) return createGameState(deal);
  const {
    faceUp,
    owners,
    turn,
    hinted,
    stopwatch,
    entries: played,
  } = afterPause(snapshot.context, Math.max(now, playTime - penalties));
  const savedIn = phaseOf(snapshot) as PlayingPhase;
  return { deal, entries: played, faceUp, owners, turn, hinted, stopwatch, savedIn };
}
