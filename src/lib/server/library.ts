// Runs at build time only. The pictures go out as drawn: svgo would take half a minute.
import { labelsIn } from './cardNames.ts';
import { drawnBody, ICON_IDS } from './fluent.ts';
import { chunkOf } from '../decks/faces/iconId.ts';
import type { Chunk } from '../decks/faces/library';
import { ICON_LISTS, LEFT_OUT } from './iconLists.ts';

const english = labelsIn('en');

/**
 * The faces of the built-in decks come first, and so win a tie in a search. CLDR leaves unnamed
 * only variants, such as a runner who faces the other way.
 */
export const LIBRARY: { icon: string; id: string }[] = [
  ...new Set([...Object.values(ICON_LISTS).flat(), ...ICON_IDS.keys()]),
]
  .filter((icon) => !LEFT_OUT.includes(icon) && english(icon))
  .map((icon) => ({ icon, id: ICON_IDS.get(icon)! }));

const CHUNK_OF = LIBRARY.map(({ id }) => chunkOf(id));

export function buildChunk(chunk: number): Chunk {
  const held = LIBRARY.filter((_, index) => CHUNK_OF[index] === chunk);
  return Object.fromEntries(held.map(({ id, icon }) => [id, drawnBody(icon)]));
}
