import type { Face } from '$lib/decks/deck';
import type { Grid } from '$lib/game/sizes';
import { hyphenate } from './hyphenate';
import { getEmoji } from '$lib/decks/library';

/** Below this size, a hyphenated word reads better than a whole one. */
export const READABLE_PIXELS = 13;
/** Any larger, and a word would fall into more pieces than it must. */
const HYPHENATED_PIXELS = 16;
const SEARCH_STEPS = 6;

/** Sets the largest size that fits, up to `largest`, and gives it. */
function shrinkToFit(box: HTMLElement, text: HTMLElement, largest: number): number {
  const apply = (size: number): void => text.style.setProperty('font-size', `${size}px`);
  apply(largest);
  // The text is as wide as its widest word, so that one measure settles most cards.
  const room = box.clientWidth;
  const width = text.offsetWidth;
  let tooLarge = width > room ? (largest * room) / (width + 1) : largest;
  let fits = 0;
  for (let step = 0; step <= SEARCH_STEPS && fits < tooLarge; step++) {
    const size = step ? (fits + tooLarge) / 2 : tooLarge;
    apply(size);
    if (text.offsetWidth <= room && text.offsetHeight <= box.clientHeight) fits = size;
    else tooLarge = size;
  }
  apply(fits);
  return fits;
}

/** Writes `words` into the box's only child, as large as fits. Gives the clean-up. */
export function fitText(box: HTMLElement, words: string): () => void {
  const text = box.firstElementChild as HTMLElement;
  /** Whole words, then the browser's dictionary, which it may lack, then our own rule. */
  const ways = [
    [words, 'manual'],
    [words, 'auto'],
    [hyphenate(words), 'manual'],
  ];
  function write([content, hyphens]: string[], limit: number): number {
    text.textContent = content;
    text.dataset.hyphens = hyphens;
    const share = getMaxFontRatio(words) * Math.min(box.clientWidth, box.clientHeight);
    return shrinkToFit(box, text, Math.min(limit, Math.max(share, HYPHENATED_PIXELS)));
  }
  function fit(): void {
    if (!box.clientWidth) return;
    let best = ways[0];
    let bestSize = write(ways[0], Infinity);
    if (bestSize >= READABLE_PIXELS) return;
    for (const way of ways.slice(1)) {
      const size = write(way, HYPHENATED_PIXELS);
      // A hyphen has to be worth it.
      if (size > bestSize * 1.1) {
        best = way;
        bestSize = size;
      }
      if (bestSize >= READABLE_PIXELS) break;
    }
    if (bestSize > READABLE_PIXELS && !/\s/.test(words)) {
      // A word in two pieces reads better than a slightly larger one in three.
      const linesAt = (limit: number): number => {
        const size = write(best, limit);
        return text.offsetHeight / size;
      };
      if (linesAt(READABLE_PIXELS) < linesAt(bestSize) - 0.5) bestSize = READABLE_PIXELS;
    }
    write(best, bestSize);
  }
  text.textContent = words;
  // An observer also reports the first size: after the flip's own layout, and before its paint.
  const observer = new ResizeObserver(fit);
  observer.observe(box);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}

/** Accents, skin tones and all else that joins the character before it. */
const JOINED = /\u200d.|[\p{M}\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]/gu;

/** Alone, some emoji are drawn as plain black signs unless asked for in colour. */
const inColour = (emoji: string): string => ([...emoji].length > 1 ? emoji : `${emoji}\ufe0f`);

/** What stands on a card as text, if anything does. */
export function getFaceText(face: Face): string | undefined {
  if (face.kind === 'emoji') return inColour(getEmoji(face.icon));
  return face.kind === 'text' ? face.name : undefined;
}

/** About as many as a reader would count. */
export const countCharacters = (text: string): number => [...text.replace(JOINED, '')].length;

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** A sum, a number or rows of emoji, whose lines stay as they were typed. */
export function hasFixedLines(text: string): boolean {
  const isFormula = /^[\dx\s=?+×÷:*/.,()−–-]+$/.test(text) || !hasLetters(text);
  return isFormula && text.split('\n').every((line) => countCharacters(line) <= 14);
}

/** The largest font size, as a share of the shorter side of its box. A sign or a number fills it. */
export const getMaxFontRatio = (text: string): number =>
  countCharacters(text) <= 2 || /^\d+$/.test(text) ? 0.92 : 0.42;

/** Of a cell's width or height, about this much is left for text. */
const TEXT_SHARE = 0.8;

const emsOf = (text: string): number =>
  [...text].reduce((ems, sign) => ems + (sign > '\u2e7f' ? 1 : 0.58), 0);

/** A cautious guess at the faces whose text cannot be read on a board of this size. */
export function listUnreadableFaces(
  faces: readonly Face[],
  grid: Grid,
  width: number,
  height: number,
): Face[] {
  const cell = [width / grid.columns, height / grid.rows];
  const [across, down] = cell.map((side) => Math.min(side, Math.min(...cell) * 1.33) * TEXT_SHARE);
  return faces.filter((face) => {
    const text = getFaceText(face);
    if (!text || !across) return false;
    const pieces = hyphenate(text).split(hasFixedLines(text) ? '\n' : /[\s\u00ad\u2e80-\u9fff]/);
    const size = Math.min(
      getMaxFontRatio(text) * Math.min(across, down),
      across / Math.max(...pieces.map(emsOf)),
      Math.sqrt((0.55 * across * down) / emsOf(text)),
    );
    return size < READABLE_PIXELS;
  });
}
