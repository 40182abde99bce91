import { describe, expect, test } from 'vitest';
import { listMoves } from '$lib/game/log';
import { PLAYING_PHASES, createGameState } from '$lib/game/state';
import { getResult } from '$lib/game/scoring';
import { getElapsed } from '$lib/game/stopwatch';
import { canSend, createOrderedDeal, startGame, STEPS_TO_PHASE } from '../../support/game';

const getPlayTime = (game) => getElapsed(game.state.stopwatch, game.session.now());

function startInPhase(phase, options = {}) {
  const game = startGame(createOrderedDeal(2), options);
  STEPS_TO_PHASE[phase](game);
  expect(game.phase).toBe(phase);
  return game;
}

describe('delays', () => {
  test.each([
    ['evaluating', 150, 'unmatched'],
    ['matched', 100, 'idle'],
    ['unmatched', 1000, 'idle'],
    ['hinting', 1000, 'idle'],
  ])('%s lasts %i ms and leads to %s', (phase, ms, next) => {
    const game = startInPhase(phase);
    game.wait(ms - 1);
    expect(game.phase).toBe(phase);
    game.wait(1);
    expect(game.phase).toBe(next);
  });

  test('a miss turns back and a match stays', () => {
    const game = startGame(createOrderedDeal(2));
    game.move(0, 2);
    expect(game.state).toMatchObject({ faceUp: [], owners: [null, null, null, null] });
    game.move(0, 1);
    expect(game.state.owners).toEqual([0, 0, null, null]);
  });

  test('a host can set how long a miss stays', () => {
    const game = startInPhase('unmatched', {
      getDelay: (name) => (name === 'missDelay' ? 3000 : undefined),
    });
    game.wait(2999);
    expect(game.phase).toBe('unmatched');
    game.wait(1);
    expect(game.phase).toBe('idle');
  });

  test('a miss that waits for a tap stays, and the tap turns no third card', () => {
    const game = startInPhase('unmatched', { untilTap: true });
    game.wait(20_000);
    expect(game.phase).toBe('unmatched');
    game.session.tap(3);
    expect([game.phase, game.state.faceUp]).toEqual(['idle', []]);
  });

  test('a double press on the second card does not end a miss that waits; a later one does', () => {
    const game = startInPhase('unmatched', { untilTap: true });
    game.wait(400);
    game.session.tap(2);
    expect(game.phase).toBe('unmatched');
    game.wait(50);
    game.session.tap(2);
    expect(game.phase).toBe('idle');
  });

  test('a tap does not cut short a miss that turns back on a timer', () => {
    const game = startInPhase('unmatched');
    game.session.tap(3);
    expect([game.phase, game.state.faceUp]).toEqual(['unmatched', [0, 2]]);
  });
});

describe('flips', () => {
  test('a tap on the open card that is up puts it back, unless it is a double tap', () => {
    const game = startGame(createOrderedDeal(2, { look: 'open' }));
    game.session.tap(0);
    game.session.tap(0);
    expect(game.state.faceUp).toEqual([0]);
    game.wait(600);
    game.session.tap(0);
    expect([game.phase, game.state.faceUp]).toEqual(['idle', []]);
  });
  test('three taps at once turn two cards', () => {
    const game = startGame(createOrderedDeal(2));
    game.flip(0, 2, 3);
    expect(game.state.faceUp).toEqual([0, 2]);
  });

  test('a double click never matches a card with itself', () => {
    const game = startGame(createOrderedDeal(2));
    game.flip(0, 0);
    game.wait(2000);
    expect([game.phase, game.state.faceUp]).toEqual(['oneFaceUp', [0]]);
  });

  test.each([-1, 4, 0.5, NaN])('there is no card at %d', (position) => {
    expect(canSend(startInPhase('ready').snapshot, { type: 'FLIP', position })).toBe(false);
  });

  test('a found card cannot be turned', () => {
    expect(canSend(startInPhase('idle').snapshot, { type: 'FLIP', position: 0 })).toBe(false);
  });
});

