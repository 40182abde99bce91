// Fetches library pictures from the site. The functions reject on failure unless they say otherwise.
import { fetchSiteJson } from '../ui/urls';
import type { Deck } from './deck';
import { addDrawings, fetchDrawings, listChunkPaths } from './library';
import type { DeckContent } from './schema';

const requests = new Map<string, Promise<unknown>>();

/** Fetches each file once per page. A failed request is not cached, so the next call retries. */
export function fetchLibraryFile<Data>(path: string): Promise<Data> {
  if (!requests.has(path)) {
    const request = fetchSiteJson(path);
    requests.set(path, request);
    request.catch(() => requests.delete(path));
  }
  return requests.get(path) as Promise<Data>;
}

export const loadDeckPictures = (deck: Deck): Promise<Deck> => addDrawings(deck, fetchLibraryFile);

/** Returns the SVG of one picture, or undefined if the library does not have it. */
export async function loadDrawing(icon: string): Promise<string | undefined> {
  return (await fetchDrawings([icon], fetchLibraryFile)).get(icon);
}

/** Fetches the decks' pictures so that the service worker caches them. Never rejects. */
export async function cacheDeckPictures(
  decks: readonly Pick<DeckContent, 'pairs'>[],
): Promise<void> {
  const sides = decks.flatMap(({ pairs }) => pairs.flat());
  const icons = sides.flatMap((side) => (typeof side !== 'string' && side.icon) || []);
  await Promise.allSettled(listChunkPaths(icons).map(fetchLibraryFile));
}
