import { ownDeckSchema, versionFor, type OwnDeck } from '$lib/decks/model';
import type { Format } from '$lib/storage/format';

export const ownDeckFormat: Format<OwnDeck> = {
  version: 3,
  versionOf: (deck) => Math.max(2, versionFor(deck)),
  schema: ownDeckSchema,
};
