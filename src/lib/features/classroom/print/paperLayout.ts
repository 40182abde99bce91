import { createTextFace, type Deck, type Face } from '$lib/decks/deck';
import { getCapacity, dealCards, getPair } from '$lib/game/deal';

/** Portrait sizes in mm. */
export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export type Paper = keyof typeof PAPERS;

/**
 * Square cards, with `side` in mm. Each grid fits both papers inside a margin of 12 mm, also in
 * WebKit, which prints about 7% large.
 */
export const CARD_SIZES = {
  large: { side: 56, columns: 3, rows: 4 },
  small: { side: 38, columns: 4, rows: 6 },
};
export type CardSize = keyof typeof CARD_SIZES;

/** Backs are printed on the reverse of each sheet, or under each face to be folded behind it. */
export type BackPlacement = 'none' | 'reverse' | 'folded';

const LETTER_REGIONS = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|NI|PA|SV|BZ)\b/i;

export function getDefaultPaper(locale: string): Paper {
  return LETTER_REGIONS.test(locale) ? 'letter' : 'a4';
}

/** A card that has only a sound is printed as its name. */
const removeSound = (face: Face): Face =>
  face.kind === 'sound' ? createTextFace(face.name, face.language) : { ...face, sound: undefined };

/** Returns pairs of a ready deck whose answers all differ. */
function listDistinctPairs({ pairs, candidates }: Deck): [Face, Face][] {
  // Only the first key, the answer, is compared. The other keys keep look-alikes such as "I" and
  // "l" off one board, but a printed alphabet needs both.
  const byAnswer = candidates.map(({ pair, keys }) => ({ pair, keys: keys.slice(0, 1) }));
  const answers = byAnswer.map(({ keys }) => keys[0]);
  // Fractions are listed by denominator, so the first of equal fractions is the simplest.
  if (pairs[0][0].kind === 'fraction') {
    return pairs.filter((_, pair) => answers.indexOf(answers[pair]) === pair);
  }
  const chosen = new Set(dealCards(byAnswer, getCapacity(byAnswer), 'paper').map(getPair));
  return pairs.filter((_, pair) => chosen.has(pair));
}

/** A sort key that gives each run of twelve clocks different hours and different minutes. */
const getClockOrder = ([face]: [Face, Face]): number =>
  face.kind === 'clock' ? (face.hour - 1 + face.minute / 5) % 12 : 0;

export function listPairsToPrint(deck: Deck): [Face, Face][] {
  return (deck.own ? deck.pairs : listDistinctPairs(deck))
    .toSorted((a, b) => getClockOrder(a) - getClockOrder(b))
    .map(([first, second]) => [removeSound(first), removeSound(second)]);
}

/** Whether a card would read as another when it lies upside down: 6 and 9, 6 × 8, or b and q. */
export function needsUnderline({ kind, name }: Face): boolean {
  const isAmbiguousNumber = /^[01689\s+−×÷=-]+$/.test(name) && /[69]/.test(name);
  return kind === 'text' && (isAmbiguousNumber || /^[bqdpnuMW]$/.test(name));
}

/** Returns the faces of each sheet. The count is even, so `index % 2` gives a face's side. */
export function splitIntoSheets(
  pairs: readonly [Face, Face][],
  size: CardSize,
  backs: BackPlacement,
): Face[][] {
  const faces = pairs.flat();
  const { columns, rows } = CARD_SIZES[size];
  const perSheet = columns * (backs === 'folded' ? rows / 2 : rows);
  return Array.from({ length: Math.ceil(faces.length / perSheet) }, (_, sheet) =>
    faces.slice(sheet * perSheet, (sheet + 1) * perSheet),
  );
}
