import { createSubscriber } from 'svelte/reactivity';
import { pairsFor, sizesFor, type DeckCapacity } from '$lib/decks/deck';
import { BUILT_IN_DECKS, isBuiltIn } from '$lib/decks/faces/builtIn';
import { reachOfContent } from '$lib/decks/own';
import { onDecksChanged } from './deckChanges';
import { DeckStore } from './deckStore';
import type { OwnDeck } from '$lib/decks/model';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';
import { settings } from '$lib/features/players/settings.svelte';
import { reportTrouble } from '$lib/features/players/stores';

/** The decks on offer, the chosen one, and the boards that it fills. */
export class DeckChoice {
  #ownDecks: OwnDeck[] = $state.raw([]);
  #loading: Promise<void> = Promise.resolve();
  readonly #deckStore = new DeckStore(reportTrouble);
  readonly #follow = createSubscriber(() => onDecksChanged(() => this.load()));
  readonly #reach: DeckCapacity = $derived.by(() => {
    const { id } = this;
    if (isBuiltIn(id)) return { capacity: BUILT_IN_DECKS[id], isOwn: false };
    return reachOfContent(this.ownDeck(id)!);
  });

  /** Loads queue, so that the latest has the last word. */
  load(): Promise<void> {
    return (this.#loading = this.#loading.then(async () => {
      this.#ownDecks = await this.#deckStore.list();
    }));
  }

  /** A page that shows them follows the changes of every tab. */
  get ownDecks(): OwnDeck[] {
    this.#follow();
    return this.#ownDecks;
  }

  ownDeck(id: string): OwnDeck | undefined {
    return this.ownDecks.find((deck) => deck.id === id);
  }

  get id(): string {
    const { deck } = settings.current;
    return isBuiltIn(deck) || this.ownDeck(deck) ? deck : DEFAULT_DECK;
  }

  /** In pairs, smallest first. */
  get boards(): number[] {
    const reach = this.#reach;
    return sizesFor(reach).map((size) => pairsFor(size, reach));
  }

  /** In pairs. */
  get board(): number {
    return pairsFor(settings.current.size, this.#reach);
  }
}
