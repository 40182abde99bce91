import { emojiOf } from './iconId';
import { formsOf, plainWord, singularsOf, withoutAccents, type Vocabulary } from './vocabulary';

export interface Picture {
  id: string;
  name: string;
}

/** Its terms stand between bars, as in `|dog|dog face|`, so that one `includes` tries them all. */
interface Row extends Picture {
  names: string;
  keywords: string;
  /** Each word of the names, between spaces. */
  nameWords: string;
  allWords: string;
}

function rowsOf({ entries, language }: Vocabulary): Row[] {
  const joined = (terms: string[]): string =>
    withoutAccents(plainWord(`|${terms.join('|')}|`, language));
  const spaced = (terms: string): string => terms.replace(/[|:,]/g, ' ');
  return entries.map(([id, ownNames, ownKeywords]) => {
    const names = joined([...ownNames, emojiOf(id)]);
    const keywords = joined(ownKeywords);
    const nameWords = spaced(names);
    const allWords = spaced(names + keywords);
    return { id, name: ownNames[0], names, keywords, nameWords, allWords };
  });
}

/** Ways for a picture to fit a query, the best first. */
function testsFor(query: string): ((row: Row) => boolean)[] {
  const whole = `|${query}|`;
  const word = ` ${query} `;
  const start = ` ${query}`;
  const parts = query.split(' ');
  return [
    ({ names }) => names.includes(whole),
    ({ nameWords }) => nameWords.includes(word),
    ({ keywords }) => keywords.includes(whole),
    ({ nameWords }) => nameWords.includes(start),
    ({ allWords }) => allWords.includes(start),
    ({ allWords }) => parts.every((part) => allWords.includes(part)),
  ];
}

/** A search through these languages at once. An empty query finds every picture. */
export function searchIn(vocabularies: readonly Vocabulary[]): (query: string) => Picture[] {
  const tables = vocabularies.map((vocabulary) => ({ vocabulary, rows: rowsOf(vocabulary) }));
  return (query) => {
    if (!query.trim()) return tables[0].rows;
    const hits = tables.flatMap(({ vocabulary, rows }) => {
      const forms = formsOf(query, vocabulary);
      const singulars = forms.flatMap((form) => singularsOf(form, vocabulary));
      const ways = [
        ...forms.map((form) => testsFor(withoutAccents(form))),
        // A guessed singular counts only as a whole word.
        ...singulars.filter(Boolean).map((form) => testsFor(withoutAccents(form)).slice(0, 3)),
      ];
      // One quick pass leaves few rows for the finer tests.
      const stems = [...forms, ...singulars].map((form) => withoutAccents(form).split(' ')[0]);
      const near = rows.filter(({ allWords }) => stems.some((stem) => allWords.includes(stem)));
      return ways.flatMap((tests) =>
        near
          .map((row) => ({ row, rank: tests.findIndex((fits) => fits(row)) }))
          .filter(({ rank }) => rank >= 0),
      );
    });
    const found = new Map<string, Picture>();
    for (const { row } of hits.sort((a, b) => a.rank - b.rank)) {
      if (!found.has(row.id)) found.set(row.id, row);
    }
    return [...found.values()];
  };
}
