import { deckOfFaces, type Deck, type Face } from './deck';
import { namesIn, type LibraryArtwork } from './faces/artwork';
import type { BuiltInId } from './faces/builtIn';
import { svgOf } from './faces/svg';
import type { Catalog } from '../i18n/message';
import { fetchSiteJson } from '../ui/files';
import { fetchCatalog, translator } from '../i18n/language.svelte';

/** Names the first faces of a deck, or all, from a language's file. */
export function namedFaces(
  art: LibraryArtwork[],
  id: BuiltInId,
  catalog: Catalog = translator.catalog,
): Face[] {
  const translated = namesIn(catalog, id);
  return art.map(({ icon, names, body }, face) => ({
    kind: 'drawing',
    icon,
    name: translated?.[face] ?? names.en,
    drawing: svgOf(body),
  }));
}

/** In the deck's order, named in any language that the site offers, or else in the page's. */
export async function loadBuiltInFaces(id: BuiltInId, language?: string): Promise<Face[]> {
  const [art, catalog] = await Promise.all([
    fetchSiteJson<LibraryArtwork[]>(`art/${id}.json`),
    language && language !== translator.language ? fetchCatalog(language) : undefined,
  ]);
  return namedFaces(art, id, catalog);
}

/** Rejects where the deck cannot be fetched. */
export async function loadBuiltIn(id: BuiltInId): Promise<Deck> {
  return deckOfFaces(id, await loadBuiltInFaces(id));
}
