import { ownDeckSchema, versionFor, type OwnDeck } from '../decks/model';
import type { Format } from './format';

export const ownDeckFormat: Format<OwnDeck> = {
  version: 3,
  versionOf: (deck) => Math.max(2, versionFor(deck)),
  schema: ownDeckSchema,
};
