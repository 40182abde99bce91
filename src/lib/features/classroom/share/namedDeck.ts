import type { Deck } from '$lib/decks/deck';
import { loadDeckPictures } from '$lib/decks/loadLibrary';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import {
  readReadyDeckLink,
  getReadyDeckId,
  isReadyDeckName,
  type ReadyDeckChoice,
} from '$lib/decks/ready/ids';
import { loadReadyDeck, getReadyDeckTexts } from '$lib/decks/ready/load';
import { createSharedDeck } from '$lib/decks/received';
import type { DeckContent } from '$lib/decks/schema';
import { readDeck } from '$lib/features/my-decks/deckStore';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { bindTexts, type Translator } from '$lib/i18n/translate';
import { commonTexts } from '$messages/common';

/** A deck's name, and the deck with all its pictures loaded, as printing and exporting need it. */
export interface NamedDeck {
  name: string;
  deck: Deck;
}

export async function loadNamedDeck(
  source: DeckContent | ReadyDeckChoice,
  deckTranslator: Translator,
): Promise<NamedDeck> {
  if ('deck' in source) {
    const { name } = getReadyDeckTexts(source, deckTranslator);
    return { name, deck: await loadReadyDeck(getReadyDeckId(source), deckTranslator) };
  }
  const t = bindTexts(deckTranslator, commonTexts);
  const getFallbackName = (number: number): string => t('unnamedPicture', { number });
  const deck = createPlayableDeck(createSharedDeck(source), getFallbackName);
  return { name: source.name, deck: await loadDeckPictures(deck) };
}

/** Returns the deck that the print page's query names. Rejects if storage or the network fails. */
export async function findDeckToPrint(query: URLSearchParams): Promise<NamedDeck | undefined> {
  await translator.load();
  const params = { deck: '', ...Object.fromEntries(query) };
  if (isReadyDeckName(params.deck)) {
    const { ready, errors } = readReadyDeckLink(params, translator.language);
    return errors.length ? undefined : loadNamedDeck(ready, translator);
  }
  const own = await readDeck(params.deck);
  return own && loadNamedDeck(own, translator);
}
