import type { Face } from '$lib/decks/deck';

type RichFaces = typeof import('./rich');

let loaded: RichFaces | undefined = $state.raw();

/** One drawing and nothing else: all that the built-in decks need. */
export const isPlain = (face: Face): boolean => face.kind === 'drawing' && !face.sound;

/** Fetches what draws every other face. A host awaits it with the deck. */
export async function loadRichFaces(): Promise<void> {
  loaded = await import('./rich');
}

/** Undefined until it has arrived. */
export function richFaces(): RichFaces | undefined {
  if (!loaded) void loadRichFaces();
  return loaded;
}
