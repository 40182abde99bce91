import { afterEach, describe, expect, test, vi } from 'vitest';
import { cardViews } from '$lib/board/cardView';
import { statusOf } from '$lib/board/status';
import { tableWording } from '$lib/board/tableWording';
import { deckOfFaces } from '$lib/decks/deck';
import { compareRivals, setsRecords } from '$lib/game/scoring';
import { autosave } from '$lib/session/autosave';
import { dealFrom } from '$lib/session/dealing';
import { playersOf } from '$lib/board/seatAppearance';
import { summaryOf } from '$lib/features/progress/summary';
import { textsOf, translatorOf } from '$lib/i18n/translate';
import { boardTexts } from '$messages/board';
import { gameTexts } from '$messages/game';
import { inOrder, logOf, setupOf, sitDown } from '../support/table';

const t = textsOf(translatorOf('en'), boardTexts, gameTexts);
const deck = deckOfFaces('animals', [{ name: 'Hello!' }, { name: 'fox' }, { name: 'owl' }]);
const settled = () => new Promise((resolve) => setImmediate(resolve));
const dealt = (game) => game.session.progress();

afterEach(() => vi.useRealTimers());

describe('loading', () => {
  test('a failure waits for RETRY, which asks for the same again', async () => {
    const load = vi
      .fn()
      .mockResolvedValueOnce(setupOf(inOrder(2)))
      .mockRejectedValueOnce(new Error('offline'))
      .mockResolvedValue(setupOf(inOrder(3)));
    const game = sitDown(undefined, { load });
    await settled();
    game.session.open('larger');
    await settled();
    expect([game.phase, game.session.setupOf(game.snapshot)]).toEqual(['failed', undefined]);
    game.send('RETRY');
    await settled();
    expect([game.phase, game.table.deal.cards.length, load.mock.lastCall[0]]).toEqual([
      'ready',
      6,
      'larger',
    ]);
  });

  test('a loader that never answers fails at the deadline, and is called off', () => {
    const load = vi.fn(() => new Promise(() => {}));
    const game = sitDown(undefined, { load });
    game.wait(19_950);
    expect(game.phase).toBe('loading');
    game.wait(50);
    expect([game.phase, load.mock.lastCall[1].aborted]).toEqual(['failed', true]);
  });

  test('a saved game comes back paused in its phase, and its replay is no news', async () => {
    const saved = { ...logOf(inOrder(3), [0, 1, 2, 4]), phase: 'unmatched', playTime: 9000 };
    const game = sitDown(undefined, { load: async () => setupOf(saved.deal, saved) });
    await settled();
    expect([game.phase, game.news]).toEqual(['paused', ['dealt']]);
    expect(dealt(game)).toMatchObject(saved);
    game.send('RESUME');
    expect(game.phase).toBe('unmatched');
    game.wait(1000);
    game.send('PAUSE');
    game.send('RESUME');
    expect(game.phase).toBe('idle');
  });
});

test('the chart tells what happens, each thing once', () => {
  const game = sitDown(inOrder(2));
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
  expect(game.news.join(' ')).toBe(
    'dealt hinted flipped flipped missed paused flipped flipped matched flipped flipped matched won',
  );
});

test('a win is celebrated for 800 ms, in which nothing deals anew', () => {
  const game = sitDown(inOrder(2));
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
    cardViews(game.snapshot, deck, t).filter(
      (view) => view.isShown && view.face && view.state === 'down',
    ).length;

  test('“first” shows all until Start, with the clock at rest', () => {
    const game = sitDown(inOrder(2, { look: 'first' }));
    game.flip(0);
    expect([game.phase, shown(game), game.table.stopwatch.since]).toEqual(['studying', 4, null]);
    game.send('START');
    expect([game.phase, shown(game)]).toEqual(['ready', 0]);
  });

  test('“open” shows them throughout, but not in a pause', () => {
    const game = sitDown(inOrder(2, { look: 'open' }));
    game.flip(0);
    expect(shown(game)).toBe(3);
    game.send('PAUSE');
    expect(shown(game)).toBe(0);
  });

  test.each([{ look: 'first' }, { look: 'open' }, { twoBacks: true }])(
    '%j sets no record',
    (easing) => {
      expect(setsRecords(logOf(inOrder(2, easing), [0, 1, 2, 3]))).toBe(false);
    },
  );

  test('it gives no memory score', () => {
    expect(summaryOf(logOf(inOrder(2, { look: 'open' }), [0, 1, 2, 3]), 'b', 0)).not.toHaveProperty(
      'score',
    );
  });
});

