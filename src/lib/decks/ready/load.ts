// Loaded only for a ready deck. Its id always has a colon, which no other deck's has.
import { LANGUAGES } from '$messages/languages';
import { learnTexts } from '$messages/learn';
import { nameTexts } from '$messages/name';
import type { Deck } from '../deck';
import type { BuiltInId } from '../faces/builtIn';
import type { DeckWords } from '../../server/cardNames';
import { parseId, type Ready, type ReadyLink } from './ids';
import { readyDeck } from './pairs';
import { READY_DECKS, type Sources, type Wording } from './table';
import { textsOf, translatorOf, type Translator } from '../../i18n/translate';
import { loadBuiltInFaces } from '../builtInDecks';
import { fetchCatalog, translator } from '../../i18n/language.svelte';
import { fetchLibraryFile, withCountedThings } from '../libraryPictures';

export function readyDeckLink(id: string): ReadyLink {
  return parseId(id) ?? { deck: id };
}

const wordingOf = (texts: Translator): Wording => ({
  language: texts.language,
  t: textsOf(texts, learnTexts, nameTexts),
});

/** What a deck is called without its choice and with it, and what the choice alone is called. */
export function readyTexts(
  { deck, ...choice }: Ready,
  texts: Translator = translator,
): Record<'title' | 'name' | 'label' | 'instruction', string> {
  const wording = wordingOf(texts);
  const { t } = wording;
  const label = READY_DECKS[deck].label?.(choice, wording) ?? String(choice.range);
  const [title, name, instruction] = READY_DECKS[deck].texts(choice);
  const values = { ...choice, label, deck: t(title) };
  return { title: t(title), name: t(name, values), label, instruction: t(instruction, values) };
}

export function readyDeckName(id: string): string {
  const ready = parseId(id);
  return ready ? readyTexts(ready).name : translator.translate(nameTexts, 'goneDeck');
}

async function alphabet(language: string): Promise<string> {
  const texts =
    language === translator.language
      ? translator
      : translatorOf(language, await fetchCatalog(language));
  return texts.translate(learnTexts, 'alphabet');
}

/** A language of the site has them in its own file, which is often there already. */
async function words(deck: BuiltInId, language: string): Promise<(string | null)[]> {
  if (language in LANGUAGES)
    return (await loadBuiltInFaces(deck, language)).map(({ name }) => name);
  return (await fetchLibraryFile<DeckWords>(`lang/words/${language}.json`))[deck];
}

/** Rejects where the id names no deck, or its files cannot be fetched. */
export async function loadReadyDeck(id: string, texts: Translator = translator): Promise<Deck> {
  const ready = parseId(id);
  if (!ready) throw new Error(`No ready deck ${id}`);
  const { language } = texts;
  const pictures: Sources['pictures'] = async (deck) =>
    (await loadBuiltInFaces(deck, language)).map((picture) => ({ ...picture, language }));
  const sources = { ...wordingOf(texts), alphabet, pictures, words };
  const deck = readyDeck(id, await READY_DECKS[ready.deck].pairs(ready, sources));
  return withCountedThings({ ...deck, instruction: readyTexts(ready, texts).instruction });
}
