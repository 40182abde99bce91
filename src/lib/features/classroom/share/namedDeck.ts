import { translator } from '$lib/i18n/language.svelte';
import { withPictures } from '$lib/decks/libraryPictures';
import { loadReadyDeck, readyTexts } from '$lib/decks/ready/load';
import { reportTrouble } from '$lib/features/players/stores';
import { partOf } from '../choices';
import type { Deck } from '$lib/decks/deck';
import { playableDeck, receivedDeck } from '$lib/decks/own';
import { answerTo, idOf, isReadyDeck, type Ready } from '$lib/decks/ready/ids';
import { DeckStore } from '$lib/features/my-decks/deckStore';
import type { DeckContent } from '$lib/decks/model';
import { textsOf, type Translator } from '$lib/i18n/translate';
import { commonTexts } from '$messages/common';

/** A deck with all its pictures, as paper and a web page need it. */
export interface NamedDeck {
  name: string;
  deck: Deck;
}

export async function ownDeck(content: DeckContent, texts: Translator): Promise<NamedDeck> {
  const t = textsOf(texts, commonTexts);
  const deck = playableDeck(receivedDeck(content), (number) => t('unnamedPicture', { number }));
  return { name: content.name, deck: await withPictures(deck) };
}

export async function readyDeck(ready: Ready, texts: Translator): Promise<NamedDeck> {
  return { name: readyTexts(ready, texts).name, deck: await loadReadyDeck(idOf(ready), texts) };
}

/** The deck that an address names. Rejects where storage or the network fails. */
export async function findDeck(query: URLSearchParams): Promise<NamedDeck | undefined> {
  await translator.update();
  const parts = { deck: '', ...Object.fromEntries(query) };
  if (isReadyDeck(parts.deck)) {
    const { ready, faults } = answerTo(parts, translator.language);
    return faults.length ? undefined : readyDeck(ready, translator);
  }
  const own = await new DeckStore(reportTrouble).find(parts.deck);
  const [from, to] = (query.get('pairs') ?? '').split('-').map((end) => Number(end) || undefined);
  return own && ownDeck(partOf(own, { from, to }), translator);
}
