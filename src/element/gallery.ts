import type { Deck, FaceOfKind } from '$lib/decks/deck';
import type { Candidate } from '$lib/game/deal';
import { newSeed, seededRandom, shuffled } from '$lib/game/random';

/** How long a host may stay silent. */
export const PATIENCE_MS = 15_000;

export interface Draw {
  /** The pairs whose pictures have loaded. */
  hand: Candidate[];
  /** How many pairs the deck may hold, without those that were found wanting. */
  capacity: number;
}

/** Loads the pictures of a remote deck as they are dealt. One that failed gets another chance. */
export class Gallery {
  /** Held on to, so that a flip finds its picture in memory and sends no telltale request. */
  readonly #loaded = new Map<string, HTMLImageElement>();
  /** These are drawn last, since each may cost the whole patience again. */
  readonly #hung = new Set<string>();

  /**
   * Up to `count` pairs. They are drawn, and so fetched, in an order of their own: the shuffle
   * onto the board comes later and has another seed.
   */
  async draw(deck: Deck, count: number, signal: AbortSignal): Promise<Draw> {
    const addressOf = ({ pair }: Candidate): string =>
      (deck.pairs[pair][0] as FaceOfKind<'photo'>).picture;
    const stock = shuffled(deck.candidates, seededRandom(newSeed()));
    stock.sort(
      (a, b) => Number(this.#hung.has(addressOf(b))) - Number(this.#hung.has(addressOf(a))),
    );
    const hand: Candidate[] = [];

    // Slow pictures may take as long as they keep arriving. After a silence the hanging ones are
    // replaced, and where a whole round has brought nothing, the draw ends.
    for (let before = -1; before < hand.length && hand.length < count && stock.length;) {
      before = hand.length;
      const round = new AbortController();
      const end = (): void => round.abort();
      let silence = setTimeout(end, PATIENCE_MS);
      signal.addEventListener('abort', end, round);
      const drawOne = async (): Promise<void> => {
        const candidate = round.signal.aborted ? undefined : stock.pop();
        if (!candidate) return;
        if (!(await this.#load(addressOf(candidate), round.signal))) return drawOne();
        hand.push(candidate);
        clearTimeout(silence);
        silence = setTimeout(end, PATIENCE_MS);
      };
      await Promise.all(Array.from({ length: count - hand.length }, drawOne));
      clearTimeout(silence);
      end();
      signal.throwIfAborted();
    }
    return { hand, capacity: hand.length + (hand.length < count ? 0 : stock.length) };
  }

  async #load(address: string, signal: AbortSignal): Promise<boolean> {
    if (this.#loaded.has(address)) return true;
    const image = new Image();
    const outcome = await new Promise<string>((resolve) => {
      const settle = ({ type }: Event): void => resolve(type);
      signal.addEventListener('abort', settle);
      image.onload = image.onerror = settle as never;
      image.src = address;
    });
    if (outcome === 'load') this.#loaded.set(address, image);
    else image.removeAttribute('src');
    if (outcome === 'abort') this.#hung.add(address);
    return outcome === 'load';
  }
}
