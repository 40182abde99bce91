// The results that a teacher has collected.
import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { getNameKey, taskSchema } from './triesFormat';

export const resultSchema = v.object({
  seed: v.string(),
  /** The name as the pupil typed it. */
  name: v.string(),
  /** The name as the teacher corrected it. */
  corrected: v.optional(v.string()),
  attempt: v.pipe(countSchema, v.minValue(1)),
  wrong: v.array(countSchema),
});

const taskResultsSchema = v.object({
  task: taskSchema,
  /** When the task's first result arrived, in ms since 1970. */
  at: durationSchema,
  results: v.array(resultSchema),
});

export type PupilResult = v.InferOutput<typeof resultSchema>;
export type TaskResults = v.InferOutput<typeof taskResultsSchema>;

/** `sheets` has the results of each task, newest task first. */
const classBookSchema = v.object({ sheets: v.array(taskResultsSchema) });
export type ClassBook = v.InferOutput<typeof classBookSchema>;

export const classBookFormat: LocalFormat<ClassBook> = {
  key: 'class',
  version: 1,
  isShared: true,
  schema: classBookSchema,
};

/** The key includes the pairs, because a pupil could edit the link to deal other pairs. */
export const getTaskKey = ({ task }: TaskResults): string =>
  `${task.id} ${task.pairs.map(([index]) => index)}`;

/** Ignores a duplicate. A new result gets the correction that the teacher made to its name. */
function addResult(results: PupilResult[], added: PupilResult): PupilResult[] {
  const name = getNameKey(added.name);
  const samePupil = results.filter((result) => getNameKey(result.name) === name);
  if (samePupil.some(({ seed }) => seed === added.seed)) return results;
  return [...results, { ...added, corrected: samePupil[0]?.corrected ?? added.corrected }];
}

export function mergeClassBooks(stored: ClassBook, incoming: ClassBook): ClassBook {
  const byTask = new Map<string, TaskResults>(
    stored.sheets.map((taskResults) => [getTaskKey(taskResults), taskResults]),
  );
  for (const added of incoming.sheets) {
    const taskResults = byTask.get(getTaskKey(added)) ?? { ...added, results: [] };
    const results = added.results.reduce(addResult, taskResults.results);
    byTask.set(getTaskKey(added), { ...taskResults, results });
  }
  return { sheets: [...byTask.values()].sort((a, b) => b.at - a.at) };
}
