import type { Deck } from '../lib/decks/deck';
import type { Candidate } from '../lib/game/deal';
import { newSeed, seededRandom, shuffled } from '../lib/game/random';
import { PATIENCE_MS } from './source';

/** Loads the pictures of a remote deck as they are dealt, and remembers the broken ones. */
export class Gallery {
  readonly #broken = new Set<string>();
  /** Held on to, so that a flip finds its picture in memory and sends no telltale request. */
  readonly #loaded = new Map<string, HTMLImageElement>();

  usable({ candidates, pairs }: Deck): Candidate[] {
    return candidates.filter(({ pair }) => !this.#broken.has(pairs[pair][0].picture ?? ''));
  }

  /**
   * Up to `count` pairs whose pictures have loaded. They are drawn, and so fetched, in an order
   * of their own: the shuffle onto the board comes later and has another seed.
   */
  async draw(deck: Deck, count: number, signal: AbortSignal): Promise<Candidate[]> {
    const stock = shuffled(this.usable(deck), seededRandom(newSeed()));
    const drawOne = async (): Promise<Candidate[]> => {
      const candidate = signal.aborted ? undefined : stock.pop();
      if (!candidate) return [];
      const isThere = await this.#load(deck.pairs[candidate.pair][0].picture!, signal);
      return isThere ? [candidate] : drawOne();
    };
    return (await Promise.all(Array.from({ length: count }, drawOne))).flat();
  }

  async #load(address: string, signal: AbortSignal): Promise<boolean> {
    if (this.#loaded.has(address)) return true;
    const image = new Image();
    const waiting = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const isThere = await new Promise<boolean>((resolve) => {
      const giveUp = (): void => resolve(false);
      timer = setTimeout(giveUp, PATIENCE_MS);
      signal.addEventListener('abort', giveUp, waiting);
      image.addEventListener('error', giveUp, waiting);
      image.addEventListener('load', () => resolve(true), waiting);
      image.src = address;
    });
    clearTimeout(timer);
    waiting.abort();
    if (isThere) this.#loaded.set(address, image);
    else image.removeAttribute('src');
    if (!isThere && !signal.aborted) this.#broken.add(address);
    return isThere;
  }
}
