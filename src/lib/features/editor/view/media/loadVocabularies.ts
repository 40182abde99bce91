import { LANGUAGES } from '$messages/languages';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { fetchLibraryFile } from '$lib/decks/loadLibrary';
import { hasMostWords } from '../../pictures/search';
import type { SideVocabulary } from '../../pictures/suggest';
import type { Vocabulary } from '$lib/decks/library';
import type { Pair } from '$lib/decks/schema';
import { getSideText } from '$lib/decks/ownDeck';
import { negotiateLanguage } from '$lib/i18n/negotiate';

const fetchVocabulary = (tag: string): Promise<Vocabulary> =>
  fetchLibraryFile(`pictures/words/${tag}.json`);

/** Prefers the page's language, but uses English if most words are, as in a class that learns it. */
async function guessVocabulary(words: string[]): Promise<Vocabulary> {
  const pageVocabulary = await fetchVocabulary(translator.language);
  if (hasMostWords(pageVocabulary, words)) return pageVocabulary;
  const english = await fetchVocabulary('en');
  return hasMostWords(english, words) ? english : pageVocabulary;
}

/** Fetches the picture library's words in the language of each side. Rejects if a fetch fails. */
export function loadVocabularies(
  languages: readonly string[],
  pairs: readonly Pair[],
): Promise<SideVocabulary[]> {
  const requests = languages.map(async (tag, side): Promise<SideVocabulary> => {
    const supportedTag = negotiateLanguage([tag], Object.keys(LANGUAGES));
    if (supportedTag)
      return { vocabulary: await fetchVocabulary(supportedTag), language: 'chosen' };
    if (tag)
      return { vocabulary: await fetchVocabulary(translator.language), language: 'fallback' };
    const words = pairs.map((pair) => getSideText(pair[side] ?? '')).filter(Boolean);
    return { vocabulary: await guessVocabulary(words), language: 'assumed' };
  });
  return Promise.all(requests);
}
