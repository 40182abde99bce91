import { translator } from '../shell/language.svelte';
import { withPictures } from '../decks/libraryPictures';
import { loadReadyDeck, readyTexts } from '../decks/readyDecks';
import { reportTrouble } from '../shell/stores';
import { partOf } from '../../classroom/choices';
import type { Deck } from '../../decks/deck';
import { playableDeck, receivedDeck } from '../../decks/own';
import { answerTo, idOf, isReadyDeck, type Ready } from '../../decks/ready/ids';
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
