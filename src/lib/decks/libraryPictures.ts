import type { Deck } from './deck';
import { chunkPaths, fetchDrawings, withDrawings } from './faces/library';
import type { DeckContent } from './model';
import { fetchSiteJson } from '../ui/files';

const files = new Map<string, Promise<unknown>>();

/** Once for each page; a failure is forgotten, so that the next call tries again. */
export function fetchLibraryFile<Data>(path: string): Promise<Data> {
  if (!files.has(path)) {
    const reply = fetchSiteJson(path);
    files.set(path, reply);
    reply.catch(() => files.delete(path));
  }
  return files.get(path) as Promise<Data>;
}

/** Draws each face that names a library picture. Rejects where one cannot be fetched. */
export function withPictures(deck: Deck): Promise<Deck> {
  return withDrawings(deck, fetchLibraryFile);
}

/** The same for counted things, if it has any, from the built-in art, which is always there offline. */
export function withCountedThings(deck: Deck): Promise<Deck> {
  return withDrawings(deck, () => fetchLibraryFile('art/counted.json'));
}

/** The markup of one picture, unless the library lacks it. Rejects where it cannot be fetched. */
export async function loadDrawing(icon: string): Promise<string | undefined> {
  return (await fetchDrawings([icon], fetchLibraryFile)).get(icon);
}

/** Fetches the decks' library pictures, which the service worker then keeps. Never rejects. */
export async function keepPictures(decks: readonly Pick<DeckContent, 'pairs'>[]): Promise<void> {
  const sides = decks.flatMap(({ pairs }) => pairs.flat());
  const icons = sides.flatMap((side) => (typeof side !== 'string' && side.icon) || []);
  await Promise.allSettled(chunkPaths(icons).map(fetchLibraryFile));
}
