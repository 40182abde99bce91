// Loads the pictures of a "Look-alikes" level. The build draws them from `server/icons.ts`.
import { wrapInSvg, type FamilyId, type FamilyPicture } from '$lib/decks/builtIn';
import { createDeckFromFaces, type Deck, type Face } from '$lib/decks/deck';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { fetchSiteJson } from '$lib/ui/urls';

/** Returns a deck with the pictures of these families, in order. Rejects if one cannot be fetched. */
export async function loadLookAlikes(id: string, families: readonly FamilyId[]): Promise<Deck> {
  const files = await Promise.all(
    families.map((family) => fetchSiteJson<FamilyPicture[]>(`art/families/${family}.json`)),
  );
  const faces = files.flat().map(({ icon, names, body }): Face => {
    return { kind: 'drawing', icon, name: names[translator.language], drawing: wrapInSvg(body) };
  });
  return createDeckFromFaces(id, faces);
}
