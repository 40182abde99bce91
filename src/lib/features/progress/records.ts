import * as v from 'valibot';
import { mergeBest, type GameResult } from '$lib/game/scoring';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalStore, LocalFormat } from '$lib/storage/localStore';

const resultSchema = v.object({ moves: countSchema, time: durationSchema });

/** The fewest moves and the best time, by board key. */
export type Records = Record<string, GameResult>;

interface StoredRecords {
  boards: Records;
}

export const recordsFormat: LocalFormat<StoredRecords> = {
  key: 'records',
  version: 1,
  schema: v.object({ boards: v.record(v.string(), resultSchema) }),
};

export function readRecords(local: LocalStore): Records {
  return local.read(recordsFormat)?.boards ?? {};
}

export function mergeRecords(own: StoredRecords, other: StoredRecords): StoredRecords {
  const boards = { ...own.boards };
  for (const [key, result] of Object.entries(other.boards))
    boards[key] = mergeBest(result, boards[key]);
  return { boards };
}

/** Merges with the stored records, so that a record from another tab is not overwritten. */
export function saveRecords(local: LocalStore, boards: Records): boolean {
  return local.write(recordsFormat, mergeRecords({ boards: readRecords(local) }, { boards }));
}
