import { get } from 'svelte/store';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import { getPair } from '$lib/game/deal';
import { createPageSession } from '../../../src/standalone/pageGame';
import { moodle, openEdx, platform } from '../../support/platform';
import { findTwin } from '../../support/game';

const PAGE = {
  edition: 'e',
  size: '4x2',
  players: 1,
  options: { look: 'open' },
  deck: { id: 'd', languages: ['', ''], pairs: [...'abcdef'].map((name) => [name]), clashes: [] },
};

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function launch(lms = platform(), page = PAGE) {
  const reporter = startScormReporter(lms.api, page, Date.now);
  const game = createPageSession(page, reporter);
  game.actor.start();
  await vi.advanceTimersByTimeAsync(0);
  const getState = () => game.actor.getSnapshot().context;
  const wrongFor = (first) =>
    getState().owners.findLastIndex(
      (owner, at) =>
        owner === null && at !== first && at !== findTwin(getState().deal.cards, first),
    );
  function move(isRight) {
    const first = getState().owners.indexOf(null);
    [first, isRight ? findTwin(getState().deal.cards, first) : wrongFor(first)].forEach(game.tap);
    vi.advanceTimersByTime(1500);
  }
  const win = () => {
    while (getState().owners.includes(null)) move(true);
  };
  return { ...lms, reporter, game, getState, move, win, getError: () => get(reporter.error) };
}

test('a practice and a smaller board report nothing, and lead back to the teacher’s board', async () => {
  const { game, getState, move, win, stored, refused } = await launch();
  move(false);
  win();
  for (const changes of [
    { practice: [...new Set(getState().deal.cards.map(getPair))].slice(0, 2) },
    { size: '3x2', practice: undefined },
  ]) {
    game.playAgain(changes);
    expect(getState().deal.cards.length).toBeLessThan(8);
    win();
  }
  expect(stored().core.score.raw).toBe('75');
  expect(Object.keys(stored().interactions)).toHaveLength(4);
  game.playAgain();
  win();
  expect(stored().core.score.raw).toBe('100');
  expect(Object.keys(stored().interactions)).toHaveLength(8);
  expect(refused).toEqual([]);
});

test('a game of two resumes with its cards, turn and time', async () => {
  const page = { ...PAGE, players: 2 };
  const first = await launch(platform(), page);
  first.move(true);
  first.move(false);
  first.game.tap(first.getState().owners.indexOf(null));
  first.game.send({ type: 'PAUSE' });
  const { deal, owners, faceUp, stopwatch } = first.getState();
  const second = await launch(platform({ suspend_data: first.stored().suspend_data }), page);
  expect(second.getState().deal).toEqual(deal);
  expect(second.getState()).toMatchObject({ owners, faceUp, stopwatch, turn: 1 });
  expect(stopwatch.banked).toBe(3000);
});

test('a game that a newer version has suspended is left as it is', async () => {
  const suspend_data = '{"version":4}';
  const { move, stored } = await launch(platform({ suspend_data }));
  move(true);
  expect(stored().suspend_data).toBe(suspend_data);
});

test('Undo brings back the game that Restart has replaced, also after two Restarts', async () => {
  const { game, getState, move, stored } = await launch();
  move(true);
  const { deal, owners } = getState();
  game.restart();
  game.restart();
  expect(game.getSavedGame().replaced).toBeDefined();
  game.open('undo');
  await vi.advanceTimersByTimeAsync(0);
  expect(getState()).toMatchObject({ deal, owners });
  expect(JSON.parse(stored().suspend_data).game.cards).toEqual(deal.cards);
});

