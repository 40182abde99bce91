// The stored format of the pupils who have played tasks on this device, and of their tries.
import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { getVersion1Key, taskSchema } from './task';

const MAX_STORED_TRIES = 200;

const pupilSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Rises with each change of the name, so that links can reach the teacher in any order. */
  nameVersion: countSchema,
});

const trySchema = v.object({
  /** The random seed of the game, which is also the id of the try and of its result. */
  seed: v.string(),
  task: taskSchema,
  /** The id of the pupil. */
  pupil: v.string(),
  /** Which of this pupil's tries at the task this is, counted from 1. */
  attempt: countSchema,
  /** When the try began, in ms since 1970. Tries from version 1 have no time. */
  at: v.optional(durationSchema),
  /** The deck indexes of the pairs that the pupil got wrong. Absent until the game is won. */
  wrong: v.optional(v.array(countSchema)),
  isHandedIn: v.optional(v.boolean()),
});

const triesSchema = v.object({
  /** A pupil is listed here from the first hand-in, which is when the name is typed. */
  pupils: v.array(pupilSchema),
  /** The newest try comes first. */
  tries: v.array(trySchema),
});

export type Pupil = v.InferOutput<typeof pupilSchema>;
export type TaskTry = v.InferOutput<typeof trySchema>;
export type Tries = v.InferOutput<typeof triesSchema>;

const version1TrySchema = v.object({
  ...v.pick(trySchema, ['seed', 'task', 'wrong']).entries,
  name: v.optional(v.string()),
});

/** In version 1 a name identified a pupil, and a try without one counted for the next hand-in. */
function migrateVersion1(data: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(data.tries)) return data;
  const oldTries = data.tries.filter((each) => v.is(version1TrySchema, each)).reverse();
  const pupilsByKey = new Map<string, Pupil>();
  const tries: TaskTry[] = [];
  for (const [index, { name: typedName, ...oldTry }] of oldTries.entries()) {
    const name = oldTries.slice(index).find((later) => later.name)?.name ?? '';
    const id = pupilsByKey.get(getVersion1Key(name))?.id ?? oldTry.seed;
    pupilsByKey.set(getVersion1Key(name), { id, name, nameVersion: 1 });
    const attempt = getNextAttempt(tries, id, oldTry.task.id);
    tries.unshift({ ...oldTry, pupil: id, attempt, isHandedIn: Boolean(typedName) });
  }
  return { pupils: [...pupilsByKey.values()].filter(({ name }) => name), tries };
}

export const triesFormat: LocalFormat<Tries> = {
  key: 'tries',
  version: 2,
  migrations: { 1: migrateVersion1 },
  schema: triesSchema,
};

export function getNextAttempt(tries: TaskTry[], pupil: string, taskId: string): number {
  const earlier = tries.filter((each) => each.pupil === pupil && each.task.id === taskId);
  return Math.max(0, ...earlier.map(({ attempt }) => attempt)) + 1;
}

/** Where both have a try or a pupil, `preferred` wins. A pupil is dropped with their last try. */
export function mergeTries(preferred: Tries, other: Tries): Tries {
  const seeds = new Set(preferred.tries.map(({ seed }) => seed));
  const tries = [...preferred.tries, ...other.tries.filter(({ seed }) => !seeds.has(seed))]
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .slice(0, MAX_STORED_TRIES);
  const pupilsById = new Map([...other.pupils, ...preferred.pupils].map((each) => [each.id, each]));
  const pupils = [...pupilsById.values()].filter(({ id }) =>
    tries.some(({ pupil }) => pupil === id),
  );
  return { pupils, tries };
}
