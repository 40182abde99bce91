import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCardViews } from '$lib/board/cardView';
import { getStatus, createRewording } from '$lib/board/status';
import { createDeckFromFaces } from '$lib/decks/deck';
import { compareSharedResults, canSetRecords } from '$lib/game/scoring';
import { autosave } from '$lib/session/gameStore';
import { dealGame } from '$lib/session/dealing';
import { getSeatAppearances } from '$lib/board/seatAppearance';
import { summarizeGame } from '$lib/features/progress/history';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { boardTexts } from '$messages/board';
import { gameTexts } from '$messages/game';
import { createOrderedDeal, createLog, createLoadedGame, startGame } from '../../support/game';

const t = bindTexts(createTranslator('en'), boardTexts, gameTexts);
const deck = createDeckFromFaces('animals', [{ name: 'Hello!' }, { name: 'fox' }, { name: 'owl' }]);
const settled = () => new Promise((resolve) => setImmediate(resolve));
const getSaved = (game) => game.session.getSavedGame();

afterEach(() => vi.useRealTimers());

describe('loading', () => {
  test('a failure waits for RETRY, which asks for the same again', async () => {
    const load = vi
      .fn()
      .mockResolvedValueOnce(createLoadedGame(createOrderedDeal(2)))
      .mockRejectedValueOnce(new Error('offline'))
      .mockResolvedValue(createLoadedGame(createOrderedDeal(3)));
    const game = startGame(undefined, { load });
    await settled();
    game.session.open('larger');
    await settled();
    expect([game.phase, game.session.getLoaded(game.snapshot)]).toEqual(['failed', undefined]);
    game.send('RETRY');
    await settled();
    expect([game.phase, game.state.deal.cards.length, load.mock.lastCall[0]]).toEqual([
      'ready',
      6,
      'larger',
    ]);
  });

  test('the previous game stays available while the next loads, with a replaced deck', () => {
    const { session } = startGame(createOrderedDeal(2));
    session.replaceDeck(deck);
    session.open();
    expect(session.getLoaded()).toBeUndefined();
    expect(session.getLastLoaded().deck).toBe(deck);
  });

  test('a loader that never answers fails at the deadline, and is aborted', () => {
    const load = vi.fn(() => new Promise(() => {}));
    const game = startGame(undefined, { load });
    game.wait(19_950);
    expect(game.phase).toBe('loading');
    game.wait(50);
    expect([game.phase, load.mock.lastCall[1].aborted]).toEqual(['failed', true]);
  });

  test('a saved game comes back paused in its phase, and its replay emits no events', async () => {
    const saved = {
      ...createLog(createOrderedDeal(3), [0, 1, 2, 4]),
      phase: 'unmatched',
      playTime: 9000,
    };
    const game = startGame(undefined, { load: async () => createLoadedGame(saved.deal, saved) });
    await settled();
    expect([game.phase, game.emitted]).toEqual(['paused', ['dealt']]);
    expect(getSaved(game)).toMatchObject(saved);
    game.send('RESUME');
    expect(game.phase).toBe('unmatched');
    game.wait(1000);
    game.send('PAUSE');
    game.send('RESUME');
    expect(game.phase).toBe('idle');
  });
});

test('the machine emits each event once', () => {
  const game = startGame(createOrderedDeal(2));
  game.send('HINT');
  game.wait(1000);
  game.flip(0, 2);
  game.wait(150);
  game.send('PAUSE');
  game.send('RESUME');
  game.wait(1000);
  game.move(0);
  game.move(2);
  game.wait(5000);
  expect(game.emitted.join(' ')).toBe(
    'dealt hinted flipped flipped missed paused flipped flipped matched flipped flipped matched won',
  );
});

test('a win is celebrated for 800 ms, in which nothing deals anew', () => {
  const game = startGame(createOrderedDeal(2));
  game.move(0);
  game.move(2);
  game.wait(750);
  game.session.restart();
  game.session.playAgain();
  expect(game.snapshot.value).toEqual({ gameOver: 'celebrating' });
  game.wait(50);
  const visited = ['FLIP', 'REVIEW', 'RESULT', 'CLOSE', 'RESULT'].map(
    (type) => (game.send(type), game.snapshot.value.gameOver),
  );
  expect(visited).toEqual(['result', 'review', 'result', 'viewingBoard', 'result']);
});

