import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '$lib/decks/builtIn';
import { createDeckFromFaces, createTextFace } from '$lib/decks/deck';
import { LEVELS, listTwists, TWISTS, WORLDS } from '$lib/features/levels/levels';
import { getLevelDealOptions } from '$lib/features/levels/loadLevel';
import { countPairs } from '$lib/game/deal';
import { countHearts } from '$lib/game/hearts';
import { createRandom } from '$lib/game/random';
import { getReachableStars } from '$lib/game/scoring';
import { dealGame } from '$lib/session/dealing';
import { LEVEL_COUNT } from '$lib/session/savedGame';
import { playWithMemory } from '../../../support/forgetfulPlayer';
import { createLog, startGame } from '../../../support/game';

const PICTURES_PER_FAMILY = 8;

function dealLevel(level, seed) {
  const length = level.lookAlikes
    ? level.lookAlikes.length * PICTURES_PER_FAMILY
    : BUILT_IN_DECKS[level.deck];
  const deck = createDeckFromFaces(level.deck, Array(length).fill(createTextFace('')));
  return dealGame(deck, { ...getLevelDealOptions(level), seed }).game.deal;
}

describe('the table', () => {
  test('has ten levels for each picture deck, from 2 pairs to 18', () => {
    expect(LEVELS).toHaveLength(LEVEL_COUNT);
    expect(LEVELS.map(({ deck }) => deck)).toEqual(
      Object.keys(BUILT_IN_DECKS).flatMap((deck) => Array(10).fill(deck)),
    );
    expect([LEVELS[0].pairs, LEVELS.at(-1).pairs]).toEqual([2, 18]);
    expect(LEVELS.map((level) => countPairs(dealLevel(level, 's')))).toEqual(
      LEVELS.map(({ pairs }) => pairs),
    );
  });

  test('has a smaller board after at most four levels, and after each world', () => {
    const steps = LEVELS.slice(1).map(({ pairs }, at) => (pairs < LEVELS[at].pairs ? '-' : '+'));
    expect(steps.join('')).not.toContain('++++');
    expect([9, 19, 29, 39, 49].map((at) => steps[at]).join('')).toBe('-----');
  });

  test('starts without twists, and shows each twist alone on a small board first', () => {
    expect([1, 2, 3, 4, 11].flatMap((number) => listTwists(LEVELS[number - 1]))).toEqual([]);
    expect(LEVELS[10].pairs).toBeGreaterThanOrEqual(6);
    // A player who jumps to the second world meets the twists there.
    for (const levels of [LEVELS, LEVELS.slice(10)]) {
      for (const twist of TWISTS) {
        const first = levels.find((level) => level[twist]);
        expect(listTwists(first)).toEqual([twist]);
        expect(first.pairs).toBeLessThanOrEqual(6);
      }
    }
  });
});

test('a perfect memory passes every level and loses no heart', () => {
  const property = fc.property(fc.string({ minLength: 1 }), (seed) => {
    for (const level of LEVELS) {
      const deal = dealLevel(level, seed);
      const game = startGame(deal);
      game.send('START');
      const flips = playWithMemory(deal, Infinity, createRandom(seed));
      for (let at = 0; at < flips.length; at += 2) {
        game.move(flips[at], flips[at + 1]);
        if (game.phase === 'swapping') game.wait(900);
      }
      expect([game.phase, countHearts(game.state), getReachableStars(game.state)]).toEqual([
        'gameOver',
        5,
        3,
      ]);
    }
  });
  fc.assert(property, { seed: 31, numRuns: 10 });
});

describe('players who forget', () => {
  const TRIES = 100;

  /** Returns the percentage of tries passed, for each world. */
  function simulate(span) {
    const random = createRandom(`span ${span}`);
    return WORLDS.map((world) => {
      const tries = LEVELS.filter(({ deck }) => deck === world).flatMap((level) =>
        Array.from({ length: TRIES }, (_, attempt) =>
          dealLevel(level, `${level.number} ${attempt}`),
        ),
      );
      const passed = tries.filter(
        (deal) => countHearts(createLog(deal, playWithMemory(deal, span, random))) > 0,
      );
      return Math.round((100 * passed.length) / tries.length);
    });
  }

  function readManualRow(span) {
    const row = new RegExp(`^\\| ${span} cards .*`, 'm').exec(
      readFileSync('docs/levels.md', 'utf8'),
    );
    return row[0].match(/\d+(?=%)/g).map(Number);
  }

  test('one who remembers four cards passes most tries in world 1 and few in world 4', () => {
    const passed = simulate(4);
    expect(passed[0]).toBeGreaterThan(90);
    expect(passed[3]).toBeLessThan(35);
    expect(passed).toEqual(readManualRow(4));
  });

  test('one who remembers eight cards is challenged in world 6, but can pass', () => {
    const passed = simulate(8);
    expect(passed[5]).toBeLessThan(70);
    expect(passed[5]).toBeGreaterThan(30);
    expect(passed).toEqual(readManualRow(8));
  });
});
