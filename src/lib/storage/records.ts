import * as v from 'valibot';
import { bestOf, type Result } from '../game/scoring';
import { count, duration } from './format';
import type { Shelf, Slot } from './shelf';

export const resultSchema = v.object({ moves: count, time: duration });

/** By board key. */
export type Records = Record<string, Result>;

export const recordsSlot: Slot<{ boards: Records }> = {
  key: 'records',
  version: 1,
  schema: v.object({ boards: v.record(v.string(), resultSchema) }),
};

export function readRecords(shelf: Shelf): Records {
  return shelf.read(recordsSlot)?.boards ?? {};
}

/** Reads afresh, so that a record set in another tab is kept. */
export function mergeRecords(shelf: Shelf, results: Records): boolean {
  const boards = { ...readRecords(shelf) };
  for (const [key, result] of Object.entries(results)) boards[key] = bestOf(result, boards[key]);
  return shelf.write(recordsSlot, { boards });
}
