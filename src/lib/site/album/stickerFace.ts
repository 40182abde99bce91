import { placeOf } from '../../album/stickers';
import type { Face } from '../../decks/deck';
import { loadBuiltInFaces } from '../decks/builtInDecks';

/** Named in the page's language. Rejects where its deck cannot be fetched. */
export async function stickerFace(id: string): Promise<Face> {
  const { page, face } = placeOf(id);
  return (await loadBuiltInFaces(page))[face];
}
