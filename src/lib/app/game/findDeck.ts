// Each gives undefined where there is no such deck, and rejects where it cannot be fetched or read.
import { isBuiltIn } from '$lib/decks/faces/builtIn';
import type { DeckRequest } from './plan';
import type { SavedGame } from '$lib/session/savedGame';
import { loadBuiltIn } from '$lib/decks/builtInDecks';
import type { FoundDeck } from './foundDeck';

export async function findDeck(id: string): Promise<FoundDeck | undefined> {
  if (isBuiltIn(id)) return { deck: await loadBuiltIn(id) };
  return (await import('./otherDecks')).findOther(id);
}

export async function findDeckOf(game: SavedGame): Promise<FoundDeck | undefined> {
  const { deck } = game.deal;
  return isBuiltIn(deck) ? findDeck(deck) : (await import('./otherDecks')).findAsDealt(game);
}

export async function findRequested(request: DeckRequest): Promise<FoundDeck | undefined> {
  const { deck, words, packedDeck } = request;
  if (packedDeck !== undefined) return (await import('./otherDecks')).findPacked(packedDeck);
  if (isBuiltIn(deck) && !words) return findDeck(deck);
  return (await import('./otherDecks')).findLinked(request);
}
