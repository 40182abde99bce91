import { packDeck } from '../../src/lib/decks/deckLink';
import { expectPhase } from './site';

/** Plays these pairs from a link, all of them unless the query names a size. */
export async function dealPairs(page, pairs, query = '', more = {}) {
  const packed = await packDeck({ name: 'Test', languages: ['', ''], pairs, ...more });
  // A change of the fragment alone would keep the last board until the next is dealt.
  await page.goto('about:blank');
  await page.goto(`./?${query}#deck=${packed}`);
  await expectPhase(page, 'ready');
}

export const numberedPairs = (count) => Array.from({ length: count }, (_, n) => [`q${n}`, `a${n}`]);

export const boxesOf = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));

/** How many cards lie in each row, from the top. */
export async function rowLengths(page) {
  const tops = (await boxesOf(page)).map(({ top }) => top);
  return [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
}

/** In the page: each text on a card as it is drawn, line by line, with its hyphens. */
export function writings() {
  return [...document.querySelectorAll('[data-card] [dir], [data-loupe] [dir]')].map((text) => {
    const node = text.firstChild;
    const size = parseFloat(getComputedStyle(text).fontSize);
    const lines = [];
    let lineTop = -Infinity;
    for (let at = 0; at < node.length; at++) {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const top = [...range.getClientRects()].at(-1)?.top ?? lineTop;
      if (top > lineTop + size * 0.7) lines.push('');
      lineTop = top;
      lines[lines.length - 1] += node.data[at];
    }
    const box = text.parentElement;
    const hasDictionary = getComputedStyle(text).hyphens === 'auto';
    return {
      name: node.data.replaceAll('\u00ad', ''),
      lines: lines.map((line, at) =>
        line
          .replace(hasDictionary && lines[at + 1] ? /(?<=\p{L})$/u : /\u00ad$/, '-')
          .replaceAll('\u00ad', '')
          .trim(),
      ),
      size,
      fits: text.offsetWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight,
    };
  });
}
