import { hush, playRecording } from '$lib/audio/cardVoice';
import { loadRichFaces } from '$lib/board/faces/load.svelte';
import { dealtFrom, faceOf, reachOf, type Deck } from '$lib/decks/deck';
import { dealCards } from '$lib/game/deal';
import { hintCount } from '$lib/game/log';
import { resultOf } from '$lib/game/scoring';
import { newSeed } from '$lib/game/random';
import { NO_DEAL, showsPair, type GameState } from '$lib/game/state';
import { DELAYS } from '$lib/game/setup';
import { createGame, type Delay, type Game, type Loaded } from '$lib/session/createGame';
import { pauseWhenAway } from '$lib/session/hiddenTab';
import { formatTime } from '$lib/i18n/time';
import { DEFAULT_DIMENSION, dimensionsFor, pairsAt } from './dimensions';
import { Gallery } from './gallery';
import { bundledSigns, fetchSource, type Source } from './source';
import type { Dimension, QpMemoryEventMap } from './types';
import type { Wording } from './wording.svelte';

/** From the second flip until its cards turn back or count as matched. */
export const NEXT_ROUND_DELAY = 1000;

/** The longest wait that a timer takes. The list and the pictures have a patience of their own. */
const NO_DEADLINE = 2 ** 31 - 1;

export interface Attributes {
  url: string | null;
  imageBase: string | null;
  dimension: Dimension;
}

type Emit = <Name extends keyof QpMemoryEventMap>(
  name: Name,
  detail: QpMemoryEventMap[Name]['detail'],
) => void;

function delay(name: Delay, table: GameState): number | undefined {
  if (name === 'revealDelay' && showsPair(table)) return NEXT_ROUND_DELAY;
  if (name === 'missDelay') return NEXT_ROUND_DELAY - DELAYS.revealDelay;
  if (name === 'matchDelay') return 0;
  if (name === 'loadDeadline') return NO_DEADLINE;
}

/** One connection of the element as a host: it gets the pictures, deals, and reports. */
export class ElementGame {
  readonly game: Game = createGame({ load: (_, signal) => this.#load(signal), delay });
  /** The wanted one while loading, and then the one that the pictures fill. */
  dimension: Dimension = $state(DEFAULT_DIMENSION);
  dimensions: Dimension[] = $state.raw([]);

  #attributes: Attributes | undefined;
  #source: Source | undefined;
  #gallery = new Gallery();
  readonly #wording: Wording;
  readonly #stopWatching: () => void;

  constructor(wording: Wording, emit: Emit) {
    const { actor, setupOf } = this.game;
    this.#wording = wording;
    this.#stopWatching = pauseWhenAway(this.game, { resumes: true });
    // In a microtask, by when the board has heard of it too.
    actor.on('dealt', () => queueMicrotask(() => emit('qp-memory.game-start', {})));
    actor.on('won', () => {
      const table = actor.getSnapshot().context;
      const { moves, time } = resultOf(table);
      const detail = { time, formattedTime: formatTime(time), moves, hints: hintCount(table) };
      queueMicrotask(() => emit('qp-memory.game-won', detail));
    });
    actor.on('flipped', ({ position }) => {
      const snapshot = actor.getSnapshot();
      const face = faceOf(setupOf(snapshot)!.deck, snapshot.context.deal.cards[position]);
      if (face.sound) playRecording(face.sound);
    });
  }

  /** Deals anew. The list is fetched again only where its address has changed. */
  show(attributes: Attributes, hasNewUrl: boolean): void {
    const isStarted = Boolean(this.#attributes);
    this.#attributes = attributes;
    if (hasNewUrl) {
      this.#source = undefined;
      this.#gallery = new Gallery();
    }
    if (isStarted) this.game.open();
    else this.game.actor.start();
  }

  stop(): void {
    this.#stopWatching();
    this.game.actor.stop();
    hush();
  }

  async #load(signal: AbortSignal): Promise<Loaded> {
    try {
      return await this.#deal(this.#attributes!, signal);
    } catch (error) {
      if (signal.aborted) throw error;
      // The next try asks for the list again too.
      this.#source = undefined;
      console.error(
        `<qp-memory>: no images from ${this.#attributes!.url}: ${(error as Error).message}.`,
      );
      throw error;
    }
  }

  async #deal(
    { url, imageBase, dimension: wanted }: Attributes,
    signal: AbortSignal,
  ): Promise<Loaded> {
    this.dimension = wanted;
    const source = this.#source ?? (url ? await fetchSource(url, signal) : bundledSigns);
    await loadRichFaces();
    signal.throwIfAborted();
    this.#source = source;

    // The cards are worded anew when the language or the dictionary changes.
    const worded: Deck = $derived(source(this.#wording, imageBase));
    const deck = source(this.#wording, imageBase);
    const fitting = (pairs: number): Dimension | undefined =>
      dimensionsFor(pairs).findLast((size) => size <= wanted);
    const listed = reachOf(deck).capacity;
    const { hand, capacity } =
      deck.id === 'remote'
        ? await this.#gallery.draw(deck, pairsAt(fitting(listed) ?? 2), signal)
        : { hand: deck.candidates, capacity: listed };

    const dimension = fitting(capacity);
    if (!dimension) throw new Error('fewer than two images could be loaded');
    if (dimension < wanted)
      console.warn(`<qp-memory>: too few images for dimension ${wanted}; using ${dimension}.`);
    this.dimension = dimension;
    this.dimensions = dimensionsFor(capacity);
    const cards = dealCards(hand, pairsAt(dimension), newSeed());
    const deal = { ...NO_DEAL, ...dealtFrom(deck, cards) };
    return {
      game: { deal },
      get deck() {
        return worded;
      },
    };
  }
}
