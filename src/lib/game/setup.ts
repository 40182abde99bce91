// The events, guards, actions and delays that the chart in machine.ts names.
import {
  assertEvent,
  assign,
  emit,
  fromCallback,
  fromPromise,
  setup,
  type EventObject,
} from 'xstate';
import type { Deal } from './deal';
import { isDoubleTap, type Press, type Spot } from './press';
import * as rules from './state';
import type { OpponentView, GameState } from './state';

/** A table, with what its host dealt it from. The chart carries that and never looks inside. */
export interface Dealt extends GameState {
  setup?: unknown;
}

export interface GameContext extends Dealt {
  /** Whether a person's miss stays up until CONTINUE. */
  untilTap: boolean;
  /** What the host's loader is asked for. RETRY asks again. */
  request: unknown;
  /** The press that asked for this deal. Its second half would land on a card. */
  dealPress?: Press;
}

/** What a player or a host asks for. */
export type Command =
  | { type: 'OPEN'; request?: unknown; spot?: Spot }
  | { type: 'DEAL'; deal: Deal; setup?: unknown; spot?: Spot }
  | { type: 'FLIP'; position: number; byComputer?: boolean; spot?: Spot }
  /** With the card that was tapped, if it was one. */
  | { type: 'CONTINUE' | 'PUT_BACK'; position?: number }
  | { type: 'RETRY' | 'START' | 'HINT' | 'PAUSE' | 'RESUME' | 'REVIEW' | 'CLOSE' | 'RESULT' };

/** The machine reads no clock: each event brings its monotonic time in ms. */
export type GameEvent = Command & { now: number };

/** What has happened, for saving, records, sound and the element's events. */
export type EmittedEvent =
  | { type: 'dealt' }
  | { type: 'flipped'; position: number }
  | { type: 'matched' }
  | { type: 'missed' }
  | { type: 'hinted' }
  | { type: 'paused' }
  | { type: 'won' };

/** In ms. A host changes them through `provide()`. */
export const DELAYS = {
  loadDeadline: 20_000,
  revealDelay: 150,
  matchDelay: 100,
  missDelay: 1000,
  hintDelay: 1000,
  celebrationDelay: 800,
};

/** The loader's done event is no part of `GameEvent`. */
const loadedBy = (event: object): Dealt => (event as { output: Dealt }).output;

const pressOf = ({ spot, now }: Press): Press | undefined => spot && { spot, now };

export const gameSetup = setup({
  types: {
    context: {} as GameContext,
    events: {} as GameEvent,
    emitted: {} as EmittedEvent,
    tags: {} as 'acceptsInput' | 'clockRuns' | 'facesHidden' | 'facesShown',
    input: {} as { untilTap?: boolean; request?: unknown } | undefined,
  },
  delays: DELAYS,
  // Each host provides its own.
  actors: {
    load: fromPromise<Dealt, GameContext>(() => new Promise(() => {})),
    opponent: fromCallback<EventObject, OpponentView | null>(() => {}),
  },
  guards: {
    wasUnderWay: ({ event }) => loadedBy(event).entries.length > 0,
    looksFirst: ({ event }) =>
      (event.type === 'DEAL' ? event : loadedBy(event)).deal.look === 'first',
    faceDownInTurn: ({ context, event }) =>
      event.type === 'FLIP' &&
      !isDoubleTap(context.dealPress, event) &&
      rules.isFaceDown(context, event.position) &&
      rules.isComputersTurn(context) === Boolean(event.byComputer),
    mayPutBack: ({ context, event }) =>
      event.type === 'PUT_BACK' &&
      context.deal.look === 'open' &&
      !rules.isComputersTurn(context) &&
      (event.position === undefined || context.faceUp.includes(event.position)) &&
      !rules.isBounce(context, event.position, event.now),
    playsAlone: ({ context }) => rules.isSolo(context),
    mayHint: ({ context }) => rules.isSolo(context) && !rules.isSolved(context),
    computerOpens: ({ context }) => rules.isComputersTurn(context),
    nothingPlayed: ({ context }) => context.entries.length === 0,
    savedIn: ({ context }, { phase }: { phase: string }) => context.savedIn === phase,
    samePair: ({ context }) => rules.showsPair(context),
    allFound: ({ context }) => rules.isSolved(context),
    waitsForTap: ({ context, event }) =>
      event.type === 'CONTINUE' &&
      rules.waitsForTap(context) &&
      !rules.isBounce(context, event.position, event.now),
    turnsBackAlone: ({ context }) => !rules.waitsForTap(context),
  },
  actions: {
    noteRequest: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { request: event.request, dealPress: pressOf(event) };
    }),
    takeLoaded: assign(({ event }) => loadedBy(event)),
    layOut: assign(({ event }) => {
      assertEvent(event, 'DEAL');
      return {
        ...rules.createGameState(event.deal),
        setup: event.setup,
        dealPress: pressOf(event),
      };
    }),
    turnCard: assign(({ context, event }) => {
      assertEvent(event, 'FLIP');
      return rules.afterFlip(context, event.position, event.now);
    }),
    putBack: assign(({ context, event }) => rules.afterPutBack(context, event.now)),
    giveHint: assign(({ context, event }) => rules.afterHint(context, event.now)),
    claimPair: assign(({ context }) => rules.afterMatch(context)),
    passTurn: assign(({ context }) => rules.afterMiss(context)),
    stopClock: assign(({ context, event }) => rules.afterPause(context, event.now)),
    startClock: assign(({ context, event }) => rules.afterResume(context, event.now)),
    tellDealt: emit({ type: 'dealt' }),
    tellFlipped: emit(({ context }) => ({
      type: 'flipped' as const,
      position: context.faceUp.at(-1)!,
    })),
    tellMatched: emit({ type: 'matched' }),
    tellMissed: emit({ type: 'missed' }),
    tellHinted: emit({ type: 'hinted' }),
    tellPaused: emit({ type: 'paused' }),
    tellWon: emit({ type: 'won' }),
  },
});
