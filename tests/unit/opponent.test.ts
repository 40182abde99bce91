import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '$lib/game/random';
import { pairsBySeat } from '$lib/game/seats';
import * as rules from '$lib/game/state';
import { chooseCard, isPlayingSafe } from '$lib/game/computerStrategy';
import { inOrder, seeded } from '../support/table';

function afterTurning(table, position) {
  const next = rules.afterFlip(table, position, 0);
  if (next.faceUp.length < 2) return next;
  return rules.showsPair(next) ? rules.afterMatch(next) : rules.afterMiss(next);
}

const tableAfter = (pairs, skill, flips) =>
  flips.reduce(afterTurning, rules.createGameState(inOrder(pairs, { seats: [skill] }), false));

/** Every card that it might turn next. */
function choices(table) {
  const random = seededRandom('choices');
  const turned = Array.from({ length: 300 }, () => chooseCard(rules.opponentView(table), random));
  return [...new Set(turned)].sort((a, b) => a - b);
}

/** The share of games that the first player wins, draws and loses, in percent. */
function duel(players, games) {
  const random = seededRandom('duel');
  const seats = players.map((player) => (player === 'perfect' ? 'hard' : player));
  const outcomes = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    let table = rules.createGameState(
      seeded(8, String(game), { seats, firstSeat: game % 2 }),
      false,
    );
    while (table.owners.includes(null)) {
      table = afterTurning(
        table,
        chooseCard(rules.opponentView(table), random, players[table.turn] === 'hard'),
      );
    }
    const [own, other] = pairsBySeat(table.owners, seats);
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
    expect(choices(tableAfter(8, skill, [...shown, recalled + 1]))).toEqual([recalled]);
    expect(choices(tableAfter(8, skill, [...shown, forgotten + 1])).length).toBeGreaterThan(1);
  });

  test('hard forgets nothing', () => {
    expect(choices(tableAfter(8, 'hard', [0, 2, 4, 6, 8, 10, 1]))).toEqual([0]);
  });

  test('cards that are found take up no memory', () => {
    expect(choices(tableAfter(8, 'easy', [0, 2, 4, 5, 1]))).toEqual([0]);
  });

  test('it takes a pair that it knows, and otherwise a card that it does not', () => {
    expect(choices(tableAfter(4, 'medium', [0, 2, 4, 1]))).toEqual([1]);
    expect(choices(tableAfter(4, 'medium', [0, 2]))).toEqual([1, 3, 4, 5, 6, 7]);
  });
});

test('hard plays safe where n + k is even, and only hard does', () => {
  const even = tableAfter(4, 'hard', [0, 2, 4]);
  expect(choices(even)).toEqual([0, 2]);
  expect(isPlayingSafe(rules.afterFlip(even, 0, 0))).toBe(true);
  expect(isPlayingSafe(rules.afterFlip(even, 6, 0))).toBe(false);
  expect(choices(tableAfter(5, 'hard', [0, 2, 4]))).toEqual([1, 3, 5, 6, 7, 8, 9]);
  expect(choices(tableAfter(4, 'medium', [0, 2, 4]))).toEqual([1, 3, 5, 6, 7]);
});

test('changing the unseen cards never changes its choice', () => {
  const skill = fc.constantFrom('easy', 'medium', 'hard');
  const property = fc.property(fc.string(), skill, fc.nat(15), (seed, skill, flips) => {
    const random = seededRandom(seed);
    let table = rules.createGameState(seeded(10, seed, { seats: [skill] }), false);
    for (let flip = 0; flip < flips; flip++)
      table = afterTurning(table, chooseCard(rules.opponentView(table), random));
    const isSeen = (position) => table.entries.some((entry) => entry.position === position);
    const unseen = shuffled(
      table.deal.cards.filter((_, position) => !isSeen(position)),
      random,
    );
    const cards = table.deal.cards.map((card, position) =>
      isSeen(position) ? card : unseen.pop(),
    );
    const [view, otherView] = [table, { ...table, deal: { ...table.deal, cards, seed: '' } }].map(
      rules.opponentView,
    );
    expect(otherView).toEqual(view);
    expect(chooseCard(otherView, seededRandom(seed))).toBe(chooseCard(view, seededRandom(seed)));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('hard wins 51%, draws 10% and loses 39% against a perfect memory', () => {
  const outcomes = duel(['hard', 'perfect'], 20_000);
  [51, 10, 39].forEach((share, index) => expect(Math.abs(outcomes[index] - share)).toBeLessThan(2));
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s', (...players) => {
  const [won, , lost] = duel(players, 2000);
  expect(won).toBeGreaterThan(lost + 10);
});
