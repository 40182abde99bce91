import type { AnyStateMachine } from 'xstate';
import { stateTexts } from '$messages/state';
import { gameMachine } from '$lib/game/machine';

interface StateConfig {
  invoke?: { src: string; onDone?: unknown; onError?: unknown };
  on?: object;
  after?: object;
  states?: Record<string, StateConfig>;
  meta?: object;
  description?: string;
}

function mapped<Value>(
  record: Record<string, Value> | undefined,
  change: (entry: [string, Value]) => [string | number, Value],
): Record<string, Value> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(change));
}

function described(key: string, { states, ...rest }: StateConfig): StateConfig {
  const description = stateTexts.english[key as keyof typeof stateTexts.english];
  return {
    description,
    ...rest,
    states: mapped(states, (entry) => [entry[0], described(...entry)]),
  };
}

/** A machine's config as plain data: its functions and its context fall away. */
export function chartConfig(machine: AnyStateMachine): StateConfig {
  const config = JSON.parse(JSON.stringify({ ...machine.config, context: undefined }));
  return machine === gameMachine ? described(machine.id, config) : config;
}

/** XState starts no state whose actor it is not given, so an actor's answers become plain events. */
function startable(config: StateConfig, delays: Record<string, unknown>): StateConfig {
  const { invoke, on, after, states, ...rest } = config;
  const answers = invoke && {
    [`xstate.done.actor.${invoke.src}`]: invoke.onDone,
    [`xstate.error.actor.${invoke.src}`]: invoke.onError,
  };
  return {
    ...rest,
    meta: invoke && { invokes: invoke.src },
    on: invoke?.onDone ? { ...on, ...answers } : on,
    after: mapped(after as Record<string, unknown>, ([name, to]) => [delays[name] as number, to]),
    states: mapped(states, ([key, state]) => [key, startable(state, delays)]),
  };
}

/** It starts in `createActor(createMachine(json))`, with each delay as a number. */
export function chartJson(machine: AnyStateMachine, indent?: number): string {
  return JSON.stringify(
    startable(chartConfig(machine), machine.implementations.delays),
    null,
    indent,
  );
}
