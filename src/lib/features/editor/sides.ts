// Pure functions that read and change the two sides of a pair.
import { getSideText } from '$lib/decks/ownDeck';
import { isTooLong, type Pair, type Side } from '$lib/decks/schema';

/** A side as an object, which a form can change field by field. `name` holds its text. */
export type SideParts = Exclude<Side, string>;

export const toSideParts = (side: Side = ''): SideParts =>
  typeof side === 'string' ? { name: side, isWritten: true } : side;

/** Returns the side as a deck stores it: a plain string if it has no picture and no sound. */
export function fromSideParts(parts: SideParts): Side {
  const { picture, icon, name, sound } = parts;
  if (!picture && !icon && !sound) return name;
  return {
    ...(picture ? { picture } : icon && { icon }),
    name,
    ...(sound && { sound }),
    ...(isTextSide(parts) && { isWritten: true }),
  };
}

export const setSideText = (side: Side, text: string): Side =>
  typeof side === 'string' ? text : { ...side, name: text };

/** Returns whether the card shows the text. Otherwise the text only names a picture or sound. */
export function isTextSide(side: Side): boolean {
  const { picture, icon, sound, isWritten } = toSideParts(side);
  return !picture && !icon && (!sound || Boolean(isWritten));
}

export const hasPicture = (pair: Pair): boolean =>
  pair.some((side) => typeof side !== 'string' && Boolean(side.picture || side.icon));

const PART_NAMES = ['name', 'picture', 'icon', 'sound', 'isWritten'] as const;

export function isSamePair(a: Pair, b: Pair): boolean {
  const isSameSide = (index: number): boolean =>
    PART_NAMES.every((part) => toSideParts(a[index])[part] === toSideParts(b[index])[part]);
  return a === b || (isSameSide(0) && isSameSide(1));
}

/** Returns whether the pair's other side is a text that equals this picture's or sound's name. */
export function isNameOnOtherSide(pair: Pair, sideIndex: number): boolean {
  const side = pair[sideIndex];
  const other = pair[1 - sideIndex];
  if (!side || !other || isTextSide(side) || !isTextSide(other)) return false;
  return getSideText(other) === getSideText(side);
}

export interface SideChange {
  sideIndex: number;
  parts: Partial<SideParts>;
  /** If true, a new name also becomes the other side's text, unless the name is blank. */
  isNameShared?: boolean;
}

/** The result may have a blank side or spaces around a text, until `trimPair` is called. */
export function changeSide(pair: Pair, { sideIndex, parts, isNameShared }: SideChange): Pair {
  const old = toSideParts(pair[sideIndex]);
  // A sound that is added to a side without text makes a card that is heard and not read.
  const isFirstSound = parts.sound && !old.sound;
  const isWritten = isFirstSound ? old.name.trim() !== '' : old.isWritten;
  const side = fromSideParts({ ...old, isWritten, ...parts });
  const name = parts.name?.trim();
  const oldOther = pair[1 - sideIndex] ?? '';
  const other = isNameShared && name ? setSideText(oldOther, name) : oldOther;
  return sideIndex ? [other, side] : [side, other];
}

/** Trims the texts and drops a blank side. Returns undefined if both sides are blank. */
export function trimPair(pair: Pair): Pair | undefined {
  const sides = pair.map((side) => setSideText(side, getSideText(side).trim())).filter(Boolean);
  return sides.length ? (sides as Pair) : undefined;
}

/** Gives a lone photo its name as the second side. Returns any other pair unchanged. */
export function pairPhotoWithName(pair: Pair): Pair {
  const { picture, name } = toSideParts(pair[0]);
  return !pair[1] && picture && name.trim() ? [pair[0], name.trim()] : pair;
}

/** Returns the message key that says why a deck cannot hold this pair, if there is a reason. */
export function findPairError(pair: Pair): 'sideTooLong' | 'soundUnnamed' | undefined {
  if (pair.some((side) => isTooLong(getSideText(side).trim()))) return 'sideTooLong';
  const isUnnamedSound = ({ picture, icon, name, sound }: SideParts): boolean =>
    Boolean(sound) && !picture && !icon && !name.trim();
  if (pair.map((side) => toSideParts(side)).some(isUnnamedSound)) return 'soundUnnamed';
}

/** Returns each distinct photo and sound of the pairs. Library pictures are not included. */
export function listMedia(pairs: readonly Pair[]): string[] {
  const sides = pairs.flat().filter((side) => typeof side !== 'string');
  const media = new Set(sides.flatMap(({ picture, sound }) => [picture, sound]));
  return [...media].filter((item) => item !== undefined);
}

/** Replaces each photo and sound by what `replace` returns for it. `undefined` removes it. */
export function mapMedia(pair: Pair, replace: (item: string) => string | undefined): Pair {
  return pair.map((side) => {
    if (typeof side === 'string') return side;
    const [picture, sound] = [side.picture, side.sound].map((item) => item && replace(item));
    return fromSideParts({ ...side, picture, sound, isWritten: side.isWritten || !!side.picture });
  }) as Pair;
}
