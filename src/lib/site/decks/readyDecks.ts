// Loaded only for a ready deck. Its id always has a colon, which no other deck's has.
import { LANGUAGES } from '$messages/languages';
import { learnTexts } from '$messages/learn';
import { nameTexts } from '$messages/name';
import type { Deck } from '../../decks/deck';
import { answerTo, type Answer } from '../../decks/ready/asked';
import { parseId, type Ready, type ReadyLink } from '../../decks/ready/ids';
import {
  contentOfPairs,
  letterPairs,
  numberPairs,
  readyDeck,
  wordPairs,
  type ReadyPair,
} from '../../decks/ready/pairs';
import { clipped, LIMITS, type DeckContent } from '../../decks/model';
import { textsOf, translatorOf, type Translator } from '../../text/translate';
import { loadBuiltInFaces } from './builtInDecks';
import { fetchCatalog, translator } from '../shell/language.svelte';
import { withCountedThings } from './libraryPictures';

/** Call it once the page's language has settled: letters and words follow it unless told. */
export function readyDeckId(asked: ReadyLink): Answer {
  return answerTo(asked, translator.language, Object.keys(LANGUAGES));
}

export function readyDeckLink(id: string): ReadyLink {
  const ready = parseId(id);
  if (!ready) return { deck: id };
  return 'range' in ready ? { deck: ready.deck, range: String(ready.range) } : ready;
}

export function readyDeckName(id: string, texts: Translator = translator): string {
  const t = textsOf(texts, learnTexts, nameTexts);
  const ready = parseId(id);
  if (!ready) return t('goneDeck');
  if ('range' in ready) return t(`${ready.deck}Name`, { range: ready.range });
  const language = LANGUAGES[ready.words]?.name ?? ready.words;
  // A script without capitals learns the English alphabet.
  const hasCapitals = language.toUpperCase() !== language.toLowerCase();
  return ready.deck === 'letters'
    ? t('lettersName', { language: hasCapitals ? language : LANGUAGES.en.name })
    : t('wordsName', { deck: t(ready.deck), language });
}

async function alphabetOf(language: string): Promise<string> {
  const texts =
    language === translator.language
      ? translator
      : translatorOf(language, await fetchCatalog(language));
  return texts.translate(learnTexts, 'alphabet');
}

async function pairsOf(ready: Ready, texts: Translator): Promise<ReadyPair[]> {
  if ('range' in ready) {
    const t = textsOf(texts, learnTexts);
    return numberPairs(ready.deck, ready.range, ({ key, count }) => t(key, { count }));
  }
  if (ready.deck === 'letters') return letterPairs(await alphabetOf(ready.words), ready.words);
  const { language } = texts;
  const [pictures, words] = await Promise.all([
    loadBuiltInFaces(ready.deck, language),
    loadBuiltInFaces(ready.deck, ready.words),
  ]);
  return wordPairs(
    pictures.map((picture) => ({ ...picture, language })),
    words.map(({ name }) => name),
    ready.words,
  );
}

/** Rejects where the id names no deck, or its files cannot be fetched. */
export async function loadReadyDeck(id: string, texts: Translator = translator): Promise<Deck> {
  const ready = parseId(id);
  if (!ready) throw new Error(`No ready deck ${id}`);
  const deck = readyDeck(id, await pairsOf(ready, texts));
  return ready.deck === 'counting' ? withCountedThings(deck) : deck;
}

/** The deck as an own deck holds it, to copy into the editor. */
export async function readyDeckContent(id: string): Promise<DeckContent> {
  const { pairs } = await loadReadyDeck(id);
  return contentOfPairs(clipped(readyDeckName(id), LIMITS.nameLength), pairs);
}