describe('time', () => {
  test('cannot be paused before a person’s first flip', () => {
    expect(canSend(startInPhase('ready').snapshot, { type: 'PAUSE' })).toBe(false);
  });

  test('runs from the first flip to the last, without the pauses', () => {
    const game = startGame(createOrderedDeal(2));
    game.wait(7000);
    game.move(0);
    game.send('PAUSE');
    game.wait(9000);
    game.send('RESUME');
    game.wait(750);
    game.move(2);
    game.wait(5000);
    expect(getResult(game.state)).toEqual({ moves: 2, time: 1000 });
    expect(getPlayTime(game)).toBe(1000);
  });

  test('stays stopped through a pause after the last flip', () => {
    const game = startInPhase('idle');
    game.flip(2, 3);
    game.send('PAUSE');
    game.send('RESUME');
    game.wait(3000);
    expect([game.phase, getPlayTime(game)]).toEqual(['gameOver', 250]);
  });
});

describe('hint', () => {
  test('marks an unfound pair until the next move ends, and costs five seconds', () => {
    const game = startInPhase('idle');
    game.send('HINT');
    expect([game.state.hinted, getPlayTime(game)]).toEqual([[2, 3], 5250]);
    game.wait(1000);
    game.flip(2);
    expect(game.state.hinted).toEqual([2, 3]);
    game.flip(3);
    game.wait(250);
    expect(game.state.hinted).toEqual([]);
  });

  test.each(Object.keys(STEPS_TO_PHASE))('is offered only between moves: %s', (phase) => {
    expect(canSend(startInPhase(phase).snapshot, { type: 'HINT' })).toBe(
      ['ready', 'idle'].includes(phase),
    );
  });
});

test.each(PLAYING_PHASES)('a pause holds %s, which then goes on as it would have', (phase) => {
  const [paused, undisturbed] = [startInPhase(phase), startInPhase(phase)];
  paused.send('PAUSE');
  paused.wait(5000);
  expect(paused.phase).toBe('paused');
  paused.send('RESUME');
  expect(paused.phase).toBe(phase);
  for (const game of [paused, undisturbed]) game.wait(2000);
  expect([paused.phase, paused.state.owners, getPlayTime(paused)]).toEqual([
    undisturbed.phase,
    undisturbed.state.owners,
    getPlayTime(undisturbed),
  ]);
});

test.each(Object.keys(STEPS_TO_PHASE))(
  'after a restart in %s, nothing of the old game is left',
  (phase) => {
    const game = startInPhase(phase);
    const deal = createOrderedDeal(3);
    game.send('DEAL', { deal });
    expect(game.state).toMatchObject(createGameState(deal));
    game.flip(4);
    game.wait(5000);
    expect([game.phase, game.state.faceUp, listMoves(game.state)]).toEqual(['oneFaceUp', [4], []]);
  },
);

test.each([
  ['the second half of a double tap', 200, { x: 110, y: 100 }, 'ready'],
  ['a quick tap elsewhere', 200, { x: 200, y: 100 }, 'oneFaceUp'],
  ['a key', 0, undefined, 'oneFaceUp'],
  ['a later tap', 600, { x: 100, y: 100 }, 'oneFaceUp'],
])('after a tap has dealt, %s leaves the game in its phase', (_, wait, point, phase) => {
  const game = startGame();
  game.send('DEAL', { deal: createOrderedDeal(2), point: { x: 100, y: 100 } });
  game.wait(wait);
  game.session.tap(0, point);
  expect(game.phase).toBe(phase);
});

describe('a tap on a turned or found card', () => {
  const tap = (game, position) => {
    game.emitted.length = 0;
    game.send('TAP', { position });
    return game.emitted;
  };

  test.each(['oneFaceUp', 'evaluating', 'unmatched', 'matched', 'idle', 'gameOver'])(
    'repeats its sound and changes nothing in %s',
    (phase) => {
      const game = startGame(createOrderedDeal(2));
      STEPS_TO_PHASE[phase](game);
      const before = game.state;
      expect(tap(game, 0)).toEqual(['repeated']);
      expect([game.phase, game.state]).toEqual([phase, before]);
    },
  );

  test('repeats nothing while the game loads or is paused', () => {
    expect(tap(startGame(), 0)).toEqual([]);
    const game = startGame(createOrderedDeal(2));
    STEPS_TO_PHASE.paused(game);
    expect(tap(game, 0)).toEqual([]);
  });

  test('repeats nothing when it puts the card back or ends a miss', () => {
    const game = startGame(createOrderedDeal(2, { look: 'open' }), { untilTap: true });
    game.flip(0);
    game.wait(1000);
    expect([tap(game, 0), game.phase]).toEqual([[], 'idle']);
    game.flip(0, 2);
    game.wait(1000);
    expect([tap(game, 0), game.phase]).toEqual([[], 'idle']);
  });
});
