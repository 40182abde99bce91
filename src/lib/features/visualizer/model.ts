// Converts the game's XState machine to plain data, for the diagram and the table of states.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { gameMachine, type GameSnapshot } from '$lib/game/machine';
import { DELAYS } from '$lib/game/setup';

export interface ChartTransition {
  id: string;
  /** `source` and `target` are state ids. */
  source: string;
  target: string;
  eventType: string;
  /** The event type for display, such as `FLIP` or `after 150 ms`. */
  trigger: string;
  delay: string | undefined;
  guard: string | undefined;
  /** The guard for display: `[canFlip]`, `[savedIn idle]`, `[else]` after other guards, or "". */
  condition: string;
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

export interface ChartSelection {
  /** The selected state. */
  key: string;
  /** One of its guards, actions, delays or actors. */
  name?: string;
  /** The id of one of its transitions. */
  transition?: string;
}

/** Returns an id that is the same in the machine and in any copy made by `provide()`. */
export function getTransitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  return `${source.id}/${eventType}/${source.transitions.get(eventType)!.indexOf(transition)}`;
}

/** Shortens the long event types that XState generates for delays and actors. */
export function formatEventType(eventType: string): string {
  const [, kind, name] = /^xstate\.(after|done|error)\.(\w+)/.exec(eventType) ?? [];
  if (kind === 'after') return `after ${DELAYS[name as keyof typeof DELAYS] ?? name} ms`;
  return kind ?? eventType;
}

function describeTransition(transition: AnyTransitionDefinition, index: number): ChartTransition {
  const config = transition.guard as string | { type: string; params: object } | undefined;
  const { type: guard, params = {} } = typeof config === 'object' ? config : { type: config };
  const label = [guard ?? 'else', ...Object.values(params)].join(' ');
  return {
    id: getTransitionId(transition),
    source: transition.source.id,
    target: (transition.target?.[0] ?? transition.source).id,
    eventType: transition.eventType,
    trigger: formatEventType(transition.eventType),
    delay: 'delay' in transition ? String(transition.delay) : undefined,
    guard,
    condition: guard || index > 0 ? `[${label}]` : '',
    actions: transition.actions.map(String),
  };
}

/** Returns a state and its descendants as plain data. */
export function describeState(node: AnyStateNode): ChartState {
  return {
    id: node.id,
    key: node.key,
    type: node.type,
    initial: node.type === 'compound' ? node.initial.target[0].id : undefined,
    invokes: node.invoke.map(({ src }) => String(src)),
    transitions: [...node.transitions.values()].flatMap((alternatives) =>
      alternatives.map(describeTransition),
    ),
    children: Object.values(node.states).map(describeState),
  };
}

export function listStates(state: ChartState): ChartState[] {
  return [state, ...state.children.flatMap(listStates)];
}

export const gameChart: ChartState = describeState(gameMachine.root);

/** Returns the path that `snapshot.matches` accepts, or "" for the root state. */
export const getStatePath = (id: string): string => id.slice(gameChart.id.length + 1);

/** Returns the key of the innermost active state. */
export const getLeafState = ({ value }: GameSnapshot): string =>
  typeof value === 'string' ? value : Object.values(value)[0];

/** Returns the names of the actors, delays, guards and actions that a state uses. */
export function listImplementationNames(key: string): string[] {
  const { invokes, transitions } = listStates(gameChart).find((state) => state.key === key)!;
  const names = transitions.flatMap(({ delay, guard, actions }) => [delay, guard, ...actions]);
  return [...new Set([...invokes, ...names])].filter((name) => name !== undefined);
}

/** Returns the guards on this event's transitions in the active states. */
export function listActiveGuards(snapshot: GameSnapshot, eventType: string): string[] {
  return listStates(gameChart)
    .filter(({ id }) => id === gameChart.id || snapshot.matches(getStatePath(id) as never))
    .flatMap(({ transitions }) => transitions)
    .flatMap((each) => (each.eventType === eventType && each.guard) || []);
}

export interface CodeToken {
  text: string;
  /** TypeScript's classification, such as `keyword`, `comment` or `stringLiteral`. */
  kind: string;
}

export interface CodeExcerpt {
  /** `<file>:<line>` */
  location: string;
  tokens: CodeToken[];
}
