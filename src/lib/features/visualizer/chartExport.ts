// Exports a statechart as JSON or as code, for Stately's tools.
import type { AnyStateMachine } from 'xstate';
import { gameMachine } from '$lib/game/machine';
import { DELAYS, type DelayName } from '$lib/game/setup';
import { stateTexts } from '$messages/state';

interface StateConfig {
  invoke?: { src: string; onDone?: unknown; onError?: unknown };
  on?: object;
  after?: Record<string, unknown>;
  states?: Record<string, StateConfig>;
  meta?: object;
  description?: string;
}

function mapEntries<Value>(
  record: Record<string, Value> | undefined,
  change: (entry: [string, Value]) => [string | number, Value],
): Record<string, Value> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(change));
}

function addDescriptions(key: string, { states, ...rest }: StateConfig): StateConfig {
  const description = stateTexts.english[key as keyof typeof stateTexts.english];
  return {
    description,
    ...rest,
    states: mapEntries(states, (entry) => [entry[0], addDescriptions(...entry)]),
  };
}

/** Returns a machine's config without its functions and its context. */
function getPlainConfig(machine: AnyStateMachine): StateConfig {
  const config = JSON.parse(JSON.stringify({ ...machine.config, context: undefined }));
  return machine === gameMachine ? addDescriptions(machine.id, config) : config;
}

/**
 * Replaces named delays with numbers, and each invoked actor with transitions on its done and error
 * events. XState cannot enter a state whose actor has no implementation.
 */
function makeSelfContained(config: StateConfig, delays: Record<string, unknown>): StateConfig {
  const { invoke, on, after, states, ...rest } = config;
  const actorEvents = invoke && {
    [`xstate.done.actor.${invoke.src}`]: invoke.onDone,
    [`xstate.error.actor.${invoke.src}`]: invoke.onError,
  };
  return {
    ...rest,
    meta: invoke && { invokes: invoke.src },
    on: invoke?.onDone ? { ...on, ...actorEvents } : on,
    after: mapEntries(after, ([name, to]) => [delays[name] as number, to]),
    states: mapEntries(states, ([key, state]) => [key, makeSelfContained(state, delays)]),
  };
}

/** Returns JSON that runs in `createActor(createMachine(json))` without any implementations. */
export function writeChartJson(machine: AnyStateMachine, indent?: number): string {
  const config = makeSelfContained(getPlainConfig(machine), machine.implementations.delays);
  return JSON.stringify(config, null, indent);
}

// The exported code uses stubs, because the real guards and actions need a deal and event payloads,
// which a simulator cannot supply. A guard that is not listed here is false.
const STUB_GUARDS: Record<string, string> = {
  canFlip: '() => true',
  canHint: '() => true',
  canPutBack: '() => true',
  isSolo: '() => true',
  samePair: '({ context }) => context.flips % 4 === 0',
  allFound: '({ context }) => context.pairsLeft === 0',
  canContinue: '({ context }) => context.untilTap',
  isMissTimed: '({ context }) => !context.untilTap',
};

const STUB_ACTIONS: Record<string, string> = {
  setDeal: 'assign({ flips: 0, pairsLeft: 2 })',
  setLoaded: 'assign({ flips: 0, pairsLeft: 2 })',
  turnCard: 'assign({ flips: ({ context }) => context.flips + 1 })',
  putBack: 'assign({ flips: ({ context }) => context.flips - 1 })',
  claimPair: 'assign({ pairsLeft: ({ context }) => context.pairsLeft - 1 })',
  raiseFlip: "raise({ type: 'FLIP' })",
  raisePutBack: "raise({ type: 'PUT_BACK' })",
  raiseContinue: "raise({ type: 'CONTINUE' })",
};

/** An action such as `emitWon` emits `won`. Any other action without a stub does nothing. */
function getActionStub(name: string): string {
  if (name.startsWith('emit')) return `emit({ type: '${name.replace('emit', '').toLowerCase()}' })`;
  return STUB_ACTIONS[name] ?? '() => {}';
}

function formatObject(record: object, formatValue: (name: string) => string | number): string {
  const lines = Object.keys(record).map((name) => `    ${name}: ${formatValue(name)},\n`);
  return `{\n${lines.join('')}  }`;
}

/** Returns the game's machine as the source of a module that imports only from xstate. */
export function writeChartCode(): string {
  const { guards, actions } = gameMachine.implementations;
  const config = {
    context: { flips: 0, pairsLeft: 2, untilTap: false },
    ...getPlainConfig(gameMachine),
  };
  return `import { assign, emit, fromCallback, fromPromise, raise, setup } from 'xstate';

// Memory Match without its cards: there are two pairs, and every second move finds one.
export const machine = setup({
  delays: ${formatObject(DELAYS, (name) => DELAYS[name as DelayName])},
  guards: ${formatObject(guards, (name) => STUB_GUARDS[name] ?? '() => false')},
  actions: ${formatObject(actions, getActionStub)},
  actors: { load: fromPromise(async () => {}), opponent: fromCallback(() => {}) },
}).createMachine(${JSON.stringify(config, null, 2).replace(/^( *)"(\w+)":/gm, '$1$2:')});
`;
}
