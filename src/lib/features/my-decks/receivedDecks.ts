// Decks that arrive in a link or a file, and that the user may save.
import { getDeckKind } from '$lib/decks/kind';
import { cacheDeckPictures } from '$lib/decks/loadLibrary';
import { createSharedDeck, findOutdatedCopy, isSameDeck } from '$lib/decks/received';
import type { OwnDeck } from '$lib/decks/schema';
import { settings } from '$lib/features/players/settings.svelte';
import {
  addDecks,
  listKnownDeckIds,
  replaceDeck,
  tryListDecks,
  type WriteOutcome,
} from './deckStore';

/** `outdated` is a stored deck of which the received deck is a newer version. */
export type SaveOffer = { kind: 'none' | 'add' } | { kind: 'update'; outdated: OwnDeck };

/** Moves what other features have stored for a deck to the deck that replaces it. */
export type ReplaceHandler = (oldId: string, newId: string) => Promise<void>;

export async function findSaveOffer(received: OwnDeck): Promise<SaveOffer> {
  if (getDeckKind(received.id) !== 'shared') return { kind: 'none' };
  const stored = await tryListDecks();
  const isSaved = stored.some((deck) => deck.id === received.id || isSameDeck(deck, received));
  if (isSaved) return { kind: 'none' };
  const outdated = findOutdatedCopy(received, stored);
  if (!outdated) return { kind: 'add' };
  // If the received deck was stored before, it is the older version and must not undo an update.
  const knownIds = await listKnownDeckIds().catch((): string[] => []);
  const isOlder = knownIds.includes(createSharedDeck(received).id);
  return isOlder ? { kind: 'add' } : { kind: 'update', outdated };
}

/** Saves the deck and selects it in the settings. `outdated` is moved to the deleted decks. */
export async function saveReceivedDeck(
  received: OwnDeck,
  outdated: OwnDeck | undefined,
  onreplace: ReplaceHandler,
): Promise<WriteOutcome> {
  const deck = { ...received, revision: Date.now() };
  const outcome = await (outdated ? replaceDeck(outdated, deck) : addDecks([deck]));
  if (outcome !== 'saved') return outcome;
  if (outdated) await onreplace(outdated.id, deck.id);
  void cacheDeckPictures([deck]);
  settings.change({ deck: deck.id });
  return outcome;
}
