import { describe, expect, test } from 'vitest';
import { countHearts } from '$lib/game/hearts';
import { getPlaces } from '$lib/game/places';
import { createSavedLog, restoreState } from '$lib/game/replay';
import { getReachableStars } from '$lib/game/scoring';
import { createLog, createOrderedDeal, startGame } from '../../support/game';

const dealWith = (rules = {}) => createOrderedDeal(3, { hasHearts: true, ...rules });
/** The first of these misses shows new cards, and each later one is a slip. */
const repeatMiss = (slips) => Array.from({ length: slips + 1 }, () => [0, 2]).flat();

describe('hearts', () => {
  test.each([
    ['two new cards', {}, [0, 2], 5],
    ['a new card whose twin was seen, as the second card', {}, [0, 2, 4, 1], 5],
    ['a first card whose twin was seen', {}, [0, 2, 1, 4], 4],
    ['a second card that was turned before', {}, [0, 2, 4, 0], 4],
    ['any two cards after a look at all', { look: 'first' }, [0, 2], 4],
    ['a slip in a deal without hearts', { hasHearts: false }, [0, 2, 1, 4], 5],
  ])('a miss with %s leaves the right count', (_, rules, flips, hearts) => {
    expect(countHearts(createLog(dealWith(rules), flips))).toBe(hearts);
  });

  test('no lost heart earns three stars, up to two earn two, and more earn one', () => {
    const stars = [0, 1, 2, 3, 4].map((slips) => createLog(dealWith(), repeatMiss(slips)));
    expect(stars.map(getReachableStars)).toEqual([3, 2, 2, 1, 1]);
  });

  test.each([false, true])('the fifth slip ends the game (a miss waits: %s)', (untilTap) => {
    const game = startGame(dealWith({ hasSwaps: true }), { untilTap });
    for (let miss = 0; miss < 6; miss++) {
      expect(game.emitted).not.toContain('lost');
      game.move(0, 2);
      expect(game.phase === 'unmatched').toBe(untilTap);
      game.send('CONTINUE');
      game.wait(900);
    }
    game.flip(4);
    expect([game.phase, game.state.faceUp, game.emitted.at(-1)]).toEqual([
      'outOfHearts',
      [],
      'lost',
    ]);
  });

  test('a game that was saved at its fifth slip is restored before the loss, so that it reports it', () => {
    const log = { ...createLog(dealWith(), repeatMiss(5)), phase: 'idle', playTime: 0 };
    expect(restoreState(log).savedIn).toBe('unmatched');
  });

  test('a level has no hints, and Restart shuffles anew even with a seed', () => {
    const saved = { level: 2, size: '3x2' };
    const game = startGame(dealWith({ noHints: true, hasSwaps: true, ranked: false }), { saved });
    game.send('HINT');
    expect(game.phase).toBe('ready');
    game.session.restart();
    expect(game.state.deal).toMatchObject({ hasHearts: true, hasSwaps: true, noHints: true });
    expect(game.state.deal.seed).not.toBe('s');
  });
});

describe('swaps', () => {
  test('cards trade places only after they have turned back, and input is blocked meanwhile', () => {
    const game = startGame(dealWith({ hasSwaps: true }));
    game.flip(0, 2);
    game.wait(150);
    expect([game.phase, getPlaces(game.state)]).toEqual(['unmatched', [0, 1, 2, 3, 4, 5]]);
    game.wait(1000);
    game.flip(4);
    expect([game.phase, game.state.faceUp]).toEqual(['swapping', []]);
    expect(getPlaces(game.state)).toEqual([2, 1, 0, 3, 4, 5]);
    const restored = restoreState(createSavedLog(game.snapshot, game.session.now()));
    expect([restored.savedIn, getPlaces(restored)]).toEqual(['swapping', [2, 1, 0, 3, 4, 5]]);
    game.wait(900);
    game.flip(0, 1);
    expect(getPlaces(game.state)).toEqual([2, 1, 0, 3, 4, 5]);
  });

  test('a card that is missed twice moves twice, and only in a deal with swaps', () => {
    const flips = [0, 2, 0, 4];
    expect(getPlaces(createLog(dealWith({ hasSwaps: true }), flips))).toEqual([4, 1, 0, 3, 2, 5]);
    expect(getPlaces(createLog(dealWith(), flips))).toEqual([0, 1, 2, 3, 4, 5]);
  });
});