describe('a look at the cards', () => {
  const shown = (game) =>
    createCardViews(game.snapshot, deck, t).filter(
      (view) => view.isRevealed && view.face && view.state === 'down',
    ).length;

  test('“first” shows all until Start, with the clock at rest', () => {
    const game = startGame(createOrderedDeal(2, { look: 'first' }));
    game.flip(0);
    expect([game.phase, shown(game), game.state.stopwatch.since]).toEqual(['studying', 4, null]);
    game.send('START');
    expect([game.phase, shown(game)]).toEqual(['ready', 0]);
  });

  test('“open” shows them throughout, but not in a pause', () => {
    const game = startGame(createOrderedDeal(2, { look: 'open' }));
    game.flip(0);
    expect(shown(game)).toBe(3);
    game.send('PAUSE');
    expect(shown(game)).toBe(0);
  });

  test.each([{ look: 'first' }, { look: 'open' }])('%j sets no record', (easing) => {
    expect(canSetRecords(createLog(createOrderedDeal(2, easing), [0, 1, 2, 3]))).toBe(false);
  });

  test('it gives no memory score', () => {
    expect(
      summarizeGame(createLog(createOrderedDeal(2, { look: 'open' }), [0, 1, 2, 3]), 'b', 0),
    ).not.toHaveProperty('score');
  });
});

describe('dealing again', () => {
  const rival = { moves: 9, time: 5000 };

  test('Restart names the game that it replaces, also when it is pressed twice', () => {
    const game = startGame(createOrderedDeal(2), {
      saved: { id: 'first', size: '2x2', options: { calm: true } },
    });
    game.flip(0);
    game.session.restart();
    game.session.restart();
    expect(getSaved(game)).toMatchObject({
      replaced: 'first',
      entries: [],
      options: { calm: true },
    });
    expect(getSaved(game).id).not.toBe('first');
    expect(game.emitted).toContain('paused');
  });

  test('Restart keeps a shared board and the result to beat, as a second try; Play Again does not', () => {
    const { game: shared } = dealGame(createLoadedGame().deck, {
      size: '2x2',
      seats: ['person'],
      seed: 'abc',
      rival,
    });
    const game = startGame(shared.deal, { saved: shared });
    game.session.restart();
    expect(getSaved(game).isRetry).toBe(false);
    game.flip(0);
    game.session.restart();
    expect(getSaved(game)).toMatchObject({ deal: shared.deal, rival, isRetry: true });
    game.move(0);
    game.move(game.state.owners.indexOf(null));
    game.wait(800);
    game.session.playAgain({ size: '3x2' });
    const { deal, rival: next, replaced } = getSaved(game);
    expect([deal.ranked, deal.cards.length, next, replaced]).toEqual([
      true,
      6,
      undefined,
      undefined,
    ]);
  });

  test('a picked hand and its seed give a friend the same board', () => {
    const { deck } = createLoadedGame();
    const options = { size: '3x2', seats: ['person'] };
    const { game } = dealGame(deck, options, () =>
      [31, 2, 17].map((pair) => deck.candidates[pair]),
    );
    expect(game.deal.cards.toSorted((a, b) => a - b)).toEqual([4, 5, 34, 35, 62, 63]);
    const again = (hand) =>
      dealGame(deck, { ...options, seed: game.deal.seed, hand }).game.deal.cards;
    expect(again(game.hand)).toEqual(game.deal.cards);
    expect(again([2, 999, NaN])).toEqual(again(undefined));
  });
});

test('a running clock is saved every second, and a paused game is not', () => {
  vi.useFakeTimers();
  const game = startGame(createOrderedDeal(2));
  const save = vi.fn();
  autosave(game.session, save);
  game.flip(0);
  game.wait(7000);
  vi.advanceTimersByTime(7100);
  expect([save.mock.calls.length, save.mock.lastCall[0].playTime]).toEqual([8, 7000]);
  game.send('PAUSE');
  expect([save.mock.calls.length, vi.getTimerCount()]).toEqual([9, 0]);
});

describe('the status line', () => {
  const said = (game, options) => {
    const { text, detail, isQuiet } = getStatus(game.snapshot, deck, t, options);
    return isQuiet ? '' : text + detail;
  };

  test('doubles no punctuation, and repeats no prompt after a miss', () => {
    const game = startGame(createOrderedDeal(3));
    expect(said(game)).toBe('Pick a card');
    game.flip(0, 2);
    game.wait(150);
    expect(said(game)).toBe('No match! Try again. Hello! and fox');
    expect(said(game, createRewording([], true, t))).toBe('Good try! Keep going. Hello! and fox');
    game.wait(1000);
    expect(said(game)).toBe('');
    game.move(0);
    expect(said(game)).toBe('A match! Pick a card: Hello! and Hello! 1 of 3 pairs found');
  });
});

test('hints weigh more than moves between friends', () => {
  expect(
    compareSharedResults({ moves: 8, time: 9000, hints: 8 }, { moves: 15, time: 60_000 }),
  ).toBeGreaterThan(0);
});

test('against the computer, the player does not get a friend’s name', () => {
  const names = (seats) =>
    getSeatAppearances(seats, { iconUrl: String, names: ['Ada'] }, t).map(({ name }) => name);
  expect([names(['person', 'person']), names(['person', 'hard'])]).toEqual([
    ['Ada', 'Frog'],
    ['Fox', 'Computer'],
  ]);
});
