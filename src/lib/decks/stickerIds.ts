// A sticker id, such as `animals/5`, names one picture of a built-in deck by its index.
// The album and the players store these ids, so the order of a deck's pictures must never change.
import { BUILT_IN_DECKS, type BuiltInId } from './builtIn';

export const STICKER_DECKS = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

export function listStickerIds(deck: BuiltInId): string[] {
  return Array.from({ length: BUILT_IN_DECKS[deck] }, (_, face) => `${deck}/${face}`);
}

/** Returns the sticker's deck, which is its page in the album, and its index in that deck. */
export function parseStickerId(id: string): { page: BuiltInId; face: number } {
  const [page, face] = id.split('/');
  return { page: page as BuiltInId, face: Number(face) };
}
