import type { Dimension, QpMemoryEventMap } from './types';
import { stopPlayback, playRecording } from '$lib/audio/playback';
import type { LoadedGame } from '$lib/session/dealing';
import { getDealFields, getFace, getDeckCapacity, type Deck } from '$lib/decks/deck';
import { dealCards } from '$lib/game/deal';
import { countHints } from '$lib/game/log';
import { getResult } from '$lib/game/scoring';
import { createSeed } from '$lib/game/random';
import { NO_DEAL, isShowingMatch, type GameState } from '$lib/game/state';
import { DELAYS, type DelayName } from '$lib/game/setup';
import { createGameSession, type GameSession, pauseWhenHidden } from '$lib/session/gameSession';
import { formatTime } from '$lib/i18n/format';
import { PictureLoader } from './pictureLoader';
import { createSignsDeck, fetchDeckSource, type DeckSource } from './deckSource';
import type { ElementTranslator } from './translator.svelte';

export const BOARD_SIZES: readonly Dimension[] = Object.freeze([2, 4, 6, 8]);
export const DEFAULT_DIMENSION: Dimension = 4;

export const countDimensionPairs = (dimension: number): number => dimension ** 2 / 2;

/** Returns undefined if the attribute is not one of the board sizes. */
export function parseDimension(attribute: string | null): Dimension | undefined {
  if (attribute === null) return DEFAULT_DIMENSION;
  return BOARD_SIZES.find((size) => String(size) === attribute.trim());
}

function listDimensions(pairs: number): Dimension[] {
  return BOARD_SIZES.filter((size) => countDimensionPairs(size) <= pairs);
}

/** The ms from the second flip until the cards turn back or count as matched. */
export const NEXT_ROUND_DELAY = 1000;

/** The longest delay that a timer accepts. The list and the pictures have their own timeouts. */
const NO_DEADLINE = 2 ** 31 - 1;

export interface ElementAttributes {
  url: string | null;
  imageBase: string | null;
  dimension: Dimension;
}

type DispatchEvent = <Name extends keyof QpMemoryEventMap>(
  name: Name,
  detail: QpMemoryEventMap[Name]['detail'],
) => void;

function getDelay(name: DelayName, state: GameState): number | undefined {
  if (name === 'revealDelay' && isShowingMatch(state)) return NEXT_ROUND_DELAY;
  if (name === 'missDelay') return NEXT_ROUND_DELAY - DELAYS.revealDelay;
  if (name === 'matchDelay') return 0;
  if (name === 'loadDeadline') return NO_DEADLINE;
}

/** Runs the game of a connected element: loads pictures, deals and dispatches events. */
export class ElementGame {
  readonly session: GameSession = createGameSession({
    load: (_, signal) => this.#load(signal),
    getDelay,
  });
  /** The requested dimension, or after loading a smaller one if there are too few pictures. */
  dimension: Dimension = $state(DEFAULT_DIMENSION);
  dimensions: Dimension[] = $state.raw([]);

  #attributes: ElementAttributes | undefined;
  #source: DeckSource | undefined;
  #pictureLoader = new PictureLoader();
  readonly #translator: ElementTranslator;
  readonly #stopPausing: () => void;

  constructor(translator: ElementTranslator, dispatch: DispatchEvent) {
    const { actor, getLastLoaded } = this.session;
    this.#translator = translator;
    this.#stopPausing = pauseWhenHidden(this.session, { shouldResume: true });
    // The events are dispatched in a microtask, so that the board is updated first.
    actor.on('dealt', () => queueMicrotask(() => dispatch('qp-memory.game-start', {})));
    actor.on('won', () => {
      const state = actor.getSnapshot().context;
      const { moves, time } = getResult(state);
      const detail = { time, formattedTime: formatTime(time), moves, hints: countHints(state) };
      queueMicrotask(() => dispatch('qp-memory.game-won', detail));
    });
    for (const type of ['flipped', 'repeated'] as const) {
      actor.on(type, ({ position }) => {
        const { deck, game } = getLastLoaded()!;
        const face = getFace(deck, game.deal.cards[position]);
        if (face.sound) playRecording(face.sound);
      });
    }
  }

  /** Deals a new game. The list of pictures is fetched again only if its URL has changed. */
  show(attributes: ElementAttributes, hasNewUrl: boolean): void {
    const isStarted = Boolean(this.#attributes);
    this.#attributes = attributes;
    if (hasNewUrl) {
      this.#source = undefined;
      this.#pictureLoader = new PictureLoader();
    }
    if (isStarted) this.session.open();
    else this.session.actor.start();
  }

  stop(): void {
    this.#stopPausing();
    this.session.actor.stop();
    stopPlayback();
  }

  async #load(signal: AbortSignal): Promise<LoadedGame> {
    try {
      return await this.#deal(this.#attributes!, signal);
    } catch (error) {
      if (signal.aborted) throw error;
      // Retry must fetch the list again too.
      this.#source = undefined;
      console.error(
        `<qp-memory>: no images from ${this.#attributes!.url}: ${(error as Error).message}.`,
      );
      throw error;
    }
  }

  async #deal(
    { url, imageBase, dimension: wanted }: ElementAttributes,
    signal: AbortSignal,
  ): Promise<LoadedGame> {
    this.dimension = wanted;
    const source = this.#source ?? (url ? await fetchDeckSource(url, signal) : createSignsDeck);
    signal.throwIfAborted();
    this.#source = source;

    // The card names follow changes of the language and the dictionary.
    const translatedDeck: Deck = $derived(source(this.#translator, imageBase));
    const deck = source(this.#translator, imageBase);
    const findDimension = (pairs: number): Dimension | undefined =>
      listDimensions(pairs).findLast((size) => size <= wanted);
    const listedPairs = getDeckCapacity(deck).capacity;
    const { hand, capacity } =
      deck.id === 'remote'
        ? await this.#pictureLoader.loadPairs(
            deck,
            countDimensionPairs(findDimension(listedPairs) ?? 2),
            signal,
          )
        : { hand: deck.candidates, capacity: listedPairs };

    const dimension = findDimension(capacity);
    if (!dimension) throw new Error('fewer than two images could be loaded');
    if (dimension < wanted)
      console.warn(`<qp-memory>: too few images for dimension ${wanted}; using ${dimension}.`);
    this.dimension = dimension;
    this.dimensions = listDimensions(capacity);
    const cards = dealCards(hand, countDimensionPairs(dimension), createSeed());
    const deal = { ...NO_DEAL, ...getDealFields(deck, cards) };
    return {
      game: { id: '', deal, size: 'whole', entries: [], phase: 'ready', playTime: 0, revision: 0 },
      get deck() {
        return translatedDeck;
      },
    };
  }
}
