// The types, guards, actions, actors and delays that the statechart in machine.ts uses by name.
import {
  assertEvent,
  assign,
  emit,
  fromCallback,
  fromPromise,
  raise,
  setup,
  type EventObject,
} from 'xstate';
import type { Deal } from './deal';
import { isDoubleTap, type Point, type Press } from './doubleTap';
import { countHearts } from './hearts';
import * as rules from './state';
import type { GameState, OpponentView, PlayingPhase } from './state';

export interface GameContext extends GameState {
  /** Whether a person's miss stays face up until CONTINUE, instead of turning back on a timer. */
  untilTap: boolean;
  /** The press that asked for this deal. If it was a double tap, the second tap turns no card. */
  dealPress?: Press;
}

/** The output of the `load` actor. It may also change `untilTap` for the loaded game. */
export type LoadedState = GameState & { untilTap?: boolean };

/** An event without its time. `point` is where the finger or mouse pressed. */
export type Command =
  | { type: 'OPEN'; point?: Point }
  | { type: 'DEAL'; deal: Deal; point?: Point }
  | { type: 'TAP'; position: number; point?: Point }
  | { type: 'FLIP'; position: number; point?: Point; byComputer?: boolean }
  | { type: 'CONTINUE' | 'PUT_BACK'; position?: number }
  | { type: 'RETRY' | 'START' | 'HINT' | 'PAUSE' | 'RESUME' | 'REVIEW' | 'CLOSE' | 'RESULT' };

/** Each event carries its time in ms, so that the machine never reads a clock. */
export type GameEvent = Command & { now: number };

/** The event that XState sends when the `load` actor resolves. */
const LOADED = 'xstate.done.actor.load';
type MachineEvent = GameEvent | { type: typeof LOADED; output: LoadedState };

/** What the machine reports to its listeners, such as saving, records and sound. */
export type EmittedEvent =
  | { type: 'flipped' | 'repeated'; position: number }
  | { type: 'dealt' | 'matched' | 'missed' | 'hinted' | 'paused' | 'won' | 'lost' };

/** The default delays in ms. A session can override them with its `getDelay` option. */
export const DELAYS = {
  loadDeadline: 20_000,
  revealDelay: 150,
  matchDelay: 100,
  missDelay: 1000,
  swapDelay: 900,
  hintDelay: 1000,
  celebrationDelay: 800,
};
export type DelayName = keyof typeof DELAYS;

function getTime(event: MachineEvent): number {
  assertEvent(event, ['PUT_BACK', 'HINT', 'PAUSE', 'RESUME']);
  return event.now;
}

function convertTap(event: MachineEvent, type: 'FLIP' | 'PUT_BACK' | 'CONTINUE'): GameEvent {
  assertEvent(event, 'TAP');
  return { ...event, type };
}

/** Whether the event turns a miss back: a tap if the miss waits for one, and otherwise its timer. */
function endsMiss(context: GameContext, event: MachineEvent): boolean {
  if (event.type !== 'TAP' && event.type !== 'CONTINUE') return !rules.isWaitingForTap(context);
  return (
    rules.isWaitingForTap(context) && !rules.repeatsLastFlip(context, event.position, event.now)
  );
}

