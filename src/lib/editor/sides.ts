import { clipped, isTooLong, type Pair, type Side } from '../decks/model';

export type RichSide = Exclude<Side, string>;

/** The text of a side, or the name of its picture or sound. */
export const wordsOf = (side: Side): string => (typeof side === 'string' ? side : side.name);

export const withWords = (side: Side, words: string): Side =>
  typeof side === 'string' ? words : { ...side, name: words };

/** Any side in one shape, which a form can change field by field. */
export const partsOf = (side: Side): RichSide =>
  typeof side === 'string' ? { name: side, isWritten: true } : side;

export function isWritten(side: Side): boolean {
  const { picture, icon, sound, isWritten } = partsOf(side);
  return !picture && !icon && (!sound || Boolean(isWritten));
}

/** The stored side with these parts; '' where it has none. */
export function sideFrom(parts: RichSide): Side {
  const { picture, icon, sound } = parts;
  const name = parts.name.trim();
  if (!picture && !icon && !sound) return name;
  return {
    ...(picture ? { picture } : icon && { icon }),
    name,
    ...(sound && { sound }),
    ...(isWritten(parts) && { isWritten: true }),
  };
}

/** Whether the other card of the pair shows the name of this side's picture. */
export function hasWordCard(pair: readonly Side[], index: number): boolean {
  const [side, other] = [pair[index], pair[1 - index]];
  if (!other || isWritten(side) || !isWritten(other)) return false;
  return wordsOf(other) !== '' && wordsOf(other) === wordsOf(side).trim();
}

/** Gives a picture another name, and with `mendsWord` its word card, which is never left blank. */
export function renamed(pair: Pair, index: number, name: string, mendsWord: boolean): Pair {
  const word = clipped(name.trim());
  return pair.map((side, at) => {
    if (at === index) return withWords(side, clipped(name));
    return mendsWord && word ? withWords(side, word) : side;
  }) as Pair;
}

/** A photo that pairs with itself gets its name as the other card. */
export function withItsName(pair: Pair): Pair {
  const { picture, name } = partsOf(pair[0]);
  return pair.length === 1 && picture && name.trim() ? [pair[0], name.trim()] : pair;
}

export type PairFault = 'sideMissing' | 'sideTooLong' | 'soundUnnamed';

/** The pair that a form describes, or what is wrong with it. */
export function pairFrom(parts: readonly RichSide[]): Pair | PairFault {
  const sides = parts.map(sideFrom).filter(Boolean);
  if (!sides.length) return 'sideMissing';
  if (sides.some((side) => isTooLong(wordsOf(side)))) return 'sideTooLong';
  const isBlank = ({ picture, icon, name }: RichSide): boolean => !(picture || icon || name);
  return sides.map(partsOf).some(isBlank) ? 'soundUnnamed' : (sides as Pair);
}
