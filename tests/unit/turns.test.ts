import { describe, expect, test } from 'vitest';
import { flipsOf } from '$lib/game/log';
import { leaders, pairsBySeat, people, tallied } from '$lib/game/seats';
import { THINKING_MS } from '$lib/game/computer';
import { allows, inOrder, sitDown } from '../support/table';

test('a match scores and the seat goes again; a miss passes the turn', () => {
  const game = sitDown(inOrder(3, { seats: people(3), firstSeat: 2 }));
  game.move(0);
  expect(game.table.turn).toBe(2);
  game.move(2, 4);
  expect(game.table.turn).toBe(0);
  game.move(2);
  game.move(4);
  expect(pairsBySeat(game.table.owners, people(3))).toEqual([2, 0, 1]);
});

test('there are no hints at a shared table', () => {
  expect(allows(sitDown(inOrder(2, { seats: people(2) })).snapshot, { type: 'HINT' })).toBe(false);
});

test('a win is tallied, and a tie for nobody', () => {
  expect(leaders([3, 1, 3])).toEqual([0, 2]);
  expect(tallied([], [1, 3])).toEqual([0, 1]);
  expect(tallied([2, 1], [2, 2])).toEqual([2, 1]);
});

describe('on the computer’s turn', () => {
  function computersTurn(options = {}) {
    const game = sitDown(inOrder(8, { seats: ['person', 'easy'] }), options);
    game.move(0, 2);
    game.send('CONTINUE');
    expect(game.table.turn).toBe(1);
    return game;
  }

  test('it turns a card after a while, and the person cannot', () => {
    const game = computersTurn();
    game.flip(5);
    game.wait(THINKING_MS - 1);
    expect(game.table.faceUp).toEqual([]);
    game.wait(1);
    expect(game.table.faceUp).toHaveLength(1);
  });

  test('a pause stops it, and it goes on afterwards', () => {
    const game = computersTurn();
    game.wait(THINKING_MS - 1);
    game.send('PAUSE');
    game.wait(5000);
    game.send('RESUME');
    expect(flipsOf(game.table)).toHaveLength(2);
    game.wait(THINKING_MS);
    expect(flipsOf(game.table)).toHaveLength(3);
  });

  test('a restart stops it, also where it moves first in both games', () => {
    const deal = inOrder(8, { seats: ['person', 'easy'], firstSeat: 1 });
    const game = sitDown(deal);
    game.wait(THINKING_MS - 1);
    game.send('DEAL', { deal });
    game.wait(THINKING_MS - 1);
    expect(game.phase).toBe('ready');
    game.wait(1);
    expect(game.phase).toBe('oneFaceUp');
  });

  test('a pause stops even its opening move, and the clock does not start', () => {
    const game = computersTurn();
    game.send('PAUSE');
    game.send('DEAL', { deal: inOrder(8, { seats: ['person', 'easy'], firstSeat: 1 }) });
    game.send('PAUSE');
    game.wait(5000);
    expect(game.phase).toBe('paused');
    game.send('RESUME');
    expect([game.phase, game.table.stopwatch.since]).toEqual(['ready', null]);
  });

  test('its misses turn back by themselves, even where a person’s wait for a tap', () => {
    const game = computersTurn({ untilTap: true });
    game.wait(30_000);
    expect(game.table.faceUp).toEqual([]);
  });
});
