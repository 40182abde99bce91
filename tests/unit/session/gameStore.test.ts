import { expect, test } from 'vitest';
import { formatDailyResult } from '$lib/features/challenges/resultText';
import { getGrid } from '$lib/game/sizes';
import {
  getDailyDeal,
  getToday,
  countStreak,
  listLastSevenDays,
} from '$lib/features/challenges/daily';
import { GameStore } from '$lib/session/gameStore';
import { createTranslator } from '$lib/i18n/translate';
import { fixture, memoryStore } from '../../support/storage';
import { createOrderedDeal, createLog, createSavedGame } from '../../support/game';

const played = (id, flips, rest = {}) =>
  createSavedGame(createOrderedDeal(8), {
    id,
    ...createLog(createOrderedDeal(8), Array(flips).fill(0)),
    ...rest,
  });

function tabs(initial = {}) {
  const shared = memoryStore(initial);
  const open = () => new GameStore(shared.local, memoryStore().local);
  return { first: open(), second: open(), open, errors: shared.errors };
}

const ids = (store) =>
  store
    .listUnfinished()
    .map(({ id }) => id)
    .join('');

test('the five latest unfinished games are kept, and an unplayed deal replaces none of them', () => {
  const { first } = tabs();
  for (const id of 'abcdefb') first.save(played(id, 1));
  first.save(played('x', 0));
  first.save(played('y', 0));
  expect([ids(first), first.getCurrent().id]).toEqual(['bfedc', 'y']);
});

test('the least advanced game goes first, so five restarts spare a long one', () => {
  const { first } = tabs();
  first.save(played('L', 40));
  for (const id of 'abcde') first.save(played(id, 1));
  expect(ids(first)).toBe('edcbL');
});

test('the game that was just left is kept, although four others are further on', () => {
  const { first } = tabs();
  for (const id of 'abcd') first.save(played(id, 10));
  first.save(played('L', 1));
  for (const flips of [0, 1, 2]) first.save(played('n', flips));
  expect(ids(first)).toBe('nLdcb');
});

test('the game that Undo returns to is kept, also if another tab has played since', () => {
  const { first, second } = tabs();
  first.save(played('L', 1));
  for (const id of 'abcd') second.save(played(id, 10));
  first.save(played('n', 1, { replaced: 'L' }));
  expect(ids(first)).toBe('ndcbL');
});

test('each tab keeps its own game, and a new tab takes the latest', () => {
  const { first, second, open } = tabs();
  first.save(played('a', 1));
  second.save(played('b', 1));
  open().save(played('c', 0, { isFromLink: true }));
  expect([first, second, open()].map((tab) => tab.getCurrent().id)).toEqual(['a', 'b', 'b']);
});

test('the further log wins, whichever tab writes last', () => {
  const { first, second } = tabs();
  first.save(played('a', 2));
  second.save(played('a', 20));
  first.save(played('a', 2, { playTime: 99_000 }));
  expect(first.getCurrent().entries).toHaveLength(20);
});

test('a game that is finished in two tabs counts once, and does not come back', () => {
  const { first, second } = tabs();
  first.save(played('a', 2));
  expect(first.finish('a')).toBe(true);
  second.save(played('a', 4));
  expect([ids(second), second.finish('a')]).toEqual(['', false]);
});

test('two tabs that begin from one untouched deal play two games', () => {
  const { first, second } = tabs();
  first.save(played('a', 0));
  expect(second.getCurrent().deal).toEqual(first.getCurrent().deal);
  expect(second.getCurrent().id).not.toBe('a');
});

test('a game in which only the computer has moved is not kept as unfinished', () => {
  const { first } = tabs();
  const deal = createOrderedDeal(8, { seats: ['person', 'easy'], firstSeat: 1 });
  first.save(createSavedGame(deal, { id: 'a', ...createLog(deal, [0, 1, 2, 4]) }));
  expect(ids(first)).toBe('');
  first.save(createSavedGame(deal, { id: 'a', ...createLog(deal, [0, 1, 2, 4, 6]) }));
  expect(ids(first)).toBe('a');
});

