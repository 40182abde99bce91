import { expect, test } from 'vitest';
import {
  findOtherFirstResult,
  MAX_FIRST_RESULTS,
  findFirstResult,
  firstResultsFormat,
  mergeFirstResults,
  saveFirstResult,
} from '$lib/features/challenges/firstResults';
import { fixture, memoryStore } from '../../../support/storage';
import { createOrderedDeal } from '../../../support/game';

const deal = createOrderedDeal(2);
const first = { moves: 5, time: 9000, hints: 0 };
const better = { moves: 2, time: 1000, hints: 0, isRetry: true };

test('only the first result is stored, separately for each player and deal', () => {
  const { local } = memoryStore();
  saveFirstResult(local, deal, first);
  saveFirstResult(local, deal, better);
  expect(findFirstResult(local, { ...deal, ranked: false, columns: 1 })).toEqual(first);
  const others = [
    createOrderedDeal(3),
    createOrderedDeal(2, { deck: 'food' }),
    createOrderedDeal(2, { seed: 't' }),
  ];
  expect(others.filter((other) => findFirstResult(local, other))).toEqual([]);
  expect(findFirstResult(local.withOwner('sister'), deal)).toBeUndefined();
});

test('the first result is compared with a friend’s result, but not with itself', () => {
  const { local } = memoryStore();
  saveFirstResult(local, deal, first);
  expect([better, first].map((rival) => findOtherFirstResult(rival, local, deal))).toEqual([
    first,
    undefined,
  ]);
});

test('a key that a release stored still finds its deal', () => {
  const { firsts } = JSON.parse(fixture('storage-v3.json'));
  const { local } = memoryStore({ 'memory-match:firsts': JSON.stringify(firsts) });
  expect(findFirstResult(local, deal)).toEqual(firsts.boards[0].result);
});

test('the oldest result is dropped at the limit, and a backup replaces no result', () => {
  const { local } = memoryStore();
  const deals = Array.from({ length: MAX_FIRST_RESULTS + 1 }, (_, seed) =>
    createOrderedDeal(2, { seed }),
  );
  for (const each of deals) saveFirstResult(local, each, first);
  expect(deals.filter((each) => !findFirstResult(local, each))).toEqual([deals[0]]);
  const own = local.read(firstResultsFormat);
  const restored = { boards: own.boards.map(({ key }) => ({ key, result: better })) };
  expect(mergeFirstResults(own, restored)).toEqual(own);
});
