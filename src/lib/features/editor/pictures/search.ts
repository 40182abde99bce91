// Finds library pictures by text: `createPictureSearch` for the search box, and `lookUpWord` for
// the words of a deck.
import { getEmoji, type Vocabulary } from '$lib/decks/library';
import { removeAccents } from '$lib/decks/ownDeck';

export interface NamedPicture {
  id: string;
  name: string;
}

const KATAKANA_OFFSET = 0x60;

/** Removes differences that do not change a word: case, width, Arabic vowels, and kind of kana. */
function normalizeWord(text: string, language: string): string {
  return text
    .normalize('NFKC')
    .toLocaleLowerCase(language)
    .replace(/[\u064b-\u0652\u0640]|\p{Cf}|\ufe0f/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/’/g, "'")
    .replace(/[\s-]+/g, ' ')
    .trim();
}

/** Returns the word with and without its article: "der Hund (m.)" gives "der hund" and "hund". */
function listWordForms(text: string, { language, articles }: Vocabulary): string[] {
  const word = normalizeWord(text.replace(/\([^()]*\)|[.!?¡¿"“”„«»。]/g, ' '), language);
  const nouns = articles.flatMap((article) => {
    const prefix = /['-]$/.test(article) ? article.replace('-', '') : `${article} `;
    if (word.startsWith(prefix)) return [word.slice(prefix.length).trim()];
    return word.endsWith(`, ${article}`) ? [word.slice(0, word.lastIndexOf(','))] : [];
  });
  return [word, ...nouns].filter(Boolean);
}

/** Guesses singulars from the word's ending, also without accents: "Bäume" comes from "Baum". */
function listSingulars(word: string, { plurals }: Vocabulary): string[] {
  return plurals
    .filter(([ending]) => word.endsWith(ending))
    .map(([ending, singularEnding]) => word.slice(0, -ending.length) + singularEnding)
    .flatMap((singular) => [singular, removeAccents(singular)]);
}

/** Terms are joined with bars, as in `|dog|dog face|`, so that one `includes` tests all of them. */
interface SearchItem extends NamedPicture {
  names: string;
  keywords: string;
  /** The words of the names, with spaces around each. */
  nameWords: string;
  allWords: string;
}

function createSearchItems({ entries, language }: Vocabulary): SearchItem[] {
  const joinTerms = (terms: string[]): string =>
    removeAccents(normalizeWord(`|${terms.join('|')}|`, language));
  const toWords = (terms: string): string => terms.replace(/[|:,]/g, ' ');
  return entries.map(([id, nameList, keywordList]) => {
    const names = joinTerms([...nameList, getEmoji(id)]);
    const keywords = joinTerms(keywordList);
    const nameWords = toWords(names);
    const allWords = toWords(names + keywords);
    return { id, name: nameList[0], names, keywords, nameWords, allWords };
  });
}

/** Returns the ways in which a picture can match a query, from the best to the weakest. */
function listMatchers(query: string): ((item: SearchItem) => boolean)[] {
  const wholeTerm = `|${query}|`;
  const wholeWord = ` ${query} `;
  const wordStart = ` ${query}`;
  const parts = query.split(' ');
  return [
    ({ names }) => names.includes(wholeTerm),
    ({ nameWords }) => nameWords.includes(wholeWord),
    ({ keywords }) => keywords.includes(wholeTerm),
    ({ nameWords }) => nameWords.includes(wordStart),
    ({ allWords }) => allWords.includes(wordStart),
    ({ allWords }) => parts.every((part) => allWords.includes(part)),
  ];
}

/** Returns a function that searches all these languages. An empty query finds every picture. */
export function createPictureSearch(
  vocabularies: readonly Vocabulary[],
): (query: string) => NamedPicture[] {
  const indexes = vocabularies.map((vocabulary) => ({
    vocabulary,
    items: createSearchItems(vocabulary),
  }));
  return (query) => {
    if (!query.trim()) return indexes[0].items;
    const hits = indexes.flatMap(({ vocabulary, items }) => {
      const forms = listWordForms(query, vocabulary);
      const singulars = forms.flatMap((form) => listSingulars(form, vocabulary));
      const matcherLists = [
        ...forms.map((form) => listMatchers(removeAccents(form))),
        // A guessed singular must match a whole word.
        ...singulars.filter(Boolean).map((form) => listMatchers(removeAccents(form)).slice(0, 3)),
      ];
      // A cheap filter first leaves few items for the matchers.
      const stems = [...forms, ...singulars].map((form) => removeAccents(form).split(' ')[0]);
      const likely = items.filter(({ allWords }) => stems.some((stem) => allWords.includes(stem)));
      return matcherLists.flatMap((matchers) =>
        likely
          .map((item) => ({ item, rank: matchers.findIndex((matches) => matches(item)) }))
          .filter(({ rank }) => rank >= 0),
      );
    });
    const found = new Map<string, NamedPicture>();
    for (const { item } of hits.sort((a, b) => a.rank - b.rank)) {
      if (!found.has(item.id)) found.set(item.id, item);
    }
    return [...found.values()];
  };
}

export interface WordMatches {
  /** The pictures that have this word as a name. */
  sure: NamedPicture[];
  /** Related pictures, the most likely first. */
  guesses: NamedPicture[];
}

/** A text with more words is a phrase, and its single words are not looked up. */
const MAX_WORDS = 3;

class TermIndex {
  readonly #pictures = new Map<string, NamedPicture[]>();

  add(term: string, picture: NamedPicture): void {
    if (!this.#pictures.get(term)?.push(picture)) this.#pictures.set(term, [picture]);
  }

  find(terms: readonly string[]): NamedPicture[] {
    return terms.flatMap((term) => this.#pictures.get(term) ?? []);
  }
}

type WordLookup = (text: string) => WordMatches;

function createWordLookup(vocabulary: Vocabulary): WordLookup {
  const byName = new TermIndex();
  const byKeyword = new TermIndex();
  const byNamePart = new TermIndex();
  const normalize = (term: string): string => normalizeWord(term, vocabulary.language);
  for (const [id, names, keywords] of vocabulary.entries) {
    const picture = { id, name: names[0] };
    for (const name of names.map(normalize)) {
      byName.add(name, picture);
      const parts = [name, ...name.split(' '), ...listSingulars(name, vocabulary)];
      for (const part of new Set(parts.map(removeAccents))) byNamePart.add(part, picture);
    }
    for (const keyword of keywords) byKeyword.add(normalize(keyword), picture);
  }

  return (text) => {
    // Text without a letter, such as the answer to a sum, gets no picture.
    const forms = /\p{L}/u.test(text) ? listWordForms(text, vocabulary) : [];
    const singulars = forms.flatMap((form) => listSingulars(form, vocabulary));
    const keywordMatches = byKeyword.find(forms);
    const nameMatches = byName.find(forms);
    // "Reise" (journey) looks like a plural of "Reis" (rice), but is a keyword of other pictures.
    const singularMatches = byName
      .find(singulars)
      .filter((picture) => !keywordMatches.length || keywordMatches.includes(picture));

    const words = forms.at(-1)?.split(' ') ?? [];
    const partMatches = byNamePart.find(forms.map(removeAccents));
    const guesses = [
      ...partMatches.filter((picture) => keywordMatches.includes(picture)),
      ...byName.find(singulars),
      ...keywordMatches,
      ...partMatches,
      ...byKeyword.find(singulars),
      ...(words.length <= MAX_WORDS ? byName.find(words.reverse()) : []),
    ];
    return {
      sure: nameMatches.length ? nameMatches : singularMatches,
      guesses: [...new Set(guesses)],
    };
  };
}

const lookups = new WeakMap<Vocabulary, WordLookup>();

/** The text may be a plural, and may have an article or a note in brackets. */
export function lookUpWord(vocabulary: Vocabulary, text: string): WordMatches {
  if (!lookups.has(vocabulary)) lookups.set(vocabulary, createWordLookup(vocabulary));
  return lookups.get(vocabulary)!(text);
}
