import * as v from 'valibot';
import { MIN_PAIRS } from '../game/sizes';
import { count, type Format } from './format';

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  pairs: 500,
  sideLength: 120,
  nameLength: 60,
  listBytes: 2 * MEGABYTE,
  pictureBytes: 40 * MEGABYTE,
  deckFileBytes: 50 * MEGABYTE,
};

/** In code points, so that an emoji or a rare Chinese character counts once. */
export function isTooLong(text: string, limit: number = LIMITS.sideLength): boolean {
  return text.length > limit * 2 || [...text].length > limit;
}

export function clipped(text: string, limit: number = LIMITS.sideLength): string {
  return [...text.slice(0, limit * 2)].slice(0, limit).join('');
}

const textUpTo = (limit: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => !isTooLong(text, limit)),
  );

/** Only bitmaps inside the deck itself: an address would load from elsewhere. */
const picture = v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg|webp);base64,[\w+/]+={0,2}$/));

const side = v.union([
  v.pipe(textUpTo(LIMITS.sideLength), v.regex(/\S/)),
  v.object({ picture, name: textUpTo(LIMITS.sideLength) }),
]);

/** A side alone pairs with itself. */
export const pairSchema = v.union([v.strictTuple([side]), v.strictTuple([side, side])]);

/** A language tag, or '' where none is chosen. */
const language = v.pipe(v.string(), v.regex(/^([a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})?$/));
export const languagesSchema = v.optional(v.strictTuple([language, language]), ['', '']);

export const contentSchema = v.object({
  name: v.pipe(textUpTo(LIMITS.nameLength), v.regex(/\S/)),
  languages: languagesSchema,
  pairs: v.pipe(v.array(pairSchema), v.minLength(MIN_PAIRS), v.maxLength(LIMITS.pairs)),
});

export const ownDeckSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^(own|shared)-[a-z0-9]{1,32}$/)),
  /** Differs after every edit. */
  revision: count,
  ...contentSchema.entries,
});

export type Side = v.InferOutput<typeof side>;
export type Pair = v.InferOutput<typeof pairSchema>;
export type DeckContent = v.InferOutput<typeof contentSchema>;
export type OwnDeck = v.InferOutput<typeof ownDeckSchema>;

export const ownDeckFormat: Format<OwnDeck> = { version: 1, schema: ownDeckSchema };