describe('dealing again', () => {
  const rival = { moves: 9, time: 5000 };

  test('Restart names the game that it replaces, also when it is pressed twice', () => {
    const game = sitDown(inOrder(2), {
      occasion: { id: 'first', size: '2x2', options: { calm: true } },
    });
    game.flip(0);
    game.session.restart();
    game.session.restart();
    expect(dealt(game)).toMatchObject({ replaced: 'first', entries: [], options: { calm: true } });
    expect(dealt(game).id).not.toBe('first');
    expect(game.news).toContain('paused');
  });

  test('Restart keeps a shared board and the result to beat, as a second try; Play Again does not', () => {
    const { game: shared } = dealFrom(setupOf().deck, {
      size: '2x2',
      seats: ['person'],
      seed: 'abc',
      rival,
    });
    const game = sitDown(shared.deal, { occasion: shared });
    game.session.restart();
    expect(dealt(game).isRetry).toBe(false);
    game.flip(0);
    game.session.restart();
    expect(dealt(game)).toMatchObject({ deal: shared.deal, rival, isRetry: true });
    game.move(0);
    game.move(game.table.owners.indexOf(null));
    game.wait(800);
    game.session.playAgain({ size: '3x2' });
    const { deal, rival: next, replaced } = dealt(game);
    expect([deal.ranked, deal.cards.length, next, replaced]).toEqual([
      true,
      6,
      undefined,
      undefined,
    ]);
  });

  test('a picked hand and its seed give a friend the same board', () => {
    const { deck } = setupOf();
    const wish = { size: '3x2', seats: ['person'] };
    const { game } = dealFrom(deck, wish, () => [31, 2, 17].map((pair) => deck.candidates[pair]));
    expect(game.deal.cards.toSorted((a, b) => a - b)).toEqual([4, 5, 34, 35, 62, 63]);
    const again = (hand) => dealFrom(deck, { ...wish, seed: game.deal.seed, hand }).game.deal.cards;
    expect(again(game.hand)).toEqual(game.deal.cards);
    expect(again([2, 999, NaN])).toEqual(again(undefined));
  });
});

test('a running clock is saved every second, and a game at rest never', () => {
  vi.useFakeTimers();
  const game = sitDown(inOrder(2));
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
    const { text, detail, isQuiet } = statusOf(game.snapshot, deck, t, options);
    return isQuiet ? '' : text + detail;
  };

  test('doubles no punctuation, and repeats no prompt after a miss', () => {
    const game = sitDown(inOrder(3));
    expect(said(game)).toBe('Pick a card');
    game.flip(0, 2);
    game.wait(150);
    expect(said(game)).toBe('No match! Try again. Hello! and fox');
    expect(said(game, tableWording([], true, t))).toBe('Good look! Keep going. Hello! and fox');
    game.wait(1000);
    expect(said(game)).toBe('');
    game.move(0);
    expect(said(game)).toBe('A match! Pick a card: Hello! and Hello! 1 of 3 pairs found');
  });
});

test('hints weigh more than moves between friends', () => {
  expect(
    compareRivals({ moves: 8, time: 9000, hints: 8 }, { moves: 15, time: 60_000 }),
  ).toBeGreaterThan(0);
});

test('against the computer, the player does not get a friend’s name', () => {
  const names = (seats) =>
    playersOf(seats, { iconUrl: String, names: ['Ada'] }, t).map(({ name }) => name);
  expect([names(['person', 'person']), names(['person', 'hard'])]).toEqual([
    ['Ada', 'Frog'],
    ['Fox', 'Computer'],
  ]);
});
