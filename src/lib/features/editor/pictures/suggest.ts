// Suggests a library picture for each pair of words in a deck.
import { LANGUAGES } from '$messages/languages';
import type { Vocabulary } from '$lib/decks/library';
import { fetchLibraryFile } from '$lib/decks/loadLibrary';
import { getSideText } from '$lib/decks/ownDeck';
import type { Pair } from '$lib/decks/schema';
import { negotiateLanguage } from '$lib/i18n/negotiate';
import { hasPicture, isTextSide } from '../sides';
import { lookUpWord, type NamedPicture, type WordMatches } from './search';

/** The vocabulary in which the first or the second sides are looked up. */
interface SideVocabulary {
  vocabulary: Vocabulary;
  /** `assumed`: the user chose no language. `fallback`: the chosen one has no vocabulary. */
  language: 'chosen' | 'assumed' | 'fallback';
}

/** Whether at least half of the words are the name of a picture. */
function hasMostWords(vocabulary: Vocabulary, words: readonly string[]): boolean {
  const knownWords = words.filter((word) => lookUpWord(vocabulary, word).sure.length);
  return knownWords.length * 2 >= words.length;
}

const fetchVocabulary = (tag: string): Promise<Vocabulary> =>
  fetchLibraryFile(`pictures/words/${tag}.json`);

/** Prefers the page's language, but uses English if most words are, as in a class that learns it. */
async function guessVocabulary(words: string[], pageLanguage: string): Promise<Vocabulary> {
  const pageVocabulary = await fetchVocabulary(pageLanguage);
  if (hasMostWords(pageVocabulary, words)) return pageVocabulary;
  const english = await fetchVocabulary('en');
  return hasMostWords(english, words) ? english : pageVocabulary;
}

/** Fetches the picture library's words in the language of each side. Rejects if a fetch fails. */
export function loadVocabularies(
  languages: readonly string[],
  pairs: readonly Pair[],
  pageLanguage: string,
): Promise<SideVocabulary[]> {
  const requests = languages.map(async (tag, side): Promise<SideVocabulary> => {
    const known = negotiateLanguage([tag], Object.keys(LANGUAGES));
    if (known) return { vocabulary: await fetchVocabulary(known), language: 'chosen' };
    if (tag) return { vocabulary: await fetchVocabulary(pageLanguage), language: 'fallback' };
    const words = pairs.map((pair) => getSideText(pair[side] ?? '')).filter(Boolean);
    return { vocabulary: await guessVocabulary(words, pageLanguage), language: 'assumed' };
  });
  return Promise.all(requests);
}

export interface PictureSuggestion {
  pair: Pair;
  /** The index of the side that the picture illustrates. */
  side: number;
  /** A picture that can be added without asking. */
  sure?: NamedPicture;
  guesses: NamedPicture[];
}

const MAX_GUESSES = 4;

/** A list with fewer known words than this is probably in a language where "Hut" is not a hut. */
const MIN_KNOWN_SHARE = 1 / 5;

/** A picture never replaces a sound-only side, so a pair of two sounds cannot get one. */
function canTakePicture(pair: Pair): boolean {
  if (hasPicture(pair)) return false;
  return pair.length === 1 ? Boolean(getSideText(pair[0])) : pair.some(isTextSide);
}

/** A single word gets the picture as its second side. Otherwise the picture replaces a word. */
export function addPictureToPair({ pair, side }: PictureSuggestion, icon: string): Pair {
  const word = pair[side];
  const name = getSideText(word);
  if (pair.length === 1) return [word, { icon, name }];
  const picture = { icon, name, ...(typeof word !== 'string' && { sound: word.sound }) };
  return side ? [pair[0], picture] : [picture, pair[1]];
}

/** For each side, returns whether its words seem to be in the language of its vocabulary. */
function checkLanguages(
  vocabularies: readonly SideVocabulary[],
  matches: WordMatches[][],
): boolean[] {
  const knownCounts = [0, 1].map(
    (side) => matches.filter((pair) => pair[side]?.sure.length).length,
  );
  return vocabularies.map(({ language, vocabulary }, side) => {
    if (language !== 'assumed') return language === 'chosen';
    const otherCount = vocabularies[1 - side].vocabulary === vocabulary ? knownCounts[1 - side] : 0;
    const wordCount = matches.filter((pair) => pair[side]).length;
    return knownCounts[side] >= Math.max(otherCount, wordCount * MIN_KNOWN_SHARE);
  });
}

const includesPicture = (pictures: NamedPicture[], { id }: NamedPicture): boolean =>
  pictures.some((picture) => picture.id === id);

/** False if the word matches only other pictures. "Schläger" shows that "bat" is not the animal. */
function isConsistent(picture: NamedPicture, { sure, guesses }: WordMatches): boolean {
  const pictures = [...sure, ...guesses];
  return !pictures.length || includesPicture(pictures, picture);
}

/** Returns one suggestion for each pair that can take a picture. */
export function suggestPictures(
  pairs: readonly Pair[],
  vocabularies: readonly SideVocabulary[],
  pageLanguage: string,
): PictureSuggestion[] {
  const [first, second] = vocabularies.map(({ vocabulary }) => vocabulary);
  const wordPairs = pairs.filter(canTakePicture);
  const allMatches = wordPairs.map((pair) =>
    pair.map((side, index) => lookUpWord(vocabularies[index].vocabulary, getSideText(side))),
  );
  const isTrusted = checkLanguages(vocabularies, allMatches);
  const isTranslation = first !== second && isTrusted.every(Boolean);
  // The picture replaces the word in the pupil's native language, so the word to learn stays.
  const isSecondNative = isTranslation
    ? second.language === pageLanguage
    : isTrusted[1] && !isTrusted[0];
  const sideOrder = isSecondNative ? [1, 0] : [0, 1];
  // Each picture is used once, because two pairs with the same picture are never dealt together.
  const usedIcons = new Set(pairs.flat().map((side) => typeof side !== 'string' && side.icon));
  const isUnused = ({ id }: NamedPicture): boolean => !usedIcons.has(id);

  return wordPairs.map((pair, index) => {
    const matches = allMatches[index];
    const sides = sideOrder.filter((side) => side < pair.length);
    const textSides = sides.filter((side) => pair.length === 1 || isTextSide(pair[side]));
    const sureMatch = (isTranslation ? sides : textSides)
      .filter((side) => isTrusted[side])
      .flatMap((side) => matches[side].sure.map((picture) => ({ side, picture })))
      .filter(
        ({ picture }) => !isTranslation || matches.every((each) => isConsistent(picture, each)),
      )
      .find(({ picture }) => isUnused(picture));
    if (sureMatch) {
      usedIcons.add(sureMatch.picture.id);
      const side = isTranslation ? textSides[0] : sureMatch.side;
      return { pair, side, sure: sureMatch.picture, guesses: [] };
    }
    const listPictures = (side: number): NamedPicture[] =>
      [...matches[side].sure, ...matches[side].guesses].filter(isUnused);
    const side =
      textSides.find((each) => isTranslation || listPictures(each).length) ?? textSides[0];
    const pictures = (isTranslation ? sides : [side]).flatMap(listPictures);
    const guesses = pictures.filter(
      (picture, at) => !includesPicture(pictures.slice(0, at), picture),
    );
    return { pair, side, guesses: guesses.slice(0, MAX_GUESSES) };
  });
}
