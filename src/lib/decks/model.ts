import * as v from 'valibot';
import { MIN_PAIRS } from '../game/sizes';
import { count } from '../storage/format';

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  pairs: 500,
  sideLength: 120,
  nameLength: 60,
  instructionLength: 120,
  listBytes: 2 * MEGABYTE,
  pictureBytes: 40 * MEGABYTE,
  soundSeconds: 5,
  soundBytes: MEGABYTE,
  deckFileBytes: 200 * MEGABYTE,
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

/** A picture of the library, by the code points of its emoji: `1f98a` is the fox. */
const icon = v.pipe(v.string(), v.regex(/^[0-9a-f]{2,5}(-[0-9a-f]{2,5}){0,9}$/));

/** Every engine plays WAV, whichever has recorded it. */
const sound = v.pipe(
  v.string(),
  v.maxLength(LIMITS.soundBytes),
  v.regex(/^data:audio\/wav;base64,[\w+/]+={0,2}$/),
);

/** A photo or a library picture, with a sound or without; a text with a sound; a sound alone. */
const richSide = v.pipe(
  v.object({
    picture: v.optional(picture),
    icon: v.optional(icon),
    /** What a screen reader says. */
    name: textUpTo(LIMITS.sideLength),
    sound: v.optional(sound),
    /** Whether the card shows the name as its text. */
    isWritten: v.optional(v.boolean()),
  }),
  v.check(({ picture, icon, sound }) => Boolean(picture ? !icon : icon || sound)),
);

const side = v.union([v.pipe(textUpTo(LIMITS.sideLength), v.regex(/\S/)), richSide]);

/** A side alone pairs with itself. */
export const pairSchema = v.union([v.strictTuple([side]), v.strictTuple([side, side])]);

/** A language tag, or '' where none is chosen. */
const language = v.pipe(v.string(), v.regex(/^([a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})?$/));
const languagesSchema = v.optional(v.strictTuple([language, language]), ['', '']);

export const contentSchema = v.object({
  name: v.pipe(textUpTo(LIMITS.nameLength), v.regex(/\S/)),
  languages: languagesSchema,
  pairs: v.pipe(v.array(pairSchema), v.minLength(MIN_PAIRS), v.maxLength(LIMITS.pairs)),
  /** First and second sides get different backs. */
  twoBacks: v.optional(v.boolean()),
  /** Pairs that share one side may lie on one board. */
  equalAnswers: v.optional(v.boolean()),
  /** One line that says what to match. */
  instruction: v.optional(textUpTo(LIMITS.instructionLength)),
  openCards: v.optional(v.boolean()),
});

export const ownDeckSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^(own|shared)-[a-z0-9]{1,32}$/)),
  /** When it was saved, in ms since 1970, or 0. It differs after every edit. */
  revision: count,
  ...contentSchema.entries,
});

export type Side = v.InferOutput<typeof side>;
export type Pair = v.InferOutput<typeof pairSchema>;
export type DeckContent = v.InferOutput<typeof contentSchema>;
export type OwnDeck = v.InferOutput<typeof ownDeckSchema>;

/** The lowest version that holds the deck. */
export function versionFor(content: DeckContent): number {
  const { pairs, twoBacks, equalAnswers, instruction, openCards } = content;
  if (equalAnswers || instruction || openCards) return 3;
  const isNew = (side: Side): boolean =>
    typeof side !== 'string' && Boolean(side.icon || side.sound);
  return twoBacks || pairs.flat().some(isNew) ? 2 : 1;
}
