import { textFace, type Deck, type Face } from '$lib/decks/deck';
import { capacityOf, dealCards, pairOf } from '$lib/game/deal';

/** Upright, in mm. */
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

/** On the reverse of each sheet, or under each face, to be folded behind it. */
export type Backs = 'none' | 'reverse' | 'folded';

const LETTER_REGIONS = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|NI|PA|SV|BZ)\b/i;

export function usualPaper(locale: string): Paper {
  return LETTER_REGIONS.test(locale) ? 'letter' : 'a4';
}

/** Paper has no voice, so a card with only a sound shows its name. */
const silent = (face: Face): Face =>
  face.kind === 'sound' ? textFace(face.name, face.language) : { ...face, sound: undefined };

/** All that the teacher wrote; of a ready deck, as many pairs as share no answer. */
export function pairsToPrint({ own, pairs, candidates }: Deck): [Face, Face][] {
  // Only by what they are worth: a board also keeps "I" and "l" apart, but an alphabet needs both.
  const byWorth = candidates.map(({ pair, keys }) => ({ pair, keys: keys.slice(0, 1) }));
  const dealt = own ? undefined : dealCards(byWorth, capacityOf(byWorth), 'paper');
  const chosen = dealt && new Set(dealt.map(pairOf));
  return pairs
    .filter((_, pair) => chosen?.has(pair) ?? true)
    .map(([first, second]) => [silent(first), silent(second)]);
}

/** Whether a card would read as another when it lies upside down: 6 and 9, 6 × 8, or b and q. */
export function needsUnderline({ kind, name }: Face): boolean {
  const turnsIntoNumbers = /^[01689\s+−×÷=-]+$/.test(name) && /[69]/.test(name);
  return kind === 'text' && (turnsIntoNumbers || /^[bqdpnuMW]$/.test(name));
}

/** The faces on each sheet. A sheet holds an even count, so a face's side is its index modulo 2. */
export function sheetsOf(pairs: readonly [Face, Face][], size: CardSize, backs: Backs): Face[][] {
  const faces = pairs.flat();
  const { columns, rows } = CARD_SIZES[size];
  const each = columns * (backs === 'folded' ? rows / 2 : rows);
  return Array.from({ length: Math.ceil(faces.length / each) }, (_, sheet) =>
    faces.slice(sheet * each, (sheet + 1) * each),
  );
}
