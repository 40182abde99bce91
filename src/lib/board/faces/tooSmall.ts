import type { Face } from '$lib/decks/deck';
import type { Grid } from '$lib/game/sizes';
import { READABLE_PIXELS } from './fitText';
import { hyphenate } from './hyphenate';
import { keepsLines, largestShare, writingOf } from './writing';

/** Of a cell's width or height, about this much is left for text. */
const TEXT_SHARE = 0.8;

const emsOf = (text: string): number =>
  [...text].reduce((ems, sign) => ems + (sign > '\u2e7f' ? 1 : 0.58), 0);

/** A cautious guess at the faces whose text cannot be read on a board of this size. */
export function tooSmall(
  faces: readonly Face[],
  grid: Grid,
  width: number,
  height: number,
): Face[] {
  const cell = [width / grid.columns, height / grid.rows];
  const [across, down] = cell.map((side) => Math.min(side, Math.min(...cell) * 1.33) * TEXT_SHARE);
  return faces.filter((face) => {
    const text = writingOf(face);
    if (!text || !across) return false;
    const pieces = hyphenate(text).split(keepsLines(text) ? '\n' : /[\s\u00ad\u2e80-\u9fff]/);
    const size = Math.min(
      largestShare(text) * Math.min(across, down),
      across / Math.max(...pieces.map(emsOf)),
      Math.sqrt((0.55 * across * down) / emsOf(text)),
    );
    return size < READABLE_PIXELS;
  });
}
