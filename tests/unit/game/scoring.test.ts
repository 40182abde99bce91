import { expect, test } from 'vitest';
import {
  mergeBest,
  listBrokenRecords,
  canSetRecords,
  getStars,
  getReachableStars,
} from '$lib/game/scoring';
import { formatTime } from '$lib/i18n/format';
import { createOrderedDeal, createLog } from '../../support/game';

test.each([
  [2, 3, 4],
  [6, 11, 14],
  [7, 13, 18],
  [8, 15, 22],
  [10, 21, 32],
  [18, 55, 90],
  [25, 103, 175],
  [32, 150, 260],
])('%i pairs earn three stars up to %i moves and two up to %i', (pairs, three, two) => {
  expect([three, three + 1, two, two + 1].map((moves) => getStars(pairs, moves))).toEqual([
    3, 2, 2, 1,
  ]);
});

test('the worst game of a perfect memory earns three stars at every count', () => {
  for (let pairs = 2; pairs <= 32; pairs++) expect(getStars(pairs, 2 * pairs - 1)).toBe(3);
});

test('a star is lost as soon as it is out of reach, or with a hint', () => {
  const stars = (flips) => getReachableStars(createLog(createOrderedDeal(2), flips));
  expect([[0, 2], [0, 2, 0, 2], [0, 2, 0, 2, 0, 2], [{ hint: 0 }]].map(stars)).toEqual([
    3, 2, 1, 2,
  ]);
});

test('only an unhinted solo game on an unknown deal sets records', () => {
  const flips = [0, 1, 2, 3];
  expect(canSetRecords(createLog(createOrderedDeal(2), flips))).toBe(true);
  expect(canSetRecords(createLog(createOrderedDeal(2), [{ hint: 0 }, ...flips]))).toBe(false);
  expect(canSetRecords(createLog(createOrderedDeal(2, { ranked: false }), flips))).toBe(false);
  expect(canSetRecords(createLog(createOrderedDeal(2, { seats: ['person', 'easy'] }), flips))).toBe(
    false,
  );
});

test('best moves and best time are kept apart', () => {
  const [best, result] = [
    { moves: 9, time: 5000 },
    { moves: 12, time: 4000 },
  ];
  expect(listBrokenRecords(result, best)).toEqual(['time']);
  expect(listBrokenRecords(best, best)).toEqual([]);
  expect(listBrokenRecords(best, undefined)).toEqual([]);
  expect(mergeBest(result, best)).toEqual({ moves: 9, time: 4000 });
});

test('time reads as MM:SS', () => {
  expect([0, 999, 65_000, 6_000_000].map(formatTime)).toEqual([
    '00:00',
    '00:00',
    '01:05',
    '100:00',
  ]);
});
