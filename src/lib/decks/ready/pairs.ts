// Generates the pairs of the ready decks. A seed picks pairs by index, so the content and order of
// a released list must not change.
import { LANGUAGES } from '$messages/languages';
import type { learnTexts } from '$messages/learn';
import type { MessageKey, Translate } from '../../i18n/translate';
import { createTextFace, type Deck, type Face } from '../deck';
import type { DeckContent, Side } from '../schema';
import { formatCountingAsText } from './countingLayout';

export type ReadyPair = [question: Face, answer: Face];

type LearnTranslate = Translate<MessageKey<typeof learnTexts>>;

/** A list of sums stays below a deck's limit of pairs, so that it can be copied to the editor. */
const MAX_SUMS = 400;

/** Each object has a library picture, and the key of a message such as "3 apples". */
const COUNTED_OBJECTS = [
  { key: 'apples', icon: '1f34e' },
  { key: 'stars', icon: '2b50' },
  { key: 'fish', icon: '1f41f' },
  { key: 'ladybirds', icon: '1f41e' },
] as const;

export function listIntegers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const createMathsPair = (question: string, answer: number): ReadyPair => [
  createTextFace(question),
  createTextFace(String(answer)),
];

/** Lists every sum for a range up to 20. A larger range gets an even sample for each total. */
function listAddends(range: number): [number, number][] {
  return listIntegers(2, range).flatMap((total) => {
    const count = Math.min(total - 1, Math.floor(MAX_SUMS / range));
    return listIntegers(1, count).map((step): [number, number] => {
      const first = Math.round((total * step) / (count + 1));
      return [first, total - first];
    });
  });
}

/** A single times table starts at 1. Mixed tables start at 2, because "1 × 7" shows its answer. */
function listFactors(range: number, onlyTable?: number): [number, number][] {
  if (onlyTable) return listIntegers(1, range).map((factor) => [factor, onlyTable]);
  return listIntegers(2, range).flatMap((table) =>
    listIntegers(2, range).map((factor): [number, number] => [factor, table]),
  );
}

export const createSumPairs = (range: number): ReadyPair[] =>
  listAddends(range).map(([a, b]) => createMathsPair(`${a} + ${b}`, a + b));

export const createDifferencePairs = (range: number): ReadyPair[] =>
  listAddends(range).map(([a, b]) => createMathsPair(`${a + b} − ${b}`, a));

export const createProductPairs = (range: number, table?: number): ReadyPair[] =>
  listFactors(range, table).map(([a, b]) => createMathsPair(`${a} × ${b}`, a * b));

export const createQuotientPairs = (range: number, table?: number): ReadyPair[] =>
  listFactors(range, table).map(([a, b]) => createMathsPair(`${a * b} ÷ ${b}`, a));

/** Lists "3 and 7" but not "7 and 3", so that no number is in two pairs. */
export const createNumberBondPairs = (total: number): ReadyPair[] =>
  listIntegers(0, Math.floor(total / 2)).map((part) => createMathsPair(String(part), total - part));

export function createCountingPairs(range: number, t: LearnTranslate): ReadyPair[] {
  return listIntegers(1, range).map((count) => {
    const { key, icon } = COUNTED_OBJECTS[(count - 1) % COUNTED_OBJECTS.length];
    return [
      { kind: 'counting', name: t(key, { count }), icon, count },
      createTextFace(String(count)),
    ];
  });
}

/** A clock's name describes its hands, so that a screen reader does not give away the time. */
export function createClockPairs(stepMinutes: number, t: LearnTranslate): ReadyPair[] {
  return listIntegers(1, 12).flatMap((hour) =>
    listIntegers(0, 60 / stepMinutes - 1).map((step): ReadyPair => {
      const minute = step * stepMinutes;
      const name = minute
        ? t('handsBetween', { hour, next: (hour % 12) + 1, long: minute / 5 })
        : t('handsOn', { hour });
      const time = `${hour}:${String(minute).padStart(2, '0')}`;
      return [{ kind: 'clock', name, hour, minute }, createTextFace(time)];
    }),
  );
}

/** A circle's name counts its parts, so that a screen reader does not give away the fraction. */
export function createFractionPairs(range: number, t: LearnTranslate): ReadyPair[] {
  return listIntegers(2, range).flatMap((parts) =>
    listIntegers(1, parts - 1).map((coloured): ReadyPair => {
      const name = t('circle', { coloured, white: parts - coloured });
      return [{ kind: 'fraction', name, coloured, parts }, createTextFace(`${coloured}/${parts}`)];
    }),
  );
}

/** A language without capital letters gets the Latin alphabet, spoken in English. */
export function hasCapitals(tag: string): boolean {
  const { name } = LANGUAGES[tag];
  return name.toUpperCase() !== name.toLowerCase();
}

/** `alphabet` has the lower-case letters. Spaces in it are ignored. */
export function createLetterPairs(alphabet: string, tag: string): ReadyPair[] {
  const language = hasCapitals(tag) ? tag : 'en';
  return [...alphabet.normalize().replace(/\s/g, '')].map((letter) => {
    // `toLocaleUpperCase` would return "SS", which is two letters.
    const capital = letter === 'ß' ? 'ẞ' : letter.toLocaleUpperCase(language);
    return [createTextFace(capital, language), createTextFace(letter, language)];
  });
}

/** A picture keeps its name, so a screen reader's user matches a word with its translation. */
export function createWordPairs(
  pictures: readonly Face[],
  words: readonly (string | null)[],
  language: string,
): ReadyPair[] {
  return pictures.flatMap((picture, index): ReadyPair[] => {
    const word = words[index];
    return word ? [[picture, createTextFace(word, language)]] : [];
  });
}

/** Pairs that share a key are never dealt together: 1/2 and 2/4, or the look-alikes "I" and "l". */
function listClashKeys([question, answer]: ReadyPair): string[] {
  if (question.kind === 'fraction') return [String(question.coloured / question.parts)];
  return question.name === 'I' ? [answer.name, 'l'] : [answer.name];
}

export function createReadyDeck(id: string, pairs: ReadyPair[]): Deck {
  const candidates = pairs.map((faces, pair) => ({ pair, keys: listClashKeys(faces) }));
  return { id, pairs, candidates };
}

function toSide(face: Face): Side {
  if (face.kind === 'counting') return formatCountingAsText(face.icon, face.count);
  return 'icon' in face ? { icon: face.icon, name: face.name } : face.name;
}

/** Converts the pairs to the format of a user's deck, for editing and sharing. */
export function toDeckContent(name: string, pairs: readonly ReadyPair[]): DeckContent {
  return {
    name,
    languages: [pairs[0][0].language ?? '', pairs[0][1].language ?? ''],
    pairs: pairs.map(([question, answer]) => [toSide(question), toSide(answer)]),
  };
}
