import { expect, test } from 'vitest';
import {
  firstBesides,
  BOARDS_KEPT,
  firstResultOn,
  firstResultsFormat,
  mergedFirstResults,
  rememberResult,
} from '$lib/features/challenges/firstResults';
import { fixture, memoryStore } from '../support/storage';
import { inOrder } from '../support/table';

const deal = inOrder(2);
const first = { moves: 5, time: 9000, hints: 0 };
const better = { moves: 2, time: 1000, hints: 0, isRetry: true };

test('the first result stays, for that player and that board alone', () => {
  const { local } = memoryStore();
  rememberResult(local, deal, first);
  rememberResult(local, deal, better);
  expect(firstResultOn(local, { ...deal, ranked: false, columns: 1 })).toEqual(first);
  const others = [inOrder(3), inOrder(2, { deck: 'food' }), inOrder(2, { seed: 't' })];
  expect(others.filter((other) => firstResultOn(local, other))).toEqual([]);
  expect(firstResultOn(local.of('sister'), deal)).toBeUndefined();
});

test('it answers a friend’s result, but not itself', () => {
  const { local } = memoryStore();
  rememberResult(local, deal, first);
  expect([better, first].map((rival) => firstBesides(rival, local, deal))).toEqual([
    first,
    undefined,
  ]);
});

test('a stored key still finds its board', () => {
  const { firsts } = JSON.parse(fixture('storage-v3.json'));
  const { local } = memoryStore({ 'memory-match:firsts': JSON.stringify(firsts) });
  expect(firstResultOn(local, deal)).toEqual(firsts.boards[0].result);
});

test('the oldest board goes first, and a restored one replaces none', () => {
  const { local } = memoryStore();
  const deals = Array.from({ length: BOARDS_KEPT + 1 }, (_, seed) => inOrder(2, { seed }));
  for (const each of deals) rememberResult(local, each, first);
  expect(deals.filter((each) => !firstResultOn(local, each))).toEqual([deals[0]]);
  const own = local.read(firstResultsFormat);
  const restored = { boards: own.boards.map(({ key }) => ({ key, result: better })) };
  expect(mergedFirstResults(own, restored)).toEqual(own);
});
