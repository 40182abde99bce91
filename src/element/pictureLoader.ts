import type { Deck, FaceOfKind } from '$lib/decks/deck';
import type { Candidate } from '$lib/game/deal';
import { createSeed, createRandom, shuffle } from '$lib/game/random';

/** How long to wait for a server that sends nothing. */
export const TIMEOUT_MS = 15_000;

export interface LoadedPictures {
  /** The pairs whose pictures have loaded. */
  hand: Candidate[];
  /** How many pairs the deck may still have, not counting pictures that failed. */
  capacity: number;
}

/** Loads the pictures of a remote deck for each deal. Later deals retry those that failed. */
export class PictureLoader {
  /** Loaded images stay in memory, so that a flip sends no request that would reveal the card. */
  readonly #loaded = new Map<string, HTMLImageElement>();
  /** URLs that timed out are tried last, because each may take the whole timeout again. */
  readonly #timedOut = new Set<string>();

  /**
   * Loads the pictures of up to `count` random pairs. The board is shuffled later with another
   * seed, so the order of the requests does not reveal where the cards are.
   */
  async loadPairs(deck: Deck, count: number, signal: AbortSignal): Promise<LoadedPictures> {
    const getUrl = ({ pair }: Candidate): string =>
      (deck.pairs[pair][0] as FaceOfKind<'photo'>).picture;
    const untried = shuffle(deck.candidates, createRandom(createSeed()));
    untried.sort(
      (a, b) => Number(this.#timedOut.has(getUrl(b))) - Number(this.#timedOut.has(getUrl(a))),
    );
    const hand: Candidate[] = [];

    // A round lasts as long as pictures keep arriving. After a timeout, the next round tries other
    // pictures. Loading ends when a whole round has loaded nothing.
    for (let before = -1; before < hand.length && hand.length < count && untried.length;) {
      before = hand.length;
      const round = new AbortController();
      const end = (): void => round.abort();
      let timer = setTimeout(end, TIMEOUT_MS);
      signal.addEventListener('abort', end, round);
      const loadNext = async (): Promise<void> => {
        const candidate = round.signal.aborted ? undefined : untried.pop();
        if (!candidate) return;
        if (!(await this.#load(getUrl(candidate), round.signal))) return loadNext();
        hand.push(candidate);
        clearTimeout(timer);
        timer = setTimeout(end, TIMEOUT_MS);
      };
      await Promise.all(Array.from({ length: count - hand.length }, loadNext));
      clearTimeout(timer);
      end();
      signal.throwIfAborted();
    }
    return { hand, capacity: hand.length + (hand.length < count ? 0 : untried.length) };
  }

  async #load(url: string, signal: AbortSignal): Promise<boolean> {
    if (this.#loaded.has(url)) return true;
    const image = new Image();
    const outcome = await new Promise<string>((resolve) => {
      const settle = ({ type }: Event): void => resolve(type);
      signal.addEventListener('abort', settle);
      image.onload = image.onerror = settle as never;
      image.src = url;
    });
    if (outcome === 'load') this.#loaded.set(url, image);
    else image.removeAttribute('src');
    if (outcome === 'abort') this.#timedOut.add(url);
    return outcome === 'load';
  }
}
