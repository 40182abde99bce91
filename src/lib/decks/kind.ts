// Deck ids are stored and shared. This file alone knows how an id shows the kind of its deck.
import { createSeed } from '../game/random';
import { isBuiltIn } from './builtIn';

/**
 * - `builtIn`: a picture deck that ships with the game, such as `animals`.
 * - `ready`: a learning deck that is generated from its id, such as `sums:20`.
 * - `own`: made or copied on this device, such as `own-k3f9`.
 * - `shared`: received in a link or file, such as `shared-1x8z`.
 * - `unknown`: any other id, such as a typing error in a link.
 */
export type DeckKind = 'builtIn' | 'ready' | 'own' | 'shared' | 'unknown';

export function getDeckKind(id: string): DeckKind {
  if (isBuiltIn(id)) return 'builtIn';
  if (id.includes(':')) return 'ready';
  if (id.startsWith('own-')) return 'own';
  return id.startsWith('shared-') ? 'shared' : 'unknown';
}

/** Matches the id of a deck that can be stored in "My decks". */
export const STORED_DECK_ID = /^(own|shared)-[a-z0-9]{1,32}$/;

/** Returns a random id, unless a suffix is given. */
export function createDeckId(kind: 'own' | 'shared', suffix: string = createSeed()): string {
  return `${kind}-${suffix}`;
}
