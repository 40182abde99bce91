import { builtInDeck, type Artwork, type BuiltInId, type Deck } from '../decks/deck';
import type { Language } from '../i18n/translate';
import { at } from './addresses';

/** Rejects where the deck cannot be fetched. */
export async function loadBuiltIn(id: BuiltInId, language: Language): Promise<Deck> {
  const early = window.earlyArt;
  delete window.earlyArt;
  const reply = (early?.id === id && (await early.reply)) || (await fetch(at(`art/${id}.json`)));
  return builtInDeck(id, (await reply.json()) as Artwork[], language);
}
