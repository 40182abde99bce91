import {
  assertEvent,
  assign,
  fromCallback,
  setup,
  type ActorRefFrom,
  type EventObject,
  type SnapshotFrom,
} from 'xstate';
import type { Deal } from './deal';
import * as rules from './table';
import type { OpponentView, Table } from './table';

/** What a player or a host asks for. */
export type Command =
  | { type: 'DEAL'; deal: Deal }
  | { type: 'FLIP'; position: number; byComputer?: boolean }
  | { type: 'HINT' }
  | { type: 'CONTINUE' }
  | { type: 'PAUSE' }
  | { type: 'RESUME' };

/** The machine reads no clock: each event brings its monotonic time in ms. */
export type GameEvent = Command & { now: number };

/** In ms. A host changes them through `provide()`. */
export const DELAYS = { revealDelay: 150, matchDelay: 100, missDelay: 1000, hintDelay: 1000 };

const flipTo = <Target extends string>(target: Target) =>
  ({ guard: 'faceDownInTurn', actions: 'turnCard', target }) as const;

const hintTo = <Target extends string>(target: Target) =>
  ({ guard: 'playsAlone', actions: 'giveHint', target }) as const;

const opponent = {
  src: 'opponent',
  input: ({ context }: { context: Table }): OpponentView | null => rules.opponentView(context),
} as const;

export const gameMachine = setup({
  types: {
    context: {} as Table,
    events: {} as GameEvent,
    input: {} as { untilTap: boolean } | undefined,
  },
  delays: DELAYS,
  // A host with a computer player provides its own.
  actors: { opponent: fromCallback<EventObject, OpponentView | null>(() => {}) },
  guards: {
    faceDownInTurn: ({ context, event }) =>
      event.type === 'FLIP' &&
      rules.isFaceDown(context, event.position) &&
      rules.isComputersTurn(context) === Boolean(event.byComputer),
    playsAlone: ({ context }) => rules.isSolo(context) && !rules.isSolved(context),
    computerOpens: ({ context }) => rules.isComputersTurn(context),
    nothingPlayed: ({ context }) => context.entries.length === 0,
    samePair: ({ context }) => rules.showsPair(context),
    allFound: ({ context }) => rules.isSolved(context),
    waitsForTap: ({ context }) => rules.waitsForTap(context),
    turnsBackAlone: ({ context }) => !rules.waitsForTap(context),
  },
  actions: {
    layOut: assign(({ context, event }) => {
      assertEvent(event, 'DEAL');
      return rules.freshTable(event.deal, context.untilTap);
    }),
    turnCard: assign(({ context, event }) => {
      assertEvent(event, 'FLIP');
      return rules.afterFlip(context, event.position, event.now);
    }),
    giveHint: assign(({ context, event }) => rules.afterHint(context, event.now)),
    claimPair: assign(({ context }) => rules.afterMatch(context)),
    passTurn: assign(({ context }) => rules.afterMiss(context)),
    stopClock: assign(({ context, event }) => rules.afterPause(context, event.now)),
    startClock: assign(({ context, event }) => rules.afterResume(context, event.now)),
  },
}).createMachine({
  id: 'memory',
  description: 'A game of Concentration for one to four seats.',
  context: ({ input }) => rules.freshTable(rules.NO_DEAL, input?.untilTap ?? false),
  initial: 'ready',
  on: { DEAL: { actions: 'layOut', target: '.ready' } },
  // Actions sit on transitions: entry and exit actions would run again at every pause.
  states: {
    ready: {
      description: 'The cards are dealt and the clock waits for the first flip.',
      invoke: opponent,
      on: {
        FLIP: flipTo('playing.oneFaceUp'),
        HINT: hintTo('playing.hinting'),
        PAUSE: { guard: 'computerOpens', target: 'paused' },
      },
    },
    playing: {
      description: 'The clock runs.',
      initial: 'idle',
      on: { PAUSE: { actions: 'stopClock', target: 'paused' } },
      states: {
        idle: {
          description: 'The seat whose turn it is may turn a first card.',
          invoke: opponent,
          on: { FLIP: flipTo('oneFaceUp'), HINT: hintTo('hinting') },
        },
        oneFaceUp: {
          description: 'One card is up and the same seat turns a second.',
          invoke: opponent,
          on: { FLIP: flipTo('evaluating') },
        },
        evaluating: {
          description: 'Two cards are up. No card can be turned.',
          after: {
            revealDelay: [
              { guard: 'samePair', actions: 'claimPair', target: 'matched' },
              { target: 'unmatched' },
            ],
          },
        },
        matched: {
          description: 'The pair goes to the seat that found it, which moves again.',
          after: {
            matchDelay: [{ guard: 'allFound', target: '#memory.gameOver' }, { target: 'idle' }],
          },
        },
        unmatched: {
          description: 'The miss stays up to be remembered, then the turn passes.',
          after: { missDelay: { guard: 'turnsBackAlone', actions: 'passTurn', target: 'idle' } },
          on: { CONTINUE: { guard: 'waitsForTap', actions: 'passTurn', target: 'idle' } },
        },
        hinting: {
          description: 'One pair is highlighted, at the price of five seconds.',
          after: { hintDelay: { target: 'idle' } },
        },
        history: { type: 'history', description: 'Remembers the phase that a pause interrupted.' },
      },
    },
    paused: {
      description: 'The clock stands still and the faces are hidden.',
      on: {
        RESUME: [
          { guard: 'nothingPlayed', target: 'ready' },
          { actions: 'startClock', target: 'playing.history' },
        ],
      },
    },
    gameOver: { description: 'Every pair is found.' },
  },
});

type Provided = Required<Parameters<typeof gameMachine.provide>[0]>;
export type GuardName = keyof Provided['guards'];
export type ActionName = keyof Provided['actions'];
export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
