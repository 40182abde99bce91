// Builds the picture library's files. The SVGs are not minified, which would take half a minute.
import { readCardSection, createLabelLookup } from './cardNames.ts';
import type { VocabularyEntry, Vocabulary, LibraryChunk } from '../decks/library';
import { readIconBody, ICON_IDS, DECK_ICONS, EXCLUDED_ICONS } from './icons.ts';
import { getChunkNumber } from '../decks/library.ts';

const findEnglishLabel = createLabelLookup('en');

/**
 * The built-in decks' pictures come first, so that they win ties in a search. Icons without an
 * English name are dropped: they are only variants, such as a runner who faces the other way.
 */
export const LIBRARY: { icon: string; id: string }[] = [
  ...new Set([...Object.values(DECK_ICONS).flat(), ...ICON_IDS.keys()]),
]
  .filter((icon) => !EXCLUDED_ICONS.includes(icon) && findEnglishLabel(icon))
  .map((icon) => ({ icon, id: ICON_IDS.get(icon)! }));

const CHUNK_NUMBERS = LIBRARY.map(({ id }) => getChunkNumber(id));

export function buildChunk(chunk: number): LibraryChunk {
  const pictures = LIBRARY.filter((_, index) => CHUNK_NUMBERS[index] === chunk);
  return Object.fromEntries(pictures.map(({ id, icon }) => [id, readIconBody(icon)]));
}

const splitWords = (text: string = ''): string[] => text.replace(/’/g, "'").match(/\S+/g) ?? [];

/** Parses "a=b c=" as [['a', 'b'], ['c', '']]. */
const parseRules = (text?: string): [string, string][] =>
  splitWords(text)
    .map((rule) => rule.split('='))
    .map(([left, right = '']) => [left, right]);

export function buildVocabulary(language: string): Vocabulary {
  const findLabel = createLabelLookup(language);
  const { _articles, _plurals, _synonyms } = readCardSection(language);
  // CLDR's keywords mix synonyms with loose associations, such as "under" for a koala. So only
  // the synonyms that are listed in the message file count as names.
  const synonyms = parseRules(_synonyms);
  const entries = LIBRARY.flatMap(({ id, icon }): VocabularyEntry[] => {
    const label = findLabel(icon);
    if (!label) return [];
    const ownSynonyms = synonyms.filter(([, to]) => to === icon).map(([word]) => word);
    const names = [...label.names, ...ownSynonyms];
    return [[id, names, label.keywords.filter((word) => !names.includes(word))]];
  });
  return { language, articles: splitWords(_articles), plurals: parseRules(_plurals), entries };
}
