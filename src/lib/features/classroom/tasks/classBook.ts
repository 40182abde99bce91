// The results that a teacher has collected.
import * as v from 'valibot';
import { count, duration } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { nameKey, taskSchema } from './triesFormat';

export const resultSchema = v.object({
  seed: v.string(),
  /** As the pupil typed it. */
  name: v.string(),
  /** As the teacher has corrected it. */
  corrected: v.optional(v.string()),
  attempt: v.pipe(count, v.minValue(1)),
  wrong: v.array(count),
});

const sheetSchema = v.object({
  task: taskSchema,
  /** When its first result arrived, in ms since 1970. */
  at: duration,
  results: v.array(resultSchema),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type Sheet = v.InferOutput<typeof sheetSchema>;

export interface ClassBook {
  /** One for each task, latest first. */
  sheets: Sheet[];
}

export const classBookFormat: LocalFormat<ClassBook> = {
  key: 'class',
  version: 1,
  isShared: true,
  schema: v.object({ sheets: v.array(sheetSchema) }),
};

/** A link that was altered to deal other pairs makes another task. */
export const sheetKey = ({ task }: Sheet): string => `${task.id} ${task.pairs.map(([at]) => at)}`;

/** A result counts once, and takes over the correction of its name. */
function withResult(results: Result[], added: Result): Result[] {
  const name = nameKey(added.name);
  const namesakes = results.filter((result) => nameKey(result.name) === name);
  if (namesakes.some(({ seed }) => seed === added.seed)) return results;
  return [...results, { ...added, corrected: namesakes[0]?.corrected ?? added.corrected }];
}

export function mergedClassBook(own: ClassBook, other: ClassBook): ClassBook {
  const sheets = new Map<string, Sheet>(own.sheets.map((sheet) => [sheetKey(sheet), sheet]));
  for (const added of other.sheets) {
    const sheet = sheets.get(sheetKey(added)) ?? { ...added, results: [] };
    const results = added.results.reduce(withResult, sheet.results);
    sheets.set(sheetKey(added), { ...sheet, results });
  }
  return { sheets: [...sheets.values()].sort((a, b) => b.at - a.at) };
}
