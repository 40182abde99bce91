import { hyphenate } from './hyphenate';
import { largestShare } from './writing';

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
    const share = largestShare(words) * Math.min(box.clientWidth, box.clientHeight);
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
