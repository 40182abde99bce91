// Where the diagram puts things. A layout engine needs more than a window for this chart, so the
// boxes are placed by hand; their rows and arrows come from the machine, and a test holds the rest.

export type Point = [x: number, y: number];

export const SIZE = { width: 960, height: 516 };

/** By state key: left, top, width and, for a group, height. */
export const PLACES: Record<string, [x: number, y: number, width: number, height?: number]> = {
  failed: [6, 18, 206],
  loading: [246, 18, 222],
  studying: [490, 18, 224],
  ready: [490, 84, 224],
  memory: [746, 34, 208],
  paused: [6, 200, 206],
  playing: [238, 200, 484, 310],
  history: [246, 246, 26, 26],
  hinting: [300, 256, 168],
  oneFaceUp: [490, 232, 224],
  idle: [246, 334, 222],
  evaluating: [490, 334, 224],
  unmatched: [246, 440, 222],
  matched: [490, 440, 224],
  gameOver: [742, 200, 214, 310],
  review: [750, 228, 116],
  viewingBoard: [832, 282, 116],
  result: [750, 352, 198],
  celebrating: [750, 440, 198],
};

/** By source and target: the corners of an arrow that cannot run straight. */
export const DETOURS: Record<string, Point[]> = {
  'memory loading': [
    [850, 34],
    [850, 7],
    [358, 7],
    [358, 18],
  ],
  'loading paused': [
    [246, 110],
    [86, 110],
    [86, 200],
  ],
  'ready paused': [
    [490, 150],
    [126, 150],
    [126, 200],
  ],
  'paused ready': [
    [166, 200],
    [166, 162],
    [490, 162],
  ],
  'ready hinting': [
    [520, 178],
    [520, 189],
    [430, 189],
    [430, 256],
  ],
};
