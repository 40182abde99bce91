// The stored format of the results that a teacher has collected. Each task has one table.
import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { taskSchema, type Task } from './task';

/** A result as a link carries it. */
export const sentResultSchema = v.object({
  /** The random seed of the game, which is also the result's id. */
  seed: v.string(),
  /** The id of the pupil. A link of version 1 has none. */
  pupil: v.optional(v.string()),
  /** The name as the pupil typed it. */
  name: v.string(),
  /** Rises each time the pupil changes the name. It is 0 for a link of version 1. */
  nameVersion: v.optional(countSchema, 0),
  attempt: v.pipe(countSchema, v.minValue(1)),
  /** The deck indexes of the pairs that the pupil got wrong. */
  wrong: v.array(countSchema),
});

const resultSchema = v.object({
  ...sentResultSchema.entries,
  pupil: v.string(),
  /** The name that the teacher gave this pupil. */
  corrected: v.optional(v.string()),
  /** The id of the pupil to whose row the teacher has joined this pupil. */
  joinedTo: v.optional(v.string()),
});

const tableSchema = v.object({
  /** A task that was listed by sharing has no pairs until its first result arrives. */
  task: taskSchema,
  /** The title that the teacher gave the task. */
  customTitle: v.optional(v.string()),
  /** When the task was shared, or else when its first result arrived, in ms since 1970. */
  at: durationSchema,
  /** In the order of their arrival. */
  results: v.array(resultSchema),
});

export type SentResult = v.InferOutput<typeof sentResultSchema>;
export type PupilResult = v.InferOutput<typeof resultSchema>;
export type ClassTable = v.InferOutput<typeof tableSchema>;

/** Each table is an item in IndexedDB, under the key from `getTableKey`. */
export const classTableFormat: LocalFormat<ClassTable> = {
  key: 'task',
  version: 1,
  isShared: true,
  schema: tableSchema,
};

/** The key includes the pairs, because a pupil could edit the task's link to deal other pairs. */
export const getTableKey = ({ id, pairs }: Task): string =>
  `${classTableFormat.key}:${id} ${pairs.map(([index]) => index)}`;

const oldTableSchema = v.object({
  task: taskSchema,
  at: durationSchema,
  results: v.array(v.omit(resultSchema, ['pupil', 'joinedTo'])),
});

export type OldTable = v.InferOutput<typeof oldTableSchema>;
export type OldTables = { sheets: OldTable[] };

/** An earlier release kept all tables in one localStorage item. The class page converts it. */
export const oldTablesFormat: LocalFormat<OldTables> = {
  key: 'class',
  version: 1,
  isShared: true,
  schema: v.object({ sheets: v.array(oldTableSchema) }),
};
