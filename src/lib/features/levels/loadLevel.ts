// Turns a row of the table of levels into a deck and the options for dealing it.
import { isBuiltIn, type FamilyId } from '$lib/decks/builtIn';
import type { Deck } from '$lib/decks/deck';
import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
import { getSizeChoice } from '$lib/game/sizes';
import type { DealOptions } from '$lib/session/dealing';
import { findLevel, type Level } from './levels';
import { loadLookAlikes } from './lookAlikes';

/**
 * An id such as `food:cats+trains` names the world, for its colours, and the families of pictures.
 * A saved game is loaded by this id, so it still opens after the table has changed.
 */
function getDeckId({ deck, lookAlikes }: Level): string {
  return lookAlikes ? `${deck}:${lookAlikes.join('+')}` : deck;
}

export function loadLevelDeck(id: string): Promise<Deck> {
  if (isBuiltIn(id)) return loadBuiltInDeck(id);
  return loadLookAlikes(id, id.split(/[:+]/).slice(1) as FamilyId[]);
}

export function getLevelDealOptions({ number, pairs, oneLook, swap }: Level): DealOptions {
  return {
    level: number,
    size: getSizeChoice(pairs),
    seats: ['person'],
    look: oneLook ? 'first' : 'down',
    hasHearts: true,
    hasSwaps: swap,
    isFromLink: true,
  };
}

export async function loadLevel(number: number): Promise<{ deck: Deck; dealOptions: DealOptions }> {
  const level = findLevel(number)!;
  return { deck: await loadLevelDeck(getDeckId(level)), dealOptions: getLevelDealOptions(level) };
}
