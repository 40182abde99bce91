import { translator } from '../shell/language.svelte';
import { withPictures } from '../decks/libraryPictures';
import { loadReadyDeck, readyDeckId, readyDeckName } from '../decks/readyDecks';
import { reportTrouble } from '../shell/stores';
import type { Deck } from '../../decks/deck';
import { playableDeck, receivedDeck } from '../../decks/own';
import type { ReadyLink } from '../../decks/ready/ids';
import { DeckStore } from '../../storage/deckStore';
import type { DeckContent } from '../../decks/model';
import { textsOf, type Translator } from '../../text/translate';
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

export async function readyDeck(parts: ReadyLink, texts: Translator): Promise<NamedDeck> {
  const { id } = readyDeckId(parts);
  return { name: readyDeckName(id, texts), deck: await loadReadyDeck(id, texts) };
}

/** The deck that an address names. Rejects where storage or the network fails. */
export async function findDeck(query: URLSearchParams): Promise<NamedDeck | undefined> {
  await translator.update();
  const parts = { deck: '', ...Object.fromEntries(query) };
  if (!readyDeckId(parts).fault) return readyDeck(parts, translator);
  const own = await new DeckStore(reportTrouble).find(parts.deck);
  return own && ownDeck(own, translator);
}
