import {
  PLAYING_PHASES,
  type PlayingPhase,
  NO_DEAL,
  createGameState,
  getOpponentView,
  type OpponentView,
  type GameState,
} from './state';
import { gameSetup } from './setup';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';

const flipTo = <Target extends string>(target: Target) =>
  ({ guard: 'canFlip', actions: ['turnCard', 'emitFlipped'], target }) as const;

const hintTo = <Target extends string>(target: Target) =>
  ({ guard: 'canHint', actions: ['giveHint', 'emitHinted'], target }) as const;

/** The three ways out of a miss. A deal without hearts or swaps always takes the last. */
const endMiss = <Guard extends string>(guard: Guard) =>
  [
    { guard: 'noHearts', actions: ['passTurn', 'emitLost'], target: '#memory.outOfHearts' },
    { guard: 'mustSwap', actions: 'passTurn', target: 'swapping' },
    { guard, actions: 'passTurn', target: 'idle' },
  ] as const;

const dealActions = ['rememberPress', 'setDeal', 'emitDealt'] as const;
const loadActions = ['setLoaded', 'emitDealt'] as const;

/** A game that was loaded from a save has no history state, so its context names the phase. */
const resumeIn = <Phase extends PlayingPhase>(phase: Phase) =>
  ({
    guard: { type: 'savedIn', params: { phase } },
    actions: 'startClock',
    target: `playing.${phase}`,
  }) as const;

const opponent = {
  src: 'opponent',
  input: ({ context }: { context: GameState }): OpponentView | null => getOpponentView(context),
} as const;

/** The statechart of the game. Each state is described in `messages/en.json`, under `state`. */
export const gameMachine = gameSetup.createMachine({
  id: 'memory',
  context: ({ input }) => ({
    ...createGameState(NO_DEAL),
    untilTap: input?.untilTap ?? false,
  }),
  initial: 'loading',
  on: {
    OPEN: { actions: 'rememberPress', target: '.loading' },
    DEAL: [
      { guard: 'isLookFirst', actions: dealActions, target: '.studying' },
      { actions: dealActions, target: '.ready' },
    ],
    // A tap on a card means FLIP, unless the active state has a TAP transition that overrides this.
    // A card that is already turned cannot flip, so the tap only repeats its sound.
    TAP: [{ guard: 'isTurned', actions: ['emitRepeated', 'raiseFlip'] }, { actions: 'raiseFlip' }],
  },
  // Actions are on transitions, because entry and exit actions would run again at every pause.
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        onDone: [
          { guard: 'hasSavedMoves', actions: loadActions, target: 'paused' },
          { guard: 'isLookFirst', actions: loadActions, target: 'studying' },
          { actions: loadActions, target: 'ready' },
        ],
        onError: { target: 'failed' },
      },
      after: { loadDeadline: { target: 'failed' } },
    },
    failed: {
      on: { RETRY: { target: 'loading' } },
    },
    studying: {
      tags: 'facesShown',
      on: { START: { target: 'ready' } },
    },
    ready: {
      tags: 'acceptsInput',
      invoke: opponent,
      on: {
        FLIP: flipTo('playing.oneFaceUp'),
        HINT: hintTo('playing.hinting'),
        PAUSE: { guard: 'isComputersTurn', target: 'paused' },
      },
    },
    playing: {
      tags: 'clockRuns',
      initial: 'idle',
      on: { PAUSE: { actions: ['stopClock', 'emitPaused'], target: 'paused' } },
      states: {
        idle: {
          tags: 'acceptsInput',
          invoke: opponent,
          on: { FLIP: flipTo('oneFaceUp'), HINT: hintTo('hinting') },
        },
        oneFaceUp: {
          tags: 'acceptsInput',
          invoke: opponent,
          on: {
            FLIP: flipTo('evaluating'),
            PUT_BACK: { guard: 'canPutBack', actions: 'putBack', target: 'idle' },
            TAP: { guard: 'canPutBack', actions: 'raisePutBack' },
          },
        },
        evaluating: {
          after: {
            revealDelay: [
              { guard: 'samePair', actions: ['claimPair', 'emitMatched'], target: 'matched' },
              { actions: 'emitMissed', target: 'unmatched' },
            ],
          },
        },
        matched: {
          after: {
            matchDelay: [
              { guard: 'allFound', actions: 'emitWon', target: '#memory.gameOver' },
              { target: 'idle' },
            ],
          },
        },
        unmatched: {
          after: { missDelay: endMiss('isMissTimed') },
          on: {
            CONTINUE: endMiss('canContinue'),
            TAP: { guard: 'canContinue', actions: 'raiseContinue' },
          },
        },
        swapping: {
          after: { swapDelay: { target: 'idle' } },
        },
        hinting: {
          after: { hintDelay: { target: 'idle' } },
        },
        history: { type: 'history' },
      },
    },
    paused: {
      tags: 'facesHidden',
      on: {
        RESUME: [
          { guard: 'isUnplayed', target: 'ready' },
          ...PLAYING_PHASES.map(resumeIn),
          { actions: 'startClock', target: 'playing.history' },
        ],
      },
    },
    outOfHearts: { tags: 'ended' },
    gameOver: {
      tags: 'ended',
      initial: 'celebrating',
      states: {
        celebrating: {
          // The empty transition overrides the root's DEAL, so that a stray tap on Restart just
          // after the win cannot skip the result.
          on: { DEAL: {} },
          after: { celebrationDelay: { target: 'result' } },
        },
        result: {
          on: {
            REVIEW: { guard: 'isSolo', target: 'review' },
            CLOSE: { target: 'viewingBoard' },
          },
        },
        review: {
          on: { RESULT: { target: 'result' } },
        },
        viewingBoard: {
          on: { RESULT: { target: 'result' } },
        },
      },
    },
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
