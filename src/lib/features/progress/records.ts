import * as v from 'valibot';
import { bestOf, type Result } from '$lib/game/scoring';
import { count, duration } from '$lib/storage/format';
import type { LocalStore, LocalFormat } from '$lib/storage/localStore';

const resultSchema = v.object({ moves: count, time: duration });

/** By board key. */
export type Records = Record<string, Result>;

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

export function mergedRecords(own: StoredRecords, other: StoredRecords): StoredRecords {
  const boards = { ...own.boards };
  for (const [key, result] of Object.entries(other.boards))
    boards[key] = bestOf(result, boards[key]);
  return { boards };
}

/** Reads afresh, so that a record set in another tab is kept. */
export function mergeRecords(local: LocalStore, boards: Records): boolean {
  return local.write(recordsFormat, mergedRecords({ boards: readRecords(local) }, { boards }));
}
