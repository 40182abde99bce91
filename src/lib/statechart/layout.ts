// Runs at build time only: elkjs is larger than the whole site.
import ELK, { type ElkExtendedEdge, type ElkNode } from 'elkjs';
import { flattened, type ChartState } from './model';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface DrawnNode extends Box {
  id: string;
  kind: 'leaf' | 'group' | 'history' | 'start' | 'any';
  lines: string[];
}

export interface DrawnEdge {
  id: string;
  path: string;
  label?: Box & { lines: string[] };
}

export interface Drawing {
  width: number;
  height: number;
  /** Parents come before their children. */
  nodes: DrawnNode[];
  edges: DrawnEdge[];
}

/** Of the diagram's 13 px monospaced text. */
const LETTER_WIDTH = 7.9;
const LINE_HEIGHT = 15;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.edgeCoords': 'ROOT',
  'elk.json.shapeCoords': 'ROOT',
  'elk.edgeLabels.inline': 'true',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'LINEAR_SEGMENTS',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
};

type Shape = Pick<DrawnNode, 'kind' | 'lines'>;

const sizeOf = (lines: string[], padding: number): { width: number; height: number } => ({
  width: Math.ceil(Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH) + padding * 2,
  height: lines.length * LINE_HEIGHT + padding,
});

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  const [left, top, across, down] = [x, y, width, height].map(Math.round);
  return { x: left, y: top, width: across, height: down };
}

function graphOf(chart: ChartState, shapes: Map<string, Shape>): ElkNode {
  function node(id: string, shape: Shape, rest: Partial<ElkNode>): ElkNode {
    shapes.set(id, shape);
    return { id, ...rest };
  }
  function childrenOf({ id, children }: ChartState): ElkNode[] {
    const start = node(`${id}#start`, { kind: 'start', lines: [] }, { width: 12, height: 12 });
    return [start, ...children.map(nodeOf)];
  }
  function nodeOf(state: ChartState): ElkNode {
    const { id, key, type, invokes } = state;
    if (type === 'history')
      return node(id, { kind: 'history', lines: ['H'] }, { width: 32, height: 32 });
    const lines = [key, ...invokes.map((actor) => `invoke ${actor}`)];
    if (type !== 'compound') return node(id, { kind: 'leaf', lines }, sizeOf(lines, 18));
    const layoutOptions = { 'elk.padding': '[top=34,left=14,bottom=14,right=14]' };
    return node(id, { kind: 'group', lines }, { children: childrenOf(state), layoutOptions });
  }

  const anyState = `${chart.id}#any`;
  const edges = flattened(chart).flatMap(({ id, initial, transitions }): ElkExtendedEdge[] => [
    ...(initial ? [{ id: `${id}#initial`, sources: [`${id}#start`], targets: [initial] }] : []),
    ...transitions.map(({ id, source, target, trigger, guard }) => {
      const lines = guard ? [trigger, `[${guard}]`] : [trigger];
      const labels = [{ text: lines.join('\n'), ...sizeOf(lines, 6) }];
      return { id, sources: [source === chart.id ? anyState : source], targets: [target], labels };
    }),
  ]);
  const lines = ['any state'];
  const any = node(anyState, { kind: 'any', lines }, sizeOf(lines, 12));
  return { id: chart.id, children: [...childrenOf(chart), any], edges };
}

function drawnEdge({ id, sections, labels }: ElkExtendedEdge): DrawnEdge {
  const [{ startPoint, bendPoints = [], endPoint }] = sections!;
  const points = [startPoint, ...bendPoints, endPoint].map(boxOf).map(({ x, y }) => `${x} ${y}`);
  const label = labels?.[0] && { ...boxOf(labels[0]), lines: labels[0].text!.split('\n') };
  return { id, path: `M${points.join('L')}`, label };
}

export async function layOut(chart: ChartState): Promise<Drawing> {
  const shapes = new Map<string, Shape>();
  const graph = await new ELK().layout(graphOf(chart, shapes), { layoutOptions: OPTIONS });
  const below = ({ children = [] }: ElkNode): DrawnNode[] =>
    children.flatMap((node) => [
      { id: node.id, ...shapes.get(node.id)!, ...boxOf(node) },
      ...below(node),
    ]);
  const { width, height } = boxOf(graph);
  return { width, height, nodes: below(graph), edges: graph.edges!.map(drawnEdge) };
}
