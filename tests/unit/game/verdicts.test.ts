import { describe, expect, test } from 'vitest';
import { listMoves } from '$lib/game/log';
import { createRandom } from '$lib/game/random';
import * as rules from '$lib/game/state';
import { chooseCard } from '$lib/game/computer';
import { getPar } from '$lib/game/scoring';
import { judgeMoves, getMemoryScore, listSlippedPairs } from '$lib/game/verdicts';
import { createOrderedDeal, createLog, createSeededDeal } from '../../support/game';

const judgeFlips = (pairs, flips) => judgeMoves(createLog(createOrderedDeal(pairs), flips));

test.each([
  ['a match of two new cards', 3, [0, 1], 'lucky'],
  ['a match whose second card was seen', 3, [0, 2, 1, 0], 'recalled'],
  ['a match whose first card alone was seen', 3, [0, 2, 0, 1], 'lucky'],
  ['a match with the only unseen card', 2, [0, 1, 2, 3], 'recalled'],
  ['a miss of two new cards', 3, [0, 2], 'explored'],
  ['a miss whose first card alone was seen', 3, [0, 2, 0, 4], 'explored'],
  ['a miss whose second card’s twin was seen', 3, [0, 2, 4, 1], 'explored'],
  ['a miss whose first card’s twin was seen', 3, [0, 2, 1, 4], 'slip'],
  ['a miss whose second card was seen', 3, [0, 2, 4, 2], 'slip'],
  ['a match of a hinted pair, moves later', 3, [{ hint: 0 }, 2, 3, 0, 1], 'hinted'],
  ['a match of another pair after a hint', 3, [{ hint: 0 }, 2, 3], 'lucky'],
])('%s (%i pairs, %j) is %s', (_, pairs, flips, verdict) => {
  expect(judgeFlips(pairs, flips).at(-1).verdict).toBe(verdict);
});

test('a slip says where the twin was and how many moves ago', () => {
  expect(judgeFlips(4, [0, 2, 4, 6, 1, 5]).at(-1).forgotten).toEqual({
    card: 'twin',
    position: 0,
    movesAgo: 2,
  });
});

test('the score is recalled over recalled and slips, and 100 without either', () => {
  expect(getMemoryScore(judgeFlips(3, [0, 2, 1, 4, 1, 0, 3, 2]))).toBe(67);
  expect(getMemoryScore(judgeFlips(3, [0, 1]))).toBe(100);
});

test('par follows the player’s order of new cards, whatever was repeated', () => {
  expect(getPar(createLog(createOrderedDeal(3), [0, 1, 2, 3, 4, 5]))).toBe(3);
  expect(getPar(createLog(createOrderedDeal(3), [0, 2, 0, 2, 4, 1, 0, 1, 3, 2, 5, 4]))).toBe(5);
});

describe.each([
  [2, 2.67, 500],
  [8, 12.39, 1000],
  [32, 51.13, 400],
])('on %i pairs', (pairs, exactMean, games) => {
  test(`a perfect memory scores 100% and meets par, whose mean is ${exactMean}`, () => {
    const random = createRandom('perfect');
    let total = 0;
    for (let game = 0; game < games; game++) {
      let state = rules.createGameState(
        createSeededDeal(pairs, String(game), { seats: ['hard'] }),
        false,
      );
      while (state.owners.includes(null)) {
        for (let flip = 0; flip < 2; flip++) {
          state = rules.applyFlip(
            state,
            chooseCard(rules.getOpponentView(state), random, false),
            0,
          );
        }
        state = rules.isShowingMatch(state) ? rules.applyMatch(state) : rules.applyMiss(state);
      }
      expect([getMemoryScore(judgeMoves(state)), getPar(state)]).toEqual([
        100,
        listMoves(state).length,
      ]);
      total += getPar(state);
    }
    expect(Math.abs(total / games - exactMean)).toBeLessThan(0.1);
  });
});

test('practice takes the pairs that slipped most', () => {
  const slipped = listSlippedPairs(judgeFlips(4, [2, 4, 5, 0, 3, 6, 3, 7]));
  expect(slipped).toEqual([
    [1, 2],
    [2, 1],
  ]);
});
