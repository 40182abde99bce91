import { createSubscriber } from 'svelte/reactivity';
import { countPairsToDeal, listSizeChoices, type DeckCapacity } from '$lib/decks/deck';
import { DEFAULT_DECK, BUILT_IN_DECKS, isBuiltIn } from '$lib/decks/builtIn';
import { getDeckName } from '$lib/decks/names';
import { getContentCapacity } from '$lib/decks/ownDeck';
import { onDecksChanged, tryListDecks } from './deckStore';
import type { OwnDeck } from '$lib/decks/schema';
import { settings } from '$lib/features/players/settings.svelte';

/** The user's own decks, the deck that is chosen in the settings, and the board sizes it allows. */
export class DeckChoice {
  #ownDecks: OwnDeck[] = $state.raw([]);
  #loading: Promise<void> = Promise.resolve();

  readonly #subscribe = createSubscriber(() => onDecksChanged(() => this.load()));
  readonly capacity: DeckCapacity = $derived.by(() => {
    const { id } = this;
    if (isBuiltIn(id)) return { capacity: BUILT_IN_DECKS[id], isOwn: false };
    return getContentCapacity(this.findOwnDeck(id)!);
  });

  /** Loads run in order, so that an old result cannot replace a new one. */
  load(): Promise<void> {
    return (this.#loading = this.#loading.then(async () => {
      this.#ownDecks = await tryListDecks();
    }));
  }

  /** While a component reads this, it is loaded again whenever any tab changes a deck. */
  get ownDecks(): OwnDeck[] {
    this.#subscribe();
    return this.#ownDecks;
  }

  findOwnDeck(id: string): OwnDeck | undefined {
    return this.ownDecks.find((deck) => deck.id === id);
  }

  getName(id: string): string {
    return getDeckName(id, this.findOwnDeck(id)?.name);
  }

  /** The chosen deck's id, or the default deck's id if the chosen deck no longer exists. */
  get id(): string {
    const { deck } = settings.current;
    return isBuiltIn(deck) || this.findOwnDeck(deck) ? deck : DEFAULT_DECK;
  }

  /** The number of pairs for each board size that the deck allows, smallest first. */
  get pairCounts(): number[] {
    return listSizeChoices(this.capacity).map((size) => countPairsToDeal(size, this.capacity));
  }

  /** The number of pairs for the chosen board size. */
  get pairCount(): number {
    return countPairsToDeal(settings.current.size, this.capacity);
  }
}
