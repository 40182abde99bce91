import * as v from 'valibot';
import { hash } from '../game/random';
import { pairSchema, type Pair } from '../decks/model';
import type { Fields } from './draftFormat';
import { sideFrom } from './sides';

/** Gives what takes the place of a photo or sound; undefined drops it. */
type Swap = (medium: string) => string | undefined;

/** A short name that follows from the content. */
export function nameOfMedium(address: string): string {
  return [address.length, hash(address, 1) >>> 0].map((part) => part.toString(36)).join('-');
}

export function mediaOf({ pairs, extras }: Fields): string[] {
  const sides = [...pairs, ...extras.map(({ pair }) => pair)].flat();
  const media = sides.flatMap((side) =>
    typeof side === 'string' ? [] : [side.picture, side.sound],
  );
  return [...new Set(media)].filter((medium) => medium !== undefined);
}

function swapped(pair: Pair, swap: Swap): Pair {
  return pair
    .map((side) => {
      if (typeof side === 'string' || !(side.picture || side.sound)) return side;
      const [picture, sound] = [side.picture, side.sound].map((medium) => medium && swap(medium));
      return sideFrom({ ...side, picture, sound, isWritten: side.isWritten || !!side.picture });
    })
    .filter(Boolean) as Pair;
}

export function withMedia(fields: Fields, swap: Swap): Fields {
  return {
    ...fields,
    pairs: fields.pairs.map((pair) => swapped(pair, swap)),
    extras: fields.extras.map((extra) => ({ ...extra, pair: swapped(extra.pair, swap) })),
  };
}

/** Without the pairs that no deck could hold. */
export function withValidPairs(fields: Fields): Fields {
  const isValid = (pair: Pair): boolean => v.is(pairSchema, pair);
  return {
    ...fields,
    pairs: fields.pairs.filter(isValid),
    extras: fields.extras.filter(({ pair }) => isValid(pair)),
  };
}