test('the friends’ tally comes from version 1, and outlasts a game for one', () => {
  const seats = ['person', 'person'];
  const game = { version: 1, ...createLog(createOrderedDeal(2, { seats }), []), wins: [3, 2] };
  const { first, second } = tabs({ 'memory-match:game': JSON.stringify(game) });
  first.save(played('a', 1));
  first.finish('a');
  expect([second.getWins(seats), second.getWins(['person', 'easy'])]).toEqual([[3, 2], undefined]);
  first.finish('b', { seats, wins: [4, 2] });
  second.finish('b', { seats, wins: [5, 2] });
  expect(second.getWins(seats)).toEqual([4, 2]);
});

test('a tally belongs to the players who were seated, until it is cleared', () => {
  const { first } = tabs();
  const seats = ['person', 'person'];
  first.finish('a', { seats, seated: ['leo'], wins: [1, 0] });
  const winsWith = (id) => first.getWins(seats, [id]);
  expect(['leo', 'ada', ''].map(winsWith)).toEqual([[1, 0], undefined, undefined]);
  first.clearTally();
  expect(winsWith('leo')).toBeUndefined();
});

test('the one saved game of version 1 opens whole, under one id in every tab', () => {
  const { version, ...game } = JSON.parse(fixture('storage-v1.json')).game;
  const { first, second, errors } = tabs({
    'memory-match:game': JSON.stringify({ version, ...game }),
  });
  expect(first.getCurrent()).toMatchObject({ ...game, id: second.getCurrent().id, size: '2x2' });
  expect(errors).toEqual([]);
});

test('twelve pairs of version 1 still lie in five columns', () => {
  const game = { version: 1, ...createLog(createOrderedDeal(12), [0]) };
  const { first } = tabs({ 'memory-match:game': JSON.stringify(game) });
  expect(getGrid(first.getCurrent().deal)).toEqual({ columns: 5, rows: 5 });
});

test('today is the local date, and its deal is pinned', () => {
  expect(
    [new Date(2026, 11, 25, 0, 1), new Date(2026, 11, 25, 23, 59)].map((now) => getToday(now)),
  ).toEqual(['2026-12-25', '2026-12-25']);
  expect(['2026-12-25', '2026-12-26'].map(getDailyDeal)).toEqual([
    { size: '4x4', deck: 'food', seed: 'daily-2026-12-25' },
    { size: '4x4', deck: 'vehicles', seed: 'daily-2026-12-26' },
  ]);
});

const result = { moves: 12, time: 45_000, hints: 1, stars: 2, matches: '001011011111' };
const daily = { days: { '2027-02-26': result, '2027-02-28': result, '2027-03-01': result } };

test('a streak lasts through the day that can still be played', () => {
  expect(
    ['2027-03-01', '2027-03-02', '2027-03-03'].map((date) => countStreak(date, daily)),
  ).toEqual([2, 2, 0]);
});

test('a calm player’s text has no time, moves or stars', () => {
  expect(formatDailyResult('2027-03-01', daily, createTranslator('en'), true).split('\n')).toEqual([
    'Memory Match · Mar 1, 2027',
    'I found all pairs. Would you like to try?',
    '🔥 2 days in a row',
  ]);
});

test('the last seven days reach back over the end of a month', () => {
  expect(
    listLastSevenDays('2027-03-02')
      .map((date) => date.slice(5))
      .join(' '),
  ).toBe('02-24 02-25 02-26 02-27 02-28 03-01 03-02');
});

test('a day’s result reads as a few lines', () => {
  expect(formatDailyResult('2027-03-01', daily, createTranslator('en')).split('\n')).toEqual([
    'Memory Match · Mar 1, 2027',
    '⭐⭐ 12 moves in 00:45 · 1 hint',
    '⬜⬜🟩⬜🟩🟩⬜🟩🟩🟩',
    '🟩🟩',
    '🔥 2 days in a row',
  ]);
});
