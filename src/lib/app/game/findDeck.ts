// Each function resolves to undefined if there is no such deck, and rejects if loading it fails.
import { isBuiltIn } from '$lib/decks/builtIn';
import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
import type { LoadedGame } from '$lib/session/dealing';
import type { SavedGame } from '$lib/session/savedGame';
import type { FoundDeck } from './otherDecks';
import type { DeckRequest } from './plan';

export type SiteLoadedGame = LoadedGame & FoundDeck;

export async function findDeck(id: string): Promise<FoundDeck | undefined> {
  if (isBuiltIn(id)) return { deck: await loadBuiltInDeck(id) };
  return (await import('./otherDecks')).findOtherDeck(id);
}

export async function findSavedGameDeck(game: SavedGame): Promise<FoundDeck | undefined> {
  const { deck } = game.deal;
  return isBuiltIn(deck) ? findDeck(deck) : (await import('./otherDecks')).findDealtDeck(game);
}

export async function findRequestedDeck(request: DeckRequest): Promise<FoundDeck | undefined> {
  const { deck, words, packedDeck } = request;
  if (packedDeck !== undefined) return (await import('./otherDecks')).findPackedDeck(packedDeck);
  if (isBuiltIn(deck) && !words) return findDeck(deck);
  return (await import('./otherDecks')).findLinkedDeck(request);
}
