import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, shuffle } from '$lib/game/random';
import { countPairsBySeat } from '$lib/game/seats';
import * as rules from '$lib/game/state';
import { chooseCard, isPlayingSafe } from '$lib/game/computer';
import { createOrderedDeal, createSeededDeal } from '../../support/game';

function turnCard(state, position) {
  const next = rules.applyFlip(state, position, 0);
  if (next.faceUp.length < 2) return next;
  return rules.isShowingMatch(next) ? rules.applyMatch(next) : rules.applyMiss(next);
}

const getStateAfter = (pairs, skill, flips) =>
  flips.reduce(
    turnCard,
    rules.createGameState(createOrderedDeal(pairs, { seats: [skill] }), false),
  );

/** Returns every position that the computer might flip next. */
function listChoices(state) {
  const random = createRandom('listChoices');
  const turned = Array.from({ length: 300 }, () =>
    chooseCard(rules.getOpponentView(state), random),
  );
  return [...new Set(turned)].sort((a, b) => a - b);
}

/** The share of games that the first player wins, draws and loses, in percent. */
function playGames(players, games) {
  const random = createRandom('playGames');
  const seats = players.map((player) => (player === 'perfect' ? 'hard' : player));
  const outcomes = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    let state = rules.createGameState(
      createSeededDeal(8, String(game), { seats, firstSeat: game % 2 }),
      false,
    );
    while (state.owners.includes(null)) {
      state = turnCard(
        state,
        chooseCard(rules.getOpponentView(state), random, players[state.turn] === 'hard'),
      );
    }
    const [own, other] = countPairsBySeat(state.owners, seats);
    outcomes[1 - Math.sign(own - other)] += 100 / games;
  }
  return outcomes;
}

describe('memory', () => {
  test.each([
    ['easy', 6, 4],
    ['medium', 2, 0],
  ])('%s recalls card %i and has forgotten card %i', (skill, recalled, forgotten) => {
    const shown = skill === 'easy' ? [0, 2, 8, 4, 6, 10] : [8, 0, 2, 4, 6, 10];
    expect(listChoices(getStateAfter(8, skill, [...shown, recalled + 1]))).toEqual([recalled]);
    expect(listChoices(getStateAfter(8, skill, [...shown, forgotten + 1])).length).toBeGreaterThan(
      1,
    );
  });

  test('hard forgets nothing', () => {
    expect(listChoices(getStateAfter(8, 'hard', [0, 2, 4, 6, 8, 10, 1]))).toEqual([0]);
  });

  test('cards that are found take up no memory', () => {
    expect(listChoices(getStateAfter(8, 'easy', [0, 2, 4, 5, 1]))).toEqual([0]);
  });

  test('it takes a pair that it knows, and otherwise a card that it does not', () => {
    expect(listChoices(getStateAfter(4, 'medium', [0, 2, 4, 1]))).toEqual([1]);
    expect(listChoices(getStateAfter(4, 'medium', [0, 2]))).toEqual([1, 3, 4, 5, 6, 7]);
  });
});

test('hard plays safe where n + k is even, and only hard does', () => {
  const even = getStateAfter(4, 'hard', [0, 2, 4]);
  expect(listChoices(even)).toEqual([0, 2]);
  expect(isPlayingSafe(rules.applyFlip(even, 0, 0))).toBe(true);
  expect(isPlayingSafe(rules.applyFlip(even, 6, 0))).toBe(false);
  expect(listChoices(getStateAfter(5, 'hard', [0, 2, 4]))).toEqual([1, 3, 5, 6, 7, 8, 9]);
  expect(listChoices(getStateAfter(4, 'medium', [0, 2, 4]))).toEqual([1, 3, 5, 6, 7]);
});

test('changing the unseen cards never changes its choice', () => {
  const skill = fc.constantFrom('easy', 'medium', 'hard');
  const property = fc.property(fc.string(), skill, fc.nat(15), (seed, skill, flips) => {
    const random = createRandom(seed);
    let state = rules.createGameState(createSeededDeal(10, seed, { seats: [skill] }), false);
    for (let flip = 0; flip < flips; flip++)
      state = turnCard(state, chooseCard(rules.getOpponentView(state), random));
    const isSeen = (position) => state.entries.some((entry) => entry.position === position);
    const unseen = shuffle(
      state.deal.cards.filter((_, position) => !isSeen(position)),
      random,
    );
    const cards = state.deal.cards.map((card, position) =>
      isSeen(position) ? card : unseen.pop(),
    );
    const [view, otherView] = [state, { ...state, deal: { ...state.deal, cards, seed: '' } }].map(
      rules.getOpponentView,
    );
    expect(otherView).toEqual(view);
    expect(chooseCard(otherView, createRandom(seed))).toBe(chooseCard(view, createRandom(seed)));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('hard wins 51%, draws 10% and loses 39% against a perfect memory', () => {
  const outcomes = playGames(['hard', 'perfect'], 5000);
  [51, 10, 39].forEach((share, index) => expect(Math.abs(outcomes[index] - share)).toBeLessThan(2));
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s', (...players) => {
  const [won, , lost] = playGames(players, 500);
  expect(won).toBeGreaterThan(lost + 10);
});
