import type { Pair, Side } from '../model';
import { wordsOf } from '../own';
import { lookUp, type Finding } from './lookUp';
import type { Picture } from './search';
import type { Vocabulary } from './vocabulary';

/** How one side of all pairs is read. */
export interface Column {
  vocabulary: Vocabulary;
  /** `chosen` by the teacher; `assumed` for want of a choice; or a `standIn` for one not offered. */
  language: 'chosen' | 'assumed' | 'standIn';
}

export interface Suggestion {
  pair: Pair;
  /** The side that a picture would show. */
  side: number;
  sure?: Picture;
  guesses: Picture[];
}

const MOST_GUESSES = 4;

/** With fewer known words, a list is likely in another language, where "Hut" is no hut. */
const LEAST_KNOWN = 1 / 5;

const isWritten = (side: Side): boolean => typeof side === 'string' || Boolean(side.isWritten);

/** A sound alone keeps its card, so two of them leave no room for a picture. */
function wantsPicture(pair: Pair): boolean {
  const hasOne = pair.some((side) => typeof side !== 'string' && (side.picture || side.icon));
  return !hasOne && (pair.length === 1 ? Boolean(wordsOf(pair[0])) : pair.some(isWritten));
}

/** A single word gets the picture as its partner. In a pair, it takes the place of one word. */
export function withPicture({ pair, side }: Suggestion, icon: string): Pair {
  const word = pair[side];
  const name = wordsOf(word);
  if (pair.length === 1) return [word, { icon, name }];
  const shown = { icon, name, ...(typeof word !== 'string' && { sound: word.sound }) };
  return side ? [pair[0], shown] : [shown, pair[1]];
}

/** Whether each column is in the language that it is read in, as far as can be told. */
function trustIn(columns: readonly Column[], findings: Finding[][]): boolean[] {
  const known = columns.map((_, side) => findings.filter((pair) => pair[side]?.sure.length).length);
  return columns.map(({ language, vocabulary }, side) => {
    if (language !== 'assumed') return language === 'chosen';
    const rival = columns[1 - side].vocabulary === vocabulary ? known[1 - side] : 0;
    const words = findings.filter((pair) => pair[side]).length;
    return known[side] >= Math.max(rival, words * LEAST_KNOWN);
  });
}

const has = (pictures: Picture[], { id }: Picture): boolean =>
  pictures.some((picture) => picture.id === id);

/** A translation that points only to other pictures casts doubt: "bat" and "Schläger". */
function fits(picture: Picture, { sure, guesses }: Finding): boolean {
  const all = [...sure, ...guesses];
  return !all.length || has(all, picture);
}

/** One for each pair that has no picture yet. */
export function suggestPictures(
  pairs: readonly Pair[],
  columns: readonly Column[],
  pageLanguage: string,
): Suggestion[] {
  const [first, second] = columns.map(({ vocabulary }) => vocabulary);
  const open = pairs.filter(wantsPicture);
  const findings = open.map((pair) =>
    pair.map((side, at) => lookUp(columns[at].vocabulary, wordsOf(side))),
  );
  const trusted = trustIn(columns, findings);
  const isTranslation = first !== second && trusted.every(Boolean);
  // The word that is being learnt stays; the picture takes the place of the pupil's own.
  const isSecondOwn = isTranslation ? second.language === pageLanguage : trusted[1] && !trusted[0];
  const order = isSecondOwn ? [1, 0] : [0, 1];
  // Two pairs with one picture would never be dealt together.
  const taken = new Set(pairs.flat().map((side) => typeof side !== 'string' && side.icon));

  return open.map((pair, index) => {
    const found = findings[index];
    const sides = order.filter((at) => at < pair.length);
    const written = sides.filter((at) => pair.length === 1 || isWritten(pair[at]));
    const isFree = ({ id }: Picture): boolean => !taken.has(id);
    const certain = (isTranslation ? sides : written)
      .filter((at) => trusted[at])
      .flatMap((at) => found[at].sure.map((picture) => ({ at, picture })))
      .filter(({ picture }) => !isTranslation || found.every((each) => fits(picture, each)))
      .find(({ picture }) => isFree(picture));
    if (certain) {
      taken.add(certain.picture.id);
      const side = isTranslation ? written[0] : certain.at;
      return { pair, side, sure: certain.picture, guesses: [] };
    }
    const offersOf = (at: number): Picture[] =>
      [...found[at].sure, ...found[at].guesses].filter(isFree);
    const side = written.find((at) => isTranslation || offersOf(at).length) ?? written[0];
    const offers = (isTranslation ? sides : [side]).flatMap(offersOf);
    const guesses = offers.filter((offer, at) => !has(offers.slice(0, at), offer));
    return { pair, side, guesses: guesses.slice(0, MOST_GUESSES) };
  });
}
