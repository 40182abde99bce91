import type { Picture } from './search';
import { formsOf, plainWord, singularsOf, withoutAccents, type Vocabulary } from './vocabulary';

export interface Finding {
  /** Pictures of just that word. */
  sure: Picture[];
  /** Pictures that have to do with it, the likeliest first. */
  guesses: Picture[];
}

/** Longer than this, a side is a phrase and none of its words stands for it. */
const MOST_WORDS = 3;

class Index {
  readonly #pictures = new Map<string, Picture[]>();

  add(term: string, picture: Picture): void {
    if (!this.#pictures.get(term)?.push(picture)) this.#pictures.set(term, [picture]);
  }

  find(terms: readonly string[]): Picture[] {
    return terms.flatMap((term) => this.#pictures.get(term) ?? []);
  }
}

type LookUp = (text: string) => Finding;

function indexed(vocabulary: Vocabulary): LookUp {
  const byName = new Index();
  const byKeyword = new Index();
  const byPart = new Index();
  const plain = (term: string): string => plainWord(term, vocabulary.language);
  for (const [id, names, keywords] of vocabulary.entries) {
    const picture = { id, name: names[0] };
    for (const name of names.map(plain)) {
      byName.add(name, picture);
      const parts = [name, ...name.split(' '), ...singularsOf(name, vocabulary)];
      for (const part of new Set(parts.map(withoutAccents))) byPart.add(part, picture);
    }
    for (const keyword of keywords) byKeyword.add(plain(keyword), picture);
  }

  return (text) => {
    // A number is the answer to a sum, and no word.
    const forms = /\p{L}/u.test(text) ? formsOf(text, vocabulary) : [];
    const singulars = forms.flatMap((form) => singularsOf(form, vocabulary));
    const related = byKeyword.find(forms);
    const named = byName.find(forms);
    // "Reise" looks like a plural of "Reis", but is known as a word for other things.
    const inPlural = byName
      .find(singulars)
      .filter((picture) => !related.length || related.includes(picture));

    const parts = forms.at(-1)?.split(' ') ?? [];
    const inName = byPart.find(forms.map(withoutAccents));
    const guesses = [
      ...inName.filter((picture) => related.includes(picture)),
      ...byName.find(singulars),
      ...related,
      ...inName,
      ...byKeyword.find(singulars),
      ...(parts.length <= MOST_WORDS ? byName.find(parts.reverse()) : []),
    ];
    return { sure: named.length ? named : inPlural, guesses: [...new Set(guesses)] };
  };
}

const lookUps = new WeakMap<Vocabulary, LookUp>();

/** The pictures for a word as a teacher writes it. */
export function lookUp(vocabulary: Vocabulary, text: string): Finding {
  if (!lookUps.has(vocabulary)) lookUps.set(vocabulary, indexed(vocabulary));
  return lookUps.get(vocabulary)!(text);
}

/** Whether at least half of the words name a picture. */
export function knowsMost(vocabulary: Vocabulary, words: readonly string[]): boolean {
  return words.filter((word) => lookUp(vocabulary, word).sure.length).length * 2 >= words.length;
}
