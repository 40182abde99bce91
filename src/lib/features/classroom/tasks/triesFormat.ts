// A pupil's games of tasks, with the results to hand in.
import * as v from 'valibot';
import { MAX_PAIRS } from '$lib/game/sizes';
import { count } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

export const PUPIL_NAME_LENGTH = 40;

const TRIES_KEPT = 100;

const text = v.pipe(v.string(), v.maxLength(200));

/** What a result says of its task, so that a device without the deck can show it. */
export const taskSchema = v.object({
  id: text,
  title: text,
  deck: text,
  /** Each pair's place in the deck, and the names of its sides. */
  pairs: v.pipe(v.array(v.tuple([count, text, text])), v.minLength(1), v.maxLength(MAX_PAIRS)),
});

const trySchema = v.object({
  /** The seed of its game. */
  seed: v.string(),
  task: taskSchema,
  /** Once it is won: the places of the pairs that were not right. */
  wrong: v.optional(v.array(count)),
  /** Under which it was handed in. */
  name: v.optional(v.string()),
});

export type Task = v.InferOutput<typeof taskSchema>;
export type Try = v.InferOutput<typeof trySchema>;

export interface Tries {
  /** Latest first. */
  tries: Try[];
}

export const triesFormat: LocalFormat<Tries> = {
  key: 'tries',
  version: 1,
  schema: v.object({ tries: v.array(trySchema) }),
};

/** The same for one name in any case or spacing. Capitals also join ß with ss, and ı with i. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\u0307]/g, '');

export function mergedTries(own: Tries, other: Tries): Tries {
  const added = other.tries.filter(({ seed }) => !own.tries.some((each) => each.seed === seed));
  return { tries: [...own.tries, ...added].slice(0, TRIES_KEPT) };
}