export const gameSetup = setup({
  types: {
    context: {} as GameContext,
    events: {} as MachineEvent,
    emitted: {} as EmittedEvent,
    tags: {} as 'acceptsInput' | 'clockRuns' | 'ended' | 'facesHidden' | 'facesShown',
    input: {} as { untilTap?: boolean } | undefined,
  },
  delays: DELAYS,
  actors: {
    // A placeholder. createGameSession in session/gameSession.ts provides the real loader.
    load: fromPromise<LoadedState>(() => new Promise(() => {})),
    // A placeholder. The real computer player is createOpponent in game/computer.ts.
    opponent: fromCallback<EventObject, OpponentView | null>(() => {}),
  },
  guards: {
    hasSavedMoves: ({ event }) => event.type === LOADED && event.output.entries.length > 0,
    isLookFirst: ({ event }) => {
      assertEvent(event, ['DEAL', LOADED]);
      return (event.type === 'DEAL' ? event : event.output).deal.look === 'first';
    },
    canFlip: ({ context, event }) =>
      event.type === 'FLIP' &&
      !isDoubleTap(context.dealPress, { target: event.point, now: event.now }) &&
      rules.isFaceDown(context, event.position) &&
      rules.isComputersTurn(context) === Boolean(event.byComputer),
    canPutBack: ({ context, event }) =>
      (event.type === 'TAP' || event.type === 'PUT_BACK') &&
      context.deal.look === 'open' &&
      !rules.isComputersTurn(context) &&
      (event.position === undefined || context.faceUp.includes(event.position)) &&
      !rules.repeatsLastFlip(context, event.position, event.now),
    canContinue: ({ context, event }) => endsMiss(context, event),
    noHearts: ({ context, event }) => endsMiss(context, event) && countHearts(context) === 0,
    mustSwap: ({ context, event }) => endsMiss(context, event) && Boolean(context.deal.hasSwaps),
    isTurned: ({ context, event }) =>
      event.type === 'TAP' && rules.isShowingTurnedCard(context, event.position),
    canHint: ({ context }) =>
      !context.deal.noHints && rules.isSolo(context) && !rules.isSolved(context),
    isMissTimed: ({ context }) => !rules.isWaitingForTap(context),
    samePair: ({ context }) => rules.isShowingMatch(context),
    allFound: ({ context }) => rules.isSolved(context),
    isSolo: ({ context }) => rules.isSolo(context),
    isComputersTurn: ({ context }) => rules.isComputersTurn(context),
    isUnplayed: ({ context }) => context.entries.length === 0,
    savedIn: ({ context }, { phase }: { phase: PlayingPhase }) => context.savedIn === phase,
  },
  actions: {
    rememberPress: assign(({ event }) => {
      assertEvent(event, ['OPEN', 'DEAL']);
      return { dealPress: { target: event.point, now: event.now } };
    }),
    setLoaded: assign(({ event }) => {
      assertEvent(event, LOADED);
      return event.output;
    }),
    setDeal: assign(({ event }) => {
      assertEvent(event, 'DEAL');
      return rules.createGameState(event.deal);
    }),
    turnCard: assign(({ context, event }) => {
      assertEvent(event, 'FLIP');
      return rules.applyFlip(context, event.position, event.now);
    }),
    putBack: assign(({ context, event }) => rules.applyPutBack(context, getTime(event))),
    giveHint: assign(({ context, event }) => rules.applyHint(context, getTime(event))),
    claimPair: assign(({ context }) => rules.applyMatch(context)),
    passTurn: assign(({ context }) => rules.applyMiss(context)),
    stopClock: assign(({ context, event }) => rules.applyPause(context, getTime(event))),
    startClock: assign(({ context, event }) => rules.applyResume(context, getTime(event))),
    raiseFlip: raise(({ event }) => convertTap(event, 'FLIP')),
    raisePutBack: raise(({ event }) => convertTap(event, 'PUT_BACK')),
    raiseContinue: raise(({ event }) => convertTap(event, 'CONTINUE')),
    emitDealt: emit({ type: 'dealt' }),
    emitFlipped: emit(({ context }) => ({
      type: 'flipped' as const,
      position: context.faceUp.at(-1)!,
    })),
    emitRepeated: emit(({ event }) => {
      assertEvent(event, 'TAP');
      return { type: 'repeated' as const, position: event.position };
    }),
    emitMatched: emit({ type: 'matched' }),
    emitMissed: emit({ type: 'missed' }),
    emitHinted: emit({ type: 'hinted' }),
    emitPaused: emit({ type: 'paused' }),
    emitWon: emit({ type: 'won' }),
    emitLost: emit({ type: 'lost' }),
  },
});
