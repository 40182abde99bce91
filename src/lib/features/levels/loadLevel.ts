// Turns a row of the table of levels into a deck and the options for dealing it.
import { isBuiltIn, wrapInSvg, type FamilyPicture } from '$lib/decks/builtIn';
import { createDeckFromFaces, type Deck, type Face } from '$lib/decks/deck';
import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
import { getSizeChoice } from '$lib/game/sizes';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import type { DealOptions } from '$lib/session/dealing';
import { fetchSiteJson } from '$lib/ui/urls';
import { findLevel, type Level } from './levels';

/**
 * An id such as `food:cats+trains` names the world, for its colours, and the families of pictures.
 * A saved game is loaded by this id, so it still opens after the table has changed.
 */
function getDeckId({ deck, lookAlikes }: Level): string {
  return lookAlikes ? `${deck}:${lookAlikes.join('+')}` : deck;
}

/** The build draws the families from `server/icons.ts`. Rejects if a file cannot be fetched. */
export async function loadLevelDeck(id: string): Promise<Deck> {
  if (isBuiltIn(id)) return loadBuiltInDeck(id);
  const [, ...families] = id.split(/[:+]/);
  const files = await Promise.all(
    families.map((family) => fetchSiteJson<FamilyPicture[]>(`art/families/${family}.json`)),
  );
  const faces = files.flat().map(({ icon, names, body }): Face => {
    return { kind: 'drawing', icon, name: names[translator.language], drawing: wrapInSvg(body) };
  });
  return createDeckFromFaces(id, faces);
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
