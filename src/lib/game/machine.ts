import { PLAYING_PHASES, type PlayingPhase } from './phase';
import { NO_DEAL, createGameState, opponentView, type OpponentView, type GameState } from './state';
import { gameSetup, type GameContext } from './setup';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';

const flipTo = <Target extends string>(target: Target) =>
  ({ guard: 'faceDownInTurn', actions: ['turnCard', 'tellFlipped'], target }) as const;

const hintTo = <Target extends string>(target: Target) =>
  ({ guard: 'mayHint', actions: ['giveHint', 'tellHinted'], target }) as const;

const layOut = ['layOut', 'tellDealt'] as const;
const takeLoaded = ['takeLoaded', 'tellDealt'] as const;

/** A saved game has no history state to return through, so it names its phase. */
const resumeIn = <Phase extends PlayingPhase>(phase: Phase) =>
  ({
    guard: { type: 'savedIn', params: { phase } },
    actions: 'startClock',
    target: `playing.${phase}`,
  }) as const;

const opponent = {
  src: 'opponent',
  input: ({ context }: { context: GameState }): OpponentView | null => opponentView(context),
} as const;

/** What each state is for stands in `messages/en.json`, under `state`. */
export const gameMachine = gameSetup.createMachine({
  id: 'memory',
  context: ({ input }) => ({
    ...createGameState(NO_DEAL),
    untilTap: input?.untilTap ?? false,
    request: input?.request,
  }),
  initial: 'loading',
  on: {
    OPEN: { actions: 'noteRequest', target: '.loading' },
    DEAL: [
      { guard: 'looksFirst', actions: layOut, target: '.studying' },
      { actions: layOut, target: '.ready' },
    ],
  },
  // Actions sit on transitions: entry and exit actions would run again at every pause.
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }): GameContext => context,
        onDone: [
          { guard: 'wasUnderWay', actions: takeLoaded, target: 'paused' },
          { guard: 'looksFirst', actions: takeLoaded, target: 'studying' },
          { actions: takeLoaded, target: 'ready' },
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
        PAUSE: { guard: 'computerOpens', target: 'paused' },
      },
    },
    playing: {
      tags: 'clockRuns',
      initial: 'idle',
      on: { PAUSE: { actions: ['stopClock', 'tellPaused'], target: 'paused' } },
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
            PUT_BACK: { guard: 'mayPutBack', actions: 'putBack', target: 'idle' },
          },
        },
        evaluating: {
          after: {
            revealDelay: [
              { guard: 'samePair', actions: ['claimPair', 'tellMatched'], target: 'matched' },
              { actions: 'tellMissed', target: 'unmatched' },
            ],
          },
        },
        matched: {
          after: {
            matchDelay: [
              { guard: 'allFound', actions: 'tellWon', target: '#memory.gameOver' },
              { target: 'idle' },
            ],
          },
        },
        unmatched: {
          after: { missDelay: { guard: 'turnsBackAlone', actions: 'passTurn', target: 'idle' } },
          on: { CONTINUE: { guard: 'waitsForTap', actions: 'passTurn', target: 'idle' } },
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
          { guard: 'nothingPlayed', target: 'ready' },
          ...PLAYING_PHASES.map(resumeIn),
          { actions: 'startClock', target: 'playing.history' },
        ],
      },
    },
    gameOver: {
      initial: 'celebrating',
      states: {
        celebrating: {
          on: { DEAL: {} },
          after: { celebrationDelay: { target: 'result' } },
        },
        result: {
          on: {
            REVIEW: { guard: 'playsAlone', target: 'review' },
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

type Provided = Required<Parameters<typeof gameMachine.provide>[0]>;
export type GuardName = keyof Provided['guards'];
export type ActionName = keyof Provided['actions'];
export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
