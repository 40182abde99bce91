import { isBuiltIn } from '../../decks/faces/builtIn';
import { loadBuiltIn } from '../decks/builtInDecks';
import type { FoundDeck } from './foundDeck';

/** Undefined where there is no such deck. Rejects where it cannot be fetched or read. */
export async function findDeck(id: string): Promise<FoundDeck | undefined> {
  if (isBuiltIn(id)) return { deck: await loadBuiltIn(id) };
  return (await import('./otherDecks')).findOther(id);
}
