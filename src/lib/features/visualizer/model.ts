import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { gameMachine, type GameSnapshot } from '$lib/game/machine';
import { DELAYS } from '$lib/game/setup';

export interface ChartTransition {
  id: string;
  /** State ids. */
  source: string;
  target: string;
  eventType: string;
  /** The event, or the delay with its length. */
  trigger: string;
  delay: string | undefined;
  guard: string | undefined;
  /** Whether it is taken where the guards before it say no. */
  isElse: boolean;
  actions: string[];
}

export interface ChartState {
  id: string;
  key: string;
  type: string;
  initial: string | undefined;
  invokes: string[];
  transitions: ChartTransition[];
  children: ChartState[];
}

/** A state by its key, and perhaps one of the names that it uses. */
export interface Selection {
  key: string;
  name?: string;
}

/** The same for a transition of the machine and of any copy made by `provide()`. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  return `${source.id}/${eventType}/${source.transitions.get(eventType)!.indexOf(transition)}`;
}

/** An event as people call it: XState's own names of delays and actors are long. */
export function triggerOf(eventType: string): string {
  const [, kind, name] = /^xstate\.(after|done|error)\.(\w+)/.exec(eventType) ?? [];
  if (kind === 'after') return `after ${DELAYS[name as keyof typeof DELAYS] ?? name} ms`;
  return kind ?? eventType;
}

function guardName({ guard }: AnyTransitionDefinition): string | undefined {
  return typeof guard === 'object'
    ? (guard as { type: string }).type
    : (guard as string | undefined);
}

function describe(transition: AnyTransitionDefinition, alternative: number): ChartTransition {
  return {
    id: transitionId(transition),
    source: transition.source.id,
    target: (transition.target?.[0] ?? transition.source).id,
    eventType: transition.eventType,
    trigger: triggerOf(transition.eventType),
    delay: 'delay' in transition ? String(transition.delay) : undefined,
    guard: guardName(transition),
    isElse: alternative > 0 && !transition.guard,
    actions: transition.actions.map(String),
  };
}

/** A state and all below it, as plain data. */
export function chartOf(node: AnyStateNode): ChartState {
  return {
    id: node.id,
    key: node.key,
    type: node.type,
    initial: node.type === 'compound' ? node.initial.target[0].id : undefined,
    invokes: node.invoke.map(({ src }) => String(src)),
    transitions: [...node.transitions.values()].flatMap((choices) => choices.map(describe)),
    children: Object.values(node.states).map(chartOf),
  };
}

export function flattened(state: ChartState): ChartState[] {
  return [state, ...state.children.flatMap(flattened)];
}

export const gameChart: ChartState = chartOf(gameMachine.root);

/** As `snapshot.matches` takes it. Empty for the chart itself. */
export const pathOf = (id: string): string => id.slice(gameChart.id.length + 1);

/** The actors, delays, guards and actions that a state uses. */
export function namesIn(key: string): string[] {
  const { invokes, transitions } = flattened(gameChart).find((state) => state.key === key)!;
  const names = transitions.flatMap(({ delay, guard, actions }) => [delay, guard, ...actions]);
  return [...new Set([...invokes, ...names])].filter((name) => name !== undefined);
}

/** The guards that an event has to pass in the active states. */
export function guardsFor(snapshot: GameSnapshot, eventType: string): string[] {
  return flattened(gameChart)
    .filter(({ id }) => id === gameChart.id || snapshot.matches(pathOf(id) as never))
    .flatMap(({ transitions }) => transitions)
    .flatMap((each) => (each.eventType === eventType && each.guard) || []);
}
