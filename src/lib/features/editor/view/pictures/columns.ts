import { LANGUAGES } from '$messages/languages';
import { translator } from '$lib/i18n/language.svelte';
import { fetchLibraryFile } from '$lib/decks/libraryPictures';
import { knowsMost } from '$lib/decks/faces/lookUp';
import type { Column } from '$lib/decks/faces/suggest';
import type { Vocabulary } from '$lib/decks/faces/vocabulary';
import type { Pair } from '$lib/decks/model';
import { wordsOf } from '$lib/decks/own';
import { firstOffered } from '$lib/i18n/translate';

const load = (tag: string): Promise<Vocabulary> => fetchLibraryFile(`pictures/words/${tag}.json`);

/** The page's language, unless the words are plainly English, as a class that learns it has them. */
async function likeliest(words: string[]): Promise<Vocabulary> {
  const own = await load(translator.language);
  if (knowsMost(own, words)) return own;
  const english = await load('en');
  return knowsMost(english, words) ? english : own;
}

/** The library's words for each side of these pairs. Rejects where they cannot be fetched. */
export function loadColumns(
  languages: readonly string[],
  pairs: readonly Pair[],
): Promise<Column[]> {
  const columns = languages.map(async (tag, side): Promise<Column> => {
    const offered = firstOffered([tag], Object.keys(LANGUAGES));
    if (offered) return { vocabulary: await load(offered), language: 'chosen' };
    if (tag) return { vocabulary: await load(translator.language), language: 'standIn' };
    const words = pairs.map((pair) => wordsOf(pair[side] ?? '')).filter(Boolean);
    return { vocabulary: await likeliest(words), language: 'assumed' };
  });
  return Promise.all(columns);
}
