// Runs at build time only.
import { LIBRARY } from './library.ts';
import { cardSection, labelsIn } from './cardNames.ts';
import type { Entry, Vocabulary } from '../decks/faces/vocabulary';

const wordsOf = (text: string = ''): string[] => text.replace(/’/g, "'").match(/\S+/g) ?? [];

/** "a=b c=" as pairs. */
const rulesOf = (text?: string): [string, string][] =>
  wordsOf(text)
    .map((rule) => rule.split('='))
    .map(([left, right = '']) => [left, right]);

export function buildVocabulary(language: string): Vocabulary {
  const labelOf = labelsIn(language);
  const { _articles, _plurals, _synonyms } = cardSection(language);
  // CLDR's keywords mix synonyms with mere associations: a koala has "under", and a jar "nothing".
  // So only those that the message file vouches for count as names.
  const synonyms = rulesOf(_synonyms);
  const entries = LIBRARY.flatMap(({ id, icon }): Entry[] => {
    const label = labelOf(icon);
    if (!label) return [];
    const names = [
      ...label.names,
      ...synonyms.filter(([, to]) => to === icon).map(([word]) => word),
    ];
    return [[id, names, label.keywords.filter((word) => !names.includes(word))]];
  });
  return { language, articles: wordsOf(_articles), plurals: rulesOf(_plurals), entries };
}
