import { getNextTransitions, initialTransition, transition } from 'xstate';
import type { GameLog } from './log';
import { gameMachine, type GameSnapshot } from './machine';
import {
  getPhase,
  type PlayingPhase,
  applyPause,
  createGameState,
  HINT_PENALTY_MS,
  type GameState,
} from './state';
import { getElapsed } from './stopwatch';
import type { GameEvent } from './setup';

/**
 * The part of a saved game that restores the machine. XState's persisted snapshot is not used,
 * because it does not restart `after` timers and would tie stored data to the machine's structure.
 */
export interface SavedLog extends GameLog {
  /** The phase that the game was in after its last entry. */
  phase: PlayingPhase | 'ready';
  playTime: number;
}

/** The game must be dealt and not yet won or lost. */
export function createSavedLog(snapshot: GameSnapshot, now: number): SavedLog {
  const { deal, entries, stopwatch, savedIn } = snapshot.context;
  const interrupted = savedIn ?? Object.values(snapshot.historyValue)[0]?.[0].key;
  const phase = (snapshot.matches('paused') ? interrupted : getPhase(snapshot)) as PlayingPhase;
  return {
    deal,
    entries,
    phase: entries.length ? phase : 'ready',
    playTime: getElapsed(stopwatch, now),
  };
}

const EVENT_TYPES = { hint: 'HINT', putBack: 'PUT_BACK' } as const;

const applyEvent = (snapshot: GameSnapshot, event: GameEvent): GameSnapshot =>
  transition(gameMachine, snapshot, event)[0];

/**
 * Takes the delayed transitions up to the phase `until`. It stops before the game ends, so that a
 * restored game still emits its win or its loss.
 */
function skipDelays(snapshot: GameSnapshot, until?: SavedLog['phase']): GameSnapshot {
  const delayed = getNextTransitions(snapshot).find((each) => 'delay' in each);
  if (!delayed || getPhase(snapshot) === until) return snapshot;
  const next = applyEvent(snapshot, { type: delayed.eventType } as GameEvent);
  return next.hasTag('ended') ? snapshot : skipDelays(next, until);
}

/**
 * Replays a saved log through the machine and returns the state, with the stopwatch stopped. A
 * damaged log is replayed up to the first entry that the machine refuses.
 */
export function restoreState({ deal, entries, phase, playTime }: SavedLog): GameState {
  if (!entries.length) return createGameState(deal);
  const [loading] = initialTransition(gameMachine, {});
  const dealt = applyEvent(loading, { type: 'DEAL', deal, now: 0 });
  let snapshot = applyEvent(dealt, { type: 'START', now: 0 });
  let now = 0;
  let penalties = 0;
  for (const { type, position, time } of entries) {
    snapshot = skipDelays(snapshot);
    const byComputer = deal.seats[snapshot.context.turn] !== 'person';
    now = Math.max(now, time - penalties);
    const event: GameEvent =
      type === 'flip'
        ? { type: 'FLIP', position, byComputer, now }
        : { type: EVENT_TYPES[type], now };
    if (!snapshot.can(event)) break;
    snapshot = applyEvent(snapshot, event);
    if (type === 'hint') penalties += HINT_PENALTY_MS;
  }
  snapshot = skipDelays(snapshot, phase);
  if (!snapshot.matches('playing')) return createGameState(deal);
  const paused = applyPause(snapshot.context, Math.max(now, playTime - penalties));
  // The rest of the context is left out, so that it does not replace the player's settings.
  const { faceUp, owners, turn, hinted, stopwatch } = paused;
  const savedIn = getPhase(snapshot) as PlayingPhase;
  return { deal, entries: paused.entries, faceUp, owners, turn, hinted, stopwatch, savedIn };
}
