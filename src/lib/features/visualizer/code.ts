import { gameMachine, type ActionName, type GuardName } from '$lib/game/machine';
import { DELAYS } from '$lib/game/setup';
import { chartConfig } from './config';

// The real guards and actions need a deal and event payloads, which a simulator cannot give.
// These stand in for them. The compiler asks for one for each name in the machine.
const GUARDS: Record<GuardName, string> = {
  faceDownInTurn: '() => true',
  wasUnderWay: '() => false',
  looksFirst: '() => false',
  savedIn: '() => false',
  mayHint: '() => true',
  mayPutBack: '() => true',
  playsAlone: '() => true',
  computerOpens: '() => false',
  nothingPlayed: '() => false',
  samePair: '({ context }) => context.flips % 4 === 0',
  allFound: '({ context }) => context.pairsLeft === 0',
  waitsForTap: '({ context }) => context.untilTap',
  turnsBackAlone: '({ context }) => !context.untilTap',
};

const ACTIONS: Record<ActionName, string> = {
  layOut: 'assign({ flips: 0, pairsLeft: 2 })',
  turnCard: 'assign({ flips: ({ context }) => context.flips + 1 })',
  putBack: 'assign({ flips: ({ context }) => context.flips - 1 })',
  claimPair: 'assign({ pairsLeft: ({ context }) => context.pairsLeft - 1 })',
  noteRequest: '() => {}',
  takeLoaded: 'assign({ flips: 0, pairsLeft: 2 })',
  tellDealt: "emit({ type: 'dealt' })",
  tellFlipped: "emit({ type: 'flipped' })",
  tellMatched: "emit({ type: 'matched' })",
  tellMissed: "emit({ type: 'missed' })",
  tellHinted: "emit({ type: 'hinted' })",
  tellPaused: "emit({ type: 'paused' })",
  tellWon: "emit({ type: 'won' })",
  giveHint: '() => {}',
  passTurn: '() => {}',
  stopClock: '() => {}',
  startClock: '() => {}',
};

function block(entries: Record<string, string | number>): string {
  const lines = Object.entries(entries).map(([name, value]) => `    ${name}: ${value},\n`);
  return `{\n${lines.join('')}  }`;
}

/** The machine as one module that imports only from xstate. */
export function chartCode(): string {
  const config = {
    context: { flips: 0, pairsLeft: 2, untilTap: false },
    ...chartConfig(gameMachine),
  };
  return `import { assign, emit, fromCallback, fromPromise, setup } from 'xstate';

// Memory Match without its cards: there are two pairs, and every second move finds one.
export const machine = setup({
  delays: ${block(DELAYS)},
  guards: ${block(GUARDS)},
  actions: ${block(ACTIONS)},
  actors: ${block({ load: 'fromPromise(async () => {})', opponent: 'fromCallback(() => {})' })},
}).createMachine(${JSON.stringify(config, null, 2).replace(/^( *)"(\w+)":/gm, '$1$2:')});
`;
}