test('Restart begins a new try, also across visits, and each won try is reported', async () => {
  const first = await launch();
  first.game.restart();
  first.move(false);
  first.game.restart();
  first.game.open('undo');
  await vi.advanceTimersByTimeAsync(0);
  first.game.send({ type: 'RESUME' });
  first.move(false);
  first.game.restart();
  first.move(true);
  first.game.send({ type: 'PAUSE' });

  const second = await launch(platform({ suspend_data: first.stored().suspend_data }));
  second.game.send({ type: 'RESUME' });
  second.win();
  expect(second.stored().comments).toBe('Try 2: 100%. ');
  second.game.playAgain();
  second.move(false);
  second.win();
  expect(Object.values(second.stored().objectives)).toMatchObject([
    { id: 'try_2', score: { raw: '100' } },
    { id: 'try_3', score: { raw: '75' } },
  ]);
  expect(JSON.parse(second.stored().suspend_data)).toEqual({ version: 3, best: 100, tries: 3 });
  expect(second.refused).toEqual([]);
});

test('Moodle is held up at a pause, at the win, and otherwise once a minute at most', async () => {
  const { game, move, network, server } = await launch(moodle());
  move(true);
  move(false);
  vi.advanceTimersByTime(60_000);
  expect(network.requests).toBe(0);
  move(true);
  move(true);
  expect(network.requests).toBe(1);
  game.send({ type: 'PAUSE' });
  expect(network.requests).toBe(2);
  game.send({ type: 'RESUME' });
  move(true);
  expect(network.requests).toBe(3);
  expect(server).toMatchObject({ [STATUS]: 'completed', [SCORE]: '75' });
});

test.each(['offline', 'refusing', 'closed'])(
  'a Moodle that is %s: the pupil is told, and all arrives once it answers',
  async (fault) => {
    const lms = moodle();
    lms.network.fault = fault;
    const { move, win, getError, server, network } = await launch(lms);
    move(false);
    win();
    vi.advanceTimersByTime(600_000);
    expect([getError(), server]).toEqual(['notSaved', {}]);
    expect(network.requests).toBeLessThan(15);
    network.fault = undefined;
    vi.advanceTimersByTime(60_000);
    expect(getError()).toBeUndefined();
    expect(server).toMatchObject({ [STATUS]: 'completed', [SCORE]: '75' });
    const fieldsOf = (name) => Object.keys(server).filter((element) => element.endsWith(name));
    expect(
      fieldsOf('.result')
        .map((element) => server[element])
        .sort(),
    ).toEqual(['correct', 'correct', 'correct', 'wrong']);
    expect(fieldsOf('.student_response')).toHaveLength(4);
  },
);

test('a platform that refuses the score has not saved it', async () => {
  const { api } = moodle();
  const LMSSetValue = (element, value) =>
    element === SCORE ? 'false' : api.LMSSetValue(element, value);
  const { win, getError } = await launch({ api: { ...api, LMSSetValue } });
  win();
  expect(getError()).toBe('notSaved');
});

test('a finished attempt in Moodle starts fresh, and says that it is not recorded', async () => {
  const first = await launch(moodle());
  first.move(false);
  first.win();
  first.game.playAgain();
  first.move(true);
  first.game.send({ type: 'PAUSE' });
  first.reporter.finish();
  const second = await launch(moodle({ ...first.server }));
  expect([second.getState().entries, second.getError()]).toEqual([[], 'notRecorded']);
  second.win();
  second.reporter.finish();
  expect([second.server, second.getError()]).toEqual([first.server, 'notRecorded']);
});

test('Open edX gets one request a move, and keeps the best score and the status', async () => {
  const first = await launch(openEdx());
  const before = first.network.requests;
  first.move(true);
  vi.advanceTimersByTime(30_000);
  expect(first.network.requests).toBe(before + 1);
  first.win();
  const { move, win, server } = await launch(openEdx(first.server));
  move(false);
  expect(server).toMatchObject({ [STATUS]: 'completed', [SCORE]: '100' });
  win();
  expect(server).toMatchObject({ [STATUS]: 'completed', [SCORE]: '100' });
});

test('the best score passes or fails by the pass mark', async () => {
  const server = {};
  const statuses = [];
  for (const isRight of [false, true, false]) {
    const { move, win } = await launch(openEdx(server), { ...PAGE, passMark: 100 });
    move(isRight);
    win();
    statuses.push(server[STATUS]);
  }
  expect(statuses).toEqual(['failed', 'passed', 'passed']);
});
