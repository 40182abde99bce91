import * as v from 'valibot';
import type { Pair } from '$lib/decks/schema';
import { hash } from '$lib/game/random';
import { sideFrom } from './sides';

const text = v.optional(v.string());
const side = v.union([
  v.string(),
  v.object({
    picture: text,
    icon: text,
    name: v.string(),
    sound: text,
    isWritten: v.optional(v.boolean()),
  }),
]);

/** Where a deck holds a photo or a sound, a stored draft holds the name of a media item. */
export const storedPairSchema = v.union([v.strictTuple([side]), v.strictTuple([side, side])]);

/** Gives what takes the place of a photo or sound; undefined drops it. */
type Swap = (medium: string) => string | undefined;

/** A short name that follows from the content. */
export function nameOfMedium(address: string): string {
  return [address.length, hash(address, 1) >>> 0].map((part) => part.toString(36)).join('-');
}

export function mediaOf(pairs: readonly Pair[]): string[] {
  const sides = pairs.flat().filter((side) => typeof side !== 'string');
  const media = new Set(sides.flatMap(({ picture, sound }) => [picture, sound]));
  return [...media].filter((medium) => medium !== undefined);
}

export function withMedia(pair: Pair, swap: Swap): Pair {
  return pair.map((side) => {
    if (typeof side === 'string') return side;
    const [picture, sound] = [side.picture, side.sound].map((medium) => medium && swap(medium));
    return sideFrom({ ...side, picture, sound, isWritten: side.isWritten || !!side.picture });
  }) as Pair;
}
