// The stored format of a pupil's tries at tasks.
import * as v from 'valibot';
import { MAX_PAIRS } from '$lib/game/sizes';
import { countSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

export const PUPIL_NAME_LENGTH = 40;

const MAX_STORED_TRIES = 100;

const textSchema = v.pipe(v.string(), v.maxLength(200));

/** Each result includes its task, so that a device without the deck can show the result. */
export const taskSchema = v.object({
  id: textSchema,
  title: textSchema,
  deck: textSchema,
  /** For each pair: its index in the deck and the names of its two sides. */
  pairs: v.pipe(
    v.array(v.tuple([countSchema, textSchema, textSchema])),
    v.minLength(1),
    v.maxLength(MAX_PAIRS),
  ),
});

const trySchema = v.object({
  /** The seed of the game, which also identifies the try. */
  seed: v.string(),
  task: taskSchema,
  /** The deck indexes of the pairs that the pupil got wrong. Absent until the game is won. */
  wrong: v.optional(v.array(countSchema)),
  /** The pupil's name. Absent until the try is handed in. */
  name: v.optional(v.string()),
});

export type Task = v.InferOutput<typeof taskSchema>;
export type TaskTry = v.InferOutput<typeof trySchema>;

/** The newest try comes first. */
const triesSchema = v.object({ tries: v.array(trySchema) });
export type Tries = v.InferOutput<typeof triesSchema>;

export const triesFormat: LocalFormat<Tries> = {
  key: 'tries',
  version: 1,
  schema: triesSchema,
};

/** Returns a key that ignores case and spaces. Upper case also equates ß with ss, and ı with i. */
export const getNameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\u0307]/g, '');

export function mergeTries(stored: Tries, incoming: Tries): Tries {
  const added = incoming.tries.filter(
    ({ seed }) => !stored.tries.some((each) => each.seed === seed),
  );
  return { tries: [...stored.tries, ...added].slice(0, MAX_STORED_TRIES) };
}
