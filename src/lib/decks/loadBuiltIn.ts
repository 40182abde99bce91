import type { Catalog } from '../i18n/format';
import { fetchCatalog, translator } from '../i18n/siteTranslator.svelte';
import { fetchSiteJson } from '../ui/urls';
import { wrapInSvg, type BuiltInId, type BuiltInPicture } from './builtIn';
import { createDeckFromFaces, type Deck, type Face } from './deck';

/** `pictures` may be the whole deck or only its start. The catalog translates their names. */
export function createBuiltInFaces(
  pictures: BuiltInPicture[],
  id: BuiltInId,
  catalog: Catalog = translator.catalog,
): Face[] {
  const translatedNames = catalog.cardNames?.[id] as string[] | undefined;
  return pictures.map(({ icon, name, body }, index) => ({
    kind: 'drawing',
    icon,
    name: translatedNames?.[index] ?? name,
    drawing: wrapInSvg(body),
  }));
}

/** `language` must be one of the site's languages, and defaults to that of the page. */
export async function loadBuiltInFaces(id: BuiltInId, language?: string): Promise<Face[]> {
  const [pictures, catalog] = await Promise.all([
    fetchSiteJson<BuiltInPicture[]>(`art/${id}.json`),
    language && language !== translator.language ? fetchCatalog(language) : undefined,
  ]);
  return createBuiltInFaces(pictures, id, catalog);
}

/** Rejects if the deck cannot be fetched. */
export async function loadBuiltInDeck(id: BuiltInId): Promise<Deck> {
  return createDeckFromFaces(id, await loadBuiltInFaces(id));
}
