import { getSideText, removeAccents, normalizeText } from '$lib/decks/ownDeck';
import type { OwnDeck } from '$lib/decks/schema';
import { cacheDeckPictures } from '$lib/decks/loadLibrary';
import { listDecks, listDeletedDecks, type DeletedDeck } from './deckStore';

/** The stored and the deleted decks as reactive state. */
export class DeckList {
  /** Undefined until the decks have been read. */
  decks: OwnDeck[] | undefined = $state.raw();
  deleted: DeletedDeck[] = $state.raw([]);
  hasFailed = $state(false);
  #loading: Promise<boolean> = Promise.resolve(true);

  /** Returns whether it succeeded. Loads run in order, so an old result cannot replace a new one. */
  load(): Promise<boolean> {
    return (this.#loading = this.#loading.then(async () => {
      try {
        [this.decks, this.deleted] = [await listDecks(), await listDeletedDecks()];
        void cacheDeckPictures(this.decks);
        this.hasFailed = false;
      } catch {
        this.hasFailed = true;
      }
      return !this.hasFailed;
    }));
  }
}

const normalizeForSearch = (text: string): string => removeAccents(normalizeText(text));

const getSearchText = ({ name, pairs }: OwnDeck): string =>
  normalizeForSearch([name, ...pairs.flat().map(getSideText)].join(' '));

/** Returns the decks whose name and cards contain every word of the query, last changed first. */
export function searchDecks(decks: readonly OwnDeck[], query: string): OwnDeck[] {
  const words = normalizeForSearch(query).split(' ');
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  return decks
    .filter((deck) => !query || hasAll(getSearchText(deck)))
    .sort((a, b) => b.revision - a.revision);
}
