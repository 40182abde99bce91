import { isSameDeck } from '$lib/decks/own';
import { newSeed } from '$lib/game/random';
import { DeckStore, type DeletedDeck, type Outcome } from './deckStore';
import type { OwnDeck } from '$lib/decks/model';
import { keepPictures } from '$lib/decks/libraryPictures';
import { reportTrouble } from '$lib/features/players/stores';

/** The kept and the deleted decks, and what the deck list does with them. */
export class DeckList {
  readonly store = new DeckStore(reportTrouble);
  /** Absent until they have been read. */
  decks: OwnDeck[] | undefined = $state.raw();
  deleted: DeletedDeck[] = $state.raw([]);
  hasFailed = $state(false);
  #loading: Promise<boolean> = Promise.resolve(true);

  /** Gives whether the database answered. Loads queue, so that the latest has the last word. */
  load(): Promise<boolean> {
    return (this.#loading = this.#loading.then(() => this.#read()));
  }

  /** Where a different deck has taken its id meanwhile, both are kept. */
  async restore(deleted: DeletedDeck): Promise<Outcome> {
    const { deck } = deleted;
    const holder = await this.store.get(deck.id);
    if (!holder) return this.store.restore(deleted, [deck]);
    const copies = isSameDeck(holder, deck) ? [] : [{ ...deck, id: `own-${newSeed()}` }];
    return this.store.restore(deleted, copies);
  }

  async #read(): Promise<boolean> {
    try {
      const decks = await this.store.listOrThrow();
      this.deleted = await this.store.deleted();
      this.decks = decks;
      void keepPictures(this.decks);
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    return !this.hasFailed;
  }
}
