import { LANGUAGES } from '$messages/languages';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { fetchLibraryFile } from '$lib/decks/loadLibrary';
import { hasMostWords } from '../../pictures/search';
import type { SideVocabulary } from '../../pictures/suggest';
import type { Vocabulary } from '$lib/decks/library';
import type { Pair } from '$lib/decks/schema';
import { getSideText } from '$lib/decks/ownDeck';
import { negotiateLanguage } from '$lib/i18n/negotiate';

const load = (tag: string): Promise<Vocabulary> => fetchLibraryFile(`pictures/words/${tag}.json`);

/** The page's language, unless the words are plainly English, as a class that learns it has them. */
async function likeliest(words: string[]): Promise<Vocabulary> {
  const own = await load(translator.language);
  if (hasMostWords(own, words)) return own;
  const english = await load('en');
  return hasMostWords(english, words) ? english : own;
}

/** The library's words for each side of these pairs. Rejects where they cannot be fetched. */
export function loadColumns(
  languages: readonly string[],
  pairs: readonly Pair[],
): Promise<SideVocabulary[]> {
  const columns = languages.map(async (tag, side): Promise<SideVocabulary> => {
    const offered = negotiateLanguage([tag], Object.keys(LANGUAGES));
    if (offered) return { vocabulary: await load(offered), language: 'chosen' };
    if (tag) return { vocabulary: await load(translator.language), language: 'fallback' };
    const words = pairs.map((pair) => getSideText(pair[side] ?? '')).filter(Boolean);
    return { vocabulary: await likeliest(words), language: 'assumed' };
  });
  return Promise.all(columns);
}
