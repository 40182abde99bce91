import { ownDeckSchema, type OwnDeck } from '../decks/model';
import type { Format } from './format';

export const ownDeckFormat: Format<OwnDeck> = { version: 2, schema: ownDeckSchema };
