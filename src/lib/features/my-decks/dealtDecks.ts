// Copies of own decks as they were dealt, so that editing or deleting a deck breaks no saved game.
import type { OwnDeck } from '$lib/decks/schema';
import type { SavedGame } from '$lib/session/savedGame';
import { listKeys, readItem, writeItems } from '$lib/storage/database';
import { reportFailure } from '$lib/storage/errors';
import { ownDeckFormat } from './deckStore';

const PREFIX = 'dealt:';

/** Version 1 of the saved game stored its only deck under this key. */
const VERSION_1_KEY = 'on-table';

const getKey = (id: string, revision: number): string => `${PREFIX}${id}:${revision}`;

/** Rejects when the database fails. */
export async function readDealtDeck({ deal, revision }: SavedGame): Promise<OwnDeck | undefined> {
  const copy =
    (await readItem(ownDeckFormat, getKey(deal.deck, revision))) ??
    (await readItem(ownDeckFormat, VERSION_1_KEY));
  return copy?.id === deal.deck && copy.revision === revision ? copy : undefined;
}

/** Stores a copy of the deck, and deletes the copies that no unfinished game needs. */
export async function storeDealtDeck(
  deck: OwnDeck | undefined,
  unfinished: readonly SavedGame[],
): Promise<void> {
  const newKey = deck && getKey(deck.id, deck.revision);
  const neededKeys = [newKey, ...unfinished.map((game) => getKey(game.deal.deck, game.revision))];
  const storedKeys = (await listKeys(PREFIX).catch(reportFailure)) ?? [];
  const writes: Record<string, OwnDeck | undefined> = {};
  for (const key of storedKeys) if (!neededKeys.includes(key)) writes[key] = undefined;
  if (newKey && !storedKeys.includes(newKey)) writes[newKey] = deck;
  await writeItems(ownDeckFormat, writes).catch(reportFailure);
}
