// The format and limits of a deck that a user made, as it is stored and shared.
import * as v from 'valibot';
import { MIN_PAIRS } from '../game/sizes';
import { countSchema } from '../storage/format';
import { STORED_DECK_ID } from './kind';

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

/** Counts code points, so that an emoji or a rare Chinese character counts once. */
export function isTooLong(text: string, limit: number = LIMITS.sideLength): boolean {
  return text.length > limit * 2 || [...text].length > limit;
}

export function truncate(text: string, limit: number = LIMITS.sideLength): string {
  return [...text.slice(0, limit * 2)].slice(0, limit).join('');
}

const createTextSchema = (limit: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => !isTooLong(text, limit)),
  );

/** Only embedded bitmaps are allowed, because a URL would send a request to another site. */
const picture = v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg|webp);base64,[\w+/]+={0,2}$/));

/** The id of a library picture: see `library.ts`. */
const icon = v.pipe(v.string(), v.regex(/^[0-9a-f]{2,5}(-[0-9a-f]{2,5}){0,9}$/));

/** Sounds are WAV, because every browser can play it. */
const sound = v.pipe(
  v.string(),
  v.maxLength(LIMITS.soundBytes),
  v.regex(/^data:audio\/wav;base64,[\w+/]+={0,2}$/),
);

/** A photo or library picture with an optional sound, a text with a sound, or only a sound. */
const mediaSide = v.pipe(
  v.object({
    picture: v.optional(picture),
    icon: v.optional(icon),
    /** What a screen reader says. */
    name: createTextSchema(LIMITS.sideLength),
    sound: v.optional(sound),
    /** Whether the card shows the name as its text. */
    isWritten: v.optional(v.boolean()),
  }),
  v.check(({ picture, icon, sound }) => Boolean(picture ? !icon : icon || sound)),
);

const side = v.union([v.pipe(createTextSchema(LIMITS.sideLength), v.regex(/\S/)), mediaSide]);

/** A pair with only one side shows that side on both cards. */
export const pairSchema = v.union([v.strictTuple([side]), v.strictTuple([side, side])]);

/** A language tag, or '' if none is chosen. */
const language = v.pipe(v.string(), v.regex(/^([a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})?$/));
const languagesSchema = v.optional(v.strictTuple([language, language]), ['', '']);

export const contentSchema = v.object({
  name: v.pipe(createTextSchema(LIMITS.nameLength), v.regex(/\S/)),
  languages: languagesSchema,
  pairs: v.pipe(v.array(pairSchema), v.minLength(MIN_PAIRS), v.maxLength(LIMITS.pairs)),
  /** First and second sides get different backs. */
  twoBacks: v.optional(v.boolean()),
  /** Pairs that share one side may be on the same board: see `equalAnswers.ts`. */
  equalAnswers: v.optional(v.boolean()),
  /** One line that says what to match. */
  instruction: v.optional(createTextSchema(LIMITS.instructionLength)),
  /** The cards are face up throughout the game. */
  openCards: v.optional(v.boolean()),
});

export const ownDeckSchema = v.object({
  id: v.pipe(v.string(), v.regex(STORED_DECK_ID)),
  /** The time of the last save in ms since 1970, or 0. It changes with every edit. */
  revision: countSchema,
  ...contentSchema.entries,
});

export type Side = v.InferOutput<typeof side>;
export type Pair = v.InferOutput<typeof pairSchema>;
export type DeckContent = v.InferOutput<typeof contentSchema>;
export type OwnDeck = v.InferOutput<typeof ownDeckSchema>;
