import { describe, expect, test } from 'vitest';
import { listFlips } from '$lib/game/log';
import { findLeaders, countPairsBySeat, createPersonSeats, addWin } from '$lib/game/seats';
import { THINKING_MS } from '$lib/game/computer';
import { canSend, createOrderedDeal, startGame } from '../../support/game';

test('a match scores and the seat goes again; a miss passes the turn', () => {
  const game = startGame(createOrderedDeal(3, { seats: createPersonSeats(3), firstSeat: 2 }));
  game.move(0);
  expect(game.state.turn).toBe(2);
  game.move(2, 4);
  expect(game.state.turn).toBe(0);
  game.move(2);
  game.move(4);
  expect(countPairsBySeat(game.state.owners, createPersonSeats(3))).toEqual([2, 0, 1]);
});

test('there are no hints in a game with several seats', () => {
  expect(
    canSend(startGame(createOrderedDeal(2, { seats: createPersonSeats(2) })).snapshot, {
      type: 'HINT',
    }),
  ).toBe(false);
});

test('a win counts for the winner, and a tie for nobody', () => {
  expect(findLeaders([3, 1, 3])).toEqual([0, 2]);
  expect(addWin([], [1, 3])).toEqual([0, 1]);
  expect(addWin([2, 1], [2, 2])).toEqual([2, 1]);
});

describe('on the computer’s turn', () => {
  function computersTurn(options = {}) {
    const game = startGame(createOrderedDeal(8, { seats: ['person', 'easy'] }), options);
    game.move(0, 2);
    game.send('CONTINUE');
    expect(game.state.turn).toBe(1);
    return game;
  }

  test('it turns a card after a while, and the person cannot', () => {
    const game = computersTurn();
    game.flip(5);
    game.wait(THINKING_MS - 1);
    expect(game.state.faceUp).toEqual([]);
    game.wait(1);
    expect(game.state.faceUp).toHaveLength(1);
  });

  test('a pause stops it, and it goes on afterwards', () => {
    const game = computersTurn();
    game.wait(THINKING_MS - 1);
    game.send('PAUSE');
    game.wait(5000);
    game.send('RESUME');
    expect(listFlips(game.state)).toHaveLength(2);
    game.wait(THINKING_MS);
    expect(listFlips(game.state)).toHaveLength(3);
  });

  test('a restart stops it, also where it moves first in both games', () => {
    const deal = createOrderedDeal(8, { seats: ['person', 'easy'], firstSeat: 1 });
    const game = startGame(deal);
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
    game.send('DEAL', { deal: createOrderedDeal(8, { seats: ['person', 'easy'], firstSeat: 1 }) });
    game.send('PAUSE');
    game.wait(5000);
    expect(game.phase).toBe('paused');
    game.send('RESUME');
    expect([game.phase, game.state.stopwatch.since]).toEqual(['ready', null]);
  });

  test('its misses turn back by themselves, even where a person’s wait for a tap', () => {
    const game = computersTurn({ untilTap: true });
    game.wait(30_000);
    expect(game.state.faceUp).toEqual([]);
  });
});
