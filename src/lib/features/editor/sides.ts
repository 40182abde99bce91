import { isTooLong, type Pair, type Side } from '$lib/decks/schema';
import { getSideText } from '$lib/decks/ownDeck';

export type RichSide = Exclude<Side, string>;

export const withWords = (side: Side, words: string): Side =>
  typeof side === 'string' ? words : { ...side, name: words };

/** Any side in one shape, which a form can change field by field. */
export const partsOf = (side: Side = ''): RichSide =>
  typeof side === 'string' ? { name: side, isWritten: true } : side;

export function isWritten(side: Side): boolean {
  const { picture, icon, sound, isWritten } = partsOf(side);
  return !picture && !icon && (!sound || Boolean(isWritten));
}

/** The stored side with these parts; '' where it has none. */
export function sideFrom(parts: RichSide): Side {
  const { picture, icon, name, sound } = parts;
  if (!picture && !icon && !sound) return name;
  return {
    ...(picture ? { picture } : icon && { icon }),
    name,
    ...(sound && { sound }),
    ...(isWritten(parts) && { isWritten: true }),
  };
}

const PARTS = ['name', 'picture', 'icon', 'sound', 'isWritten'] as const;

export function isSamePair(a: Pair, b: Pair): boolean {
  const isSameAt = (at: number): boolean =>
    PARTS.every((part) => partsOf(a[at])[part] === partsOf(b[at])[part]);
  return a === b || (isSameAt(0) && isSameAt(1));
}

/** Whether the other card of the pair shows the name of this side's picture or sound. */
export function hasWordCard(pair: Pair, at: number): boolean {
  const side = pair[at];
  const other = pair[1 - at];
  if (!side || !other || isWritten(side) || !isWritten(other)) return false;
  return getSideText(other) === getSideText(side);
}

export interface SideChange {
  at: number;
  parts: Partial<RichSide>;
  /** Whether a new name also goes to the word card, which is never left blank. */
  mendsWord?: boolean;
}

/** While it is being changed, a pair may have a blank side and spaces around its words. */
export function withSide(pair: Pair, { at, parts, mendsWord }: SideChange): Pair {
  const old = partsOf(pair[at]);
  // A side that has no words yet is meant to be heard, not read.
  const isFirstSound = parts.sound && !old.sound;
  const isWritten = isFirstSound ? old.name.trim() !== '' : old.isWritten;
  const side = sideFrom({ ...old, isWritten, ...parts });
  const name = parts.name?.trim();
  const other = pair[1 - at] ?? '';
  const mended = mendsWord && name ? withWords(other, name) : other;
  return at ? [mended, side] : [side, mended];
}

/** The pair as a deck holds it. Undefined where both sides are blank. */
export function tidied(pair: Pair): Pair | undefined {
  const sides = pair.map((side) => withWords(side, getSideText(side).trim())).filter(Boolean);
  return sides.length ? (sides as Pair) : undefined;
}

/** A photo that pairs with itself gets its name as the other card. */
export function withItsName(pair: Pair): Pair {
  const { picture, name } = partsOf(pair[0]);
  return !pair[1] && picture && name.trim() ? [pair[0], name.trim()] : pair;
}

export type PairFault = 'sideTooLong' | 'soundUnnamed';

/** What keeps a deck from holding this pair. */
export function faultOf(pair: Pair): PairFault | undefined {
  if (pair.some((side) => isTooLong(getSideText(side).trim()))) return 'sideTooLong';
  const isUnnamed = ({ picture, icon, name, sound }: RichSide): boolean =>
    Boolean(sound) && !picture && !icon && !name.trim();
  if (pair.map((side) => partsOf(side)).some(isUnnamed)) return 'soundUnnamed';
}
