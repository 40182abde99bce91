import { flattened, type ChartState, type ChartTransition } from './model';
import { DETOURS, PLACES, type Point } from './places';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An invoked actor or a transition. A word with a name has code to show. */
export interface Row {
  id: string;
  words: { text: string; name?: string }[];
  isDelayed?: boolean;
}

export interface DrawnNode extends Box {
  key: string;
  kind: 'leaf' | 'group' | 'history' | 'any';
  isInitial: boolean;
  rows: Row[];
}

export interface DrawnEdge {
  /** The transitions that it stands for. */
  ids: string[];
  points: Point[];
}

export const TITLE_HEIGHT = 24;
export const ROW_HEIGHT = 16;

/** Keeps two arrows between the same boxes apart. */
const LANE = 7;

const stateName = (id: string): string => id.split('.').at(-1)!;

/** The six ways back into a saved game are drawn as one. */
function drawnTransitions({ transitions }: ChartState): ChartTransition[] {
  const [first, ...others] = transitions.filter(({ guard }) => guard === 'savedIn');
  return transitions
    .filter((each) => !others.includes(each))
    .map((each) =>
      each === first ? { ...each, target: each.target.replace(/\.\w+$/, '') } : each,
    );
}

function rowOf({ id, trigger, delay, guard, isElse, source, target }: ChartTransition): Row {
  const words: Row['words'] = [{ text: trigger.replace('after ', ''), name: delay }];
  if (guard || isElse) words.push({ text: `[${guard ?? 'else'}]`, name: guard });
  words.push({ text: target === source ? '⊘' : `→ ${stateName(target)}` });
  return { id, words, isDelayed: Boolean(delay) };
}

function nodeOf(state: ChartState, chart: ChartState): DrawnNode {
  const { id, key, type, invokes } = state;
  const rows = [
    ...invokes.map((name) => ({ id: name, words: [{ text: `invoke ${name}`, name }] })),
    ...drawnTransitions(state).map(rowOf),
  ];
  const [x, y, width, height = TITLE_HEIGHT + rows.length * ROW_HEIGHT + 6] = PLACES[key];
  const kind =
    state === chart
      ? 'any'
      : type === 'compound'
        ? 'group'
        : type === 'history'
          ? 'history'
          : 'leaf';
  const isInitial = flattened(chart).some(({ initial }) => initial === id);
  return { key, kind, isInitial, rows, x, y, width, height };
}

/** Straight across where two boxes face each other, and else from corner to corner. */
function between(from: Box, to: Box, lane: number): Point[] {
  const ends = (start: 'x' | 'y', length: 'width' | 'height'): [number, number] => {
    const low = Math.max(from[start], to[start]);
    const high = Math.min(from[start] + from[length], to[start] + to[length]);
    if (low < high) return [(low + high) / 2 + lane, (low + high) / 2 + lane];
    return from[start] < to[start] ? [high, low] : [low, high];
  };
  const xs = ends('x', 'width');
  const ys = ends('y', 'height');
  return [
    [xs[0], ys[0]],
    [xs[1], ys[1]],
  ];
}

/** Parents come before their children. */
export function layOut(chart: ChartState): { nodes: DrawnNode[]; edges: DrawnEdge[] } {
  const states = flattened(chart);
  const nodes = states.map((state) => nodeOf(state, chart));
  const routes = new Map<string, string[]>();
  for (const { id, source, target } of states.flatMap(drawnTransitions)) {
    const route = `${stateName(source)} ${stateName(target)}`;
    if (source !== target) routes.set(route, [...(routes.get(route) ?? []), id]);
  }
  const edges = [...routes].map(([route, ids]) => {
    const [from, to] = route.split(' ').map((key) => nodes.find((node) => node.key === key)!);
    const lane = routes.has(`${to.key} ${from.key}`) ? (from.key < to.key ? LANE : -LANE) : 0;
    return { ids, points: DETOURS[route] ?? between(from, to, lane) };
  });
  return { nodes, edges };
}
