import { expect, test } from 'vitest';
import { findStoredFormat } from '$lib/features/backup/storedFormats';
import {
  findJumpLevel,
  getCurrentLevel,
  hasPassedAnyLevel,
  levelProgressFormat,
  readLevelProgress,
  recordLevelLoss,
  recordLevelPass,
} from '$lib/features/levels/progress';
import { parseStored } from '$lib/storage/format';
import { fixture, memoryStore } from '../../../support/storage';

/** Returns the progress after these passes, each with the given stars. */
function pass(levels, stars = 3, { local } = memoryStore()) {
  for (const level of levels) recordLevelPass(local, level, stars);
  return readLevelProgress(local);
}
const ALL = Array.from({ length: 60 }, (_, index) => index + 1);

test.each([
  ['no pass', [], 1],
  ['a jump', [1, 2, 3, 11], 12],
  ['a replay of an earlier level', [1, 2, 3, 11, 1], 4],
  ['the last level', [1, 60], 2],
  ['all levels', ALL, 60],
])('the current level after %s', (_, levels, current) => {
  expect(getCurrentLevel(pass(levels))).toBe(current);
});

test.each([
  [[1, 2], undefined],
  [[1, 2, 3], 11],
  [[1, 2, 3, 11], 21],
  [[8, 9, 10], undefined],
  [[51, 52, 53], undefined],
])('perfect passes of %j offer a jump to %s', (levels, jump) => {
  expect(findJumpLevel(pass(levels))).toBe(jump);
});

test.each([
  ['a lost heart', (local) => recordLevelPass(local, 3, 2)],
  ['a calm pass', (local) => recordLevelPass(local, 3, 0)],
  ['a lost level', recordLevelLoss],
])('%s starts the count for a jump again', (_, interrupt) => {
  const store = memoryStore();
  pass([1, 2], 3, store);
  interrupt(store.local);
  expect(findJumpLevel(pass([4, 5], 3, store))).toBeUndefined();
  expect(findJumpLevel(pass([6], 3, store))).toBe(11);
});

test('a calm pass moves on with 0 stars, lowers no stars, and belongs to one player', () => {
  const store = memoryStore();
  pass([1], 2, store);
  const progress = pass([1, 2], 0, store);
  expect(progress.stars).toEqual({ 1: 2, 2: 0 });
  expect(getCurrentLevel(progress)).toBe(3);
  expect(hasPassedAnyLevel(pass([1], 0))).toBe(true);
  expect(hasPassedAnyLevel(readLevelProgress(store.local.withOwner('leo')))).toBe(false);
});

test('stored progress opens whole, and a restored backup keeps the higher stars', () => {
  const { status, value } = parseStored(levelProgressFormat, JSON.parse(fixture('levels-v1.json')));
  expect(status).toBe('whole');
  const { merge } = findStoredFormat('levels');
  expect(merge(pass([]), value)).toEqual(value);
  const merged = merge(pass([1, 2], 1), value);
  expect(merged).toEqual({ stars: { 1: 3, 2: 1, 11: 2 }, lastPassed: 2, perfectPasses: 0 });
  expect(merge(merged, value)).toEqual(merged);
});
