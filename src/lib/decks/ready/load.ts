// Builds a ready deck and its texts on the site, fetching any pictures and words that it needs.
import { LANGUAGES } from '$messages/languages';
import { learnTexts } from '$messages/learn';
import { nameTexts } from '$messages/name';
import { fetchCatalog, translator } from '../../i18n/siteTranslator.svelte';
import { bindTexts, createTranslator, type Translator } from '../../i18n/translate';
import type { BuiltInId, DeckWords } from '../builtIn';
import type { Deck } from '../deck';
import { addDrawings } from '../library';
import { loadBuiltInFaces } from '../loadBuiltIn';
import { fetchLibraryFile } from '../loadLibrary';
import { READY_DECKS, type ReadyDeckLoaders, type ReadyDeckTexts } from './definitions';
import { parseReadyDeckId, type ReadyDeckChoice, type ReadyDeckLink } from './ids';
import { createReadyDeck } from './pairs';

export const getReadyDeckLink = (id: string): ReadyDeckLink => parseReadyDeckId(id) ?? { deck: id };

const bindReadyTexts = (deckTranslator: Translator): ReadyDeckTexts => ({
  language: deckTranslator.language,
  t: bindTexts(deckTranslator, learnTexts, nameTexts),
});

/** `title` names the deck without its options, `name` with them, and `label` the options alone. */
export function getReadyDeckTexts(
  { deck, ...options }: ReadyDeckChoice,
  deckTranslator: Translator = translator,
): Record<'title' | 'name' | 'label' | 'instruction', string> {
  const texts = bindReadyTexts(deckTranslator);
  const { t } = texts;
  const label = READY_DECKS[deck].getLabel?.(options, texts) ?? String(options.range);
  const [title, name, instruction] = READY_DECKS[deck].getMessageKeys(options);
  const values = { ...options, label, deck: t(title) };
  return { title: t(title), name: t(name, values), label, instruction: t(instruction, values) };
}

async function loadAlphabet(language: string): Promise<string> {
  const catalog =
    language === translator.language ? translator.catalog : await fetchCatalog(language);
  return createTranslator(language, catalog).translate(learnTexts, 'alphabet');
}

/** The site's own languages have these words in their catalog, which is often already loaded. */
async function loadWords(deck: BuiltInId, language: string): Promise<(string | null)[]> {
  if (language in LANGUAGES)
    return (await loadBuiltInFaces(deck, language)).map(({ name }) => name);
  return (await fetchLibraryFile<DeckWords>(`lang/words/${language}.json`))[deck];
}

/** Rejects if the id is invalid or a file cannot be fetched. */
export async function loadReadyDeck(
  id: string,
  deckTranslator: Translator = translator,
): Promise<Deck> {
  const choice = parseReadyDeckId(id);
  if (!choice) throw new Error(`No ready deck ${id}`);
  const { language } = deckTranslator;
  const loadPictures: ReadyDeckLoaders['loadPictures'] = async (deck) =>
    (await loadBuiltInFaces(deck, language)).map((picture) => ({ ...picture, language }));
  const loaders = { ...bindReadyTexts(deckTranslator), loadAlphabet, loadPictures, loadWords };
  const deck = createReadyDeck(id, await READY_DECKS[choice.deck].createPairs(choice, loaders));
  const { instruction } = getReadyDeckTexts(choice, deckTranslator);
  // The counting deck's drawings come from the built-in art, which is always available offline.
  return addDrawings({ ...deck, instruction }, () => fetchLibraryFile('art/counted.json'));
}
