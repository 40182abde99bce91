import { listStates, type ChartState, type ChartTransition } from './model';

// The boxes are positioned by hand, because a layout engine makes this chart larger than a window.
// Their text and arrows come from the machine. A test checks that nothing overlaps.

export const DIAGRAM_SIZE = { width: 960, height: 572 };

/** The box of each state. Only compound states need a height. */
export const STATE_BOXES: Record<string, [x: number, y: number, width: number, height?: number]> = {
  failed: [6, 18, 206],
  loading: [246, 18, 222],
  studying: [490, 18, 224],
  ready: [490, 84, 224],
  memory: [746, 34, 208],
  paused: [6, 200, 206],
  playing: [238, 200, 484, 366],
  history: [246, 246, 26, 26],
  hinting: [300, 256, 168],
  oneFaceUp: [490, 208, 224],
  idle: [246, 322, 222],
  evaluating: [490, 322, 224],
  unmatched: [242, 416, 226],
  matched: [490, 416, 224],
  swapping: [490, 512, 224],
  outOfHearts: [6, 472, 206],
  gameOver: [742, 200, 214, 366],
  review: [750, 228, 116],
  viewingBoard: [832, 282, 116],
  result: [750, 352, 198],
  celebrating: [750, 440, 198],
};

/** The points of the arrows that cannot be straight, by "<source> <target>". */
const BENT_ARROWS: Record<string, string> = {
  'memory loading': '850,34 850,7 358,7 358,18',
  'loading paused': '246,110 86,110 86,200',
  'ready paused': '490,150 126,150 126,200',
  'paused ready': '166,200 166,162 490,162',
  'swapping idle': '490,520 479,520 479,360 468,360',
  'ready hinting': '520,178 520,189 430,189 430,256',
};

type Box = Record<'x' | 'y' | 'width' | 'height', number>;

/** A line of text for an invoked actor or a transition. A word with a `name` links to its code. */
interface NodeLine {
  id: string;
  words: { text: string; name?: string }[];
  isDelayed?: boolean;
}

interface DrawnNode extends Box {
  key: string;
  kind: 'leaf' | 'group' | 'history' | 'any';
  isInitial: boolean;
  lines: NodeLine[];
}

interface DrawnEdge {
  /** The ids of the transitions that this arrow represents. */
  ids: string[];
  /** The `points` attribute of an SVG polyline. */
  points: string;
}

export const TITLE_HEIGHT = 24;
export const LINE_HEIGHT = 16;

/** Separates two arrows that run in opposite directions between the same boxes. */
const ARROW_OFFSET = 7;

const NODE_KINDS: Record<string, DrawnNode['kind']> = { compound: 'group', history: 'history' };

const getStateKey = (id: string): string => id.split('.').at(-1)!;

/** The transitions that resume a saved game, one per phase, are drawn as one arrow to `playing`. */
function listDrawnTransitions({ transitions }: ChartState): ChartTransition[] {
  const [first, ...others] = transitions.filter(({ guard }) => guard === 'savedIn');
  return transitions
    .filter((each) => !others.includes(each))
    .map((each) =>
      each === first
        ? { ...each, condition: `[${each.guard}]`, target: each.target.replace(/\.\w+$/, '') }
        : each,
    );
}

function createLine(transition: ChartTransition): NodeLine {
  const { id, trigger, delay, guard, condition, source, target, actions } = transition;
  const words: NodeLine['words'] = [{ text: trigger.replace('after ', ''), name: delay }];
  if (condition) words.push({ text: condition, name: guard });
  if (target !== source) words.push({ text: `→ ${getStateKey(target)}` });
  else words.push({ text: actions.length ? `/ ${actions[0]}` : '⊘', name: actions[0] });
  return { id, words, isDelayed: Boolean(delay) };
}

function createNode(state: ChartState, chart: ChartState): DrawnNode {
  const { id, key, type, invokes } = state;
  const lines = [
    ...invokes.map((name) => ({ id: name, words: [{ text: `invoke ${name}`, name }] })),
    ...listDrawnTransitions(state).map(createLine),
  ];
  const [x, y, width, height = TITLE_HEIGHT + lines.length * LINE_HEIGHT + 6] = STATE_BOXES[key];
  const kind = state === chart ? 'any' : (NODE_KINDS[type] ?? 'leaf');
  const isInitial = listStates(chart).some(({ initial }) => initial === id);
  return { key, kind, isInitial, lines, x, y, width, height };
}

/** Returns a horizontal or vertical arrow if the boxes face each other, or else a diagonal one. */
function connectBoxes(from: Box, to: Box, offset: number): string {
  const getEnds = (start: 'x' | 'y', length: 'width' | 'height'): [number, number] => {
    const low = Math.max(from[start], to[start]);
    const high = Math.min(from[start] + from[length], to[start] + to[length]);
    if (low < high) return [(low + high) / 2 + offset, (low + high) / 2 + offset];
    return from[start] < to[start] ? [high, low] : [low, high];
  };
  const [x1, x2] = getEnds('x', 'width');
  const [y1, y2] = getEnds('y', 'height');
  return `${x1},${y1} ${x2},${y2}`;
}

/** Parents come before their children in `nodes`, so that the children are painted on top. */
export function layOutChart(chart: ChartState): { nodes: DrawnNode[]; edges: DrawnEdge[] } {
  const states = listStates(chart);
  const nodes = states.map((state) => createNode(state, chart));
  const routes = new Map<string, string[]>();
  for (const { id, source, target } of states.flatMap(listDrawnTransitions)) {
    const route = `${getStateKey(source)} ${getStateKey(target)}`;
    if (source !== target) routes.set(route, [...(routes.get(route) ?? []), id]);
  }
  const edges = [...routes].map(([route, ids]) => {
    const [from, to] = route.split(' ').map((key) => nodes.find((node) => node.key === key)!);
    const side = from.key < to.key ? 1 : -1;
    const offset = routes.has(`${to.key} ${from.key}`) ? side * ARROW_OFFSET : 0;
    return { ids, points: BENT_ARROWS[route] ?? connectBoxes(from, to, offset) };
  });
  return { nodes, edges };
}
