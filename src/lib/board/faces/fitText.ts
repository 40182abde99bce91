import type { Face } from '$lib/decks/deck';
import type { Grid } from '$lib/game/sizes';
import { hyphenate } from './hyphenate';
import { getEmoji } from '$lib/decks/library';

/** Below this size, a hyphenated word reads better than a whole one. */
const READABLE_PIXELS = 13;
/** Hyphenated text is at most this large, so that a word is not split more than necessary. */
const HYPHENATED_PIXELS = 16;
const SEARCH_STEPS = 6;

/** Sets and returns the largest font size that fits, up to `largest`. */
function shrinkToFit(box: HTMLElement, text: HTMLElement, largest: number): number {
  const apply = (size: number): void => text.style.setProperty('font-size', `${size}px`);
  apply(largest);
  // The text is as wide as its widest word, so one measurement is enough for most cards.
  const boxWidth = box.clientWidth;
  const width = text.offsetWidth;
  let tooLarge = width > boxWidth ? (largest * boxWidth) / (width + 1) : largest;
  let fits = 0;
  for (let step = 0; step <= SEARCH_STEPS && fits < tooLarge; step++) {
    const size = step ? (fits + tooLarge) / 2 : tooLarge;
    apply(size);
    if (text.offsetWidth <= boxWidth && text.offsetHeight <= box.clientHeight) fits = size;
    else tooLarge = size;
  }
  apply(fits);
  return fits;
}

/** Keeps `words` as large as fits in the box's only child. Returns a function that stops this. */
export function fitText(box: HTMLElement, words: string): () => void {
  const text = box.firstElementChild as HTMLElement;
  /** Tried in order: no hyphens, the browser's dictionary if it has one, and then `hyphenate`. */
  const variants = [
    [words, 'manual'],
    [words, 'auto'],
    [hyphenate(words), 'manual'],
  ];
  function write([content, hyphens]: string[], limit: number): number {
    text.textContent = content;
    text.dataset.hyphens = hyphens;
    const maxSize = getMaxFontRatio(words) * Math.min(box.clientWidth, box.clientHeight);
    return shrinkToFit(box, text, Math.min(limit, Math.max(maxSize, HYPHENATED_PIXELS)));
  }
  function fit(): void {
    if (!box.clientWidth) return;
    let best = variants[0];
    let bestSize = write(variants[0], Infinity);
    if (bestSize >= READABLE_PIXELS) return;
    for (const variant of variants.slice(1)) {
      const size = write(variant, HYPHENATED_PIXELS);
      // Hyphens are used only if they allow clearly larger text.
      if (size > bestSize * 1.1) {
        best = variant;
        bestSize = size;
      }
      if (bestSize >= READABLE_PIXELS) break;
    }
    if (bestSize > READABLE_PIXELS && !/\s/.test(words)) {
      // A word in two pieces reads better than a slightly larger one in three.
      const countLines = (limit: number): number => {
        const size = write(best, limit);
        return text.offsetHeight / size;
      };
      if (countLines(READABLE_PIXELS) < countLines(bestSize) - 0.5) bestSize = READABLE_PIXELS;
    }
    write(best, bestSize);
  }
  text.textContent = words;
  // The observer also fires for the initial size, after the flip's layout and before its paint.
  const observer = new ResizeObserver(fit);
  observer.observe(box);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}

/** Matches accents, skin tones and whatever else combines with the previous character. */
const COMBINING = /\u200d.|[\p{M}\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]/gu;

/** Without the variation selector, some one-character emoji are drawn as black symbols. */
const forceColourEmoji = (emoji: string): string =>
  [...emoji].length > 1 ? emoji : `${emoji}\ufe0f`;

/** Returns the text that a face is drawn with, or undefined if it is not drawn as text. */
export function getFaceText(face: Face): string | undefined {
  if (face.kind === 'emoji') return forceColourEmoji(getEmoji(face.icon));
  return face.kind === 'text' ? face.name : undefined;
}

/** Counts characters roughly as a reader would: an emoji or an accented letter counts once. */
export const countCharacters = (text: string): number => [...text.replace(COMBINING, '')].length;

/** Whether a face needs a taller box in the loupe and in the list of found pairs. */
export const hasLongName = ({ name }: Face): boolean => name.length > 40;

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** Whether the text must not wrap, because it is a short formula, a number or rows of emoji. */
export function hasFixedLines(text: string): boolean {
  const isFormula = /^[\dx\s=?+×÷:*/.,()−–-]+$/.test(text) || !hasLetters(text);
  return isFormula && text.split('\n').every((line) => countCharacters(line) <= 14);
}

/** Returns the largest font size as a fraction of the box's shorter side. */
const getMaxFontRatio = (text: string): number =>
  countCharacters(text) <= 2 || /^\d+$/.test(text) ? 0.92 : 0.42;

/** About this fraction of a cell's width and height is available for text. */
const TEXT_RATIO = 0.8;

const estimateWidthInEms = (text: string): number =>
  [...text].reduce((ems, character) => ems + (character > '\u2e7f' ? 1 : 0.58), 0);

/** Estimates which faces would have text too small to read on a board of this size in px. */
export function listUnreadableFaces(
  faces: readonly Face[],
  grid: Grid,
  width: number,
  height: number,
): Face[] {
  const cell = [width / grid.columns, height / grid.rows];
  const [textWidth, textHeight] = cell.map(
    (side) => Math.min(side, Math.min(...cell) * 1.33) * TEXT_RATIO,
  );
  return faces.filter((face) => {
    const text = getFaceText(face);
    if (!text || !textWidth) return false;
    const pieces = hyphenate(text).split(hasFixedLines(text) ? '\n' : /[\s\u00ad\u2e80-\u9fff]/);
    const size = Math.min(
      getMaxFontRatio(text) * Math.min(textWidth, textHeight),
      textWidth / Math.max(...pieces.map(estimateWidthInEms)),
      Math.sqrt((0.55 * textWidth * textHeight) / estimateWidthInEms(text)),
    );
    return size < READABLE_PIXELS;
  });
}
