// Where things are on a world's map. A narrow screen shows the path from top to bottom, and a wide
// one from side to side, so a point is given along and across the path and not as x and y.
import type { BuiltInId } from '$lib/decks/builtIn';
import { LEVELS_PER_WORLD } from './progress';

/** Both are percentages of the map's size. */
export interface MapPoint {
  along: number;
  across: number;
}

const CURVE_WIDTH = 32;
const LEVELS_PER_BEND = 3;
const LINES_PER_STEP = 12;

/** `step` is a level's index in its world. A fraction gives a point between two levels. */
export function getPathPoint(step: number): MapPoint {
  return {
    along: ((step + 0.5) / LEVELS_PER_WORLD) * 100,
    across: 50 + CURVE_WIDTH * Math.sin(((step - 0.5) * Math.PI) / LEVELS_PER_BEND),
  };
}

/** Returns the points of an SVG polyline from the level at `step` to the next one. */
export function formatPathSegment(step: number): string {
  return Array.from({ length: LINES_PER_STEP + 1 }, (_, line) => {
    const { along, across } = getPathPoint(step + line / LINES_PER_STEP);
    return `${across.toFixed(1)},${along.toFixed(1)}`;
  }).join(' ');
}

/** The free spaces beside the path, one for each of a world's `SCENERY_ICONS`. */
export const SCENERY_POINTS: MapPoint[] = [
  { along: 6, across: 86 },
  { along: 23, across: 26 },
  { along: 35, across: 10 },
  { along: 54, across: 72 },
  { along: 66, across: 90 },
  { along: 86, across: 24 },
];

export const SCENERY_ICONS: Record<BuiltInId, string[]> = {
  animals: ['butterfly', 'giraffe', 'snail', 'elephant', 'honeybee', 'flamingo'],
  food: ['cherries', 'doughnut', 'carrot', 'pineapple', 'lemon', 'watermelon'],
  vehicles: ['helicopter', 'tractor', 'bicycle', 'locomotive', 'sailboat', 'rocket'],
  home: ['alarm-clock', 'teddy-bear', 'key', 'house-with-garden', 'balloon', 'couch-and-lamp'],
  outside: ['sun', 'deciduous-tree', 'mushroom', 'rainbow', 'maple-leaf', 'tent'],
  signs: ['crescent-moon', 'ringed-planet', 'leo', 'crystal-ball', 'star', 'telescope'],
};
