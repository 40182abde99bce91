import { afterEach, expect, test, vi } from 'vitest';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { createRandom } from '$lib/game/random';
import { addAnswers } from '$lib/features/practice/answers';
import {
  groupByUrgency,
  selectUrgentPairs,
  selectTodaysPairs,
} from '$lib/features/practice/selection';
import { selectPracticePairs } from '$lib/decks/selectPairs';
import { addIntervals } from '$lib/features/practice/intervals';
import {
  toDayNumber,
  getDueDay,
  listPairHistories,
  mergeSchedules,
  EMPTY_SCHEDULE,
  getLearningStage,
} from '$lib/features/practice/schedule';
import {
  listSchedules,
  migratePairLists,
  moveSchedule,
  readSchedule,
} from '$lib/features/practice/scheduleStore';
import { emptyDatabase, fillDatabase } from '../../../support/database';
import { fixture, memoryStore } from '../../../support/storage';
import { wordDeck } from '../../../support/wordDeck';

const createDeck = (list) => createPlayableDeck(wordDeck('own-a', 'Words', list), String);
const numbered = (count) =>
  createDeck(Array.from({ length: count }, (_, n) => `q${n}=a${n}`).join(' '));
const noon = (day) => new Date(2027, 0, 1 + day, 12).getTime();
const START = toDayNumber(noon(0));
const listPairs = (selected) => selected.map(({ pair }) => pair);

/** Cards lie in order. `before` holds the positions turned before all pairs are found. */
function play(schedule, deck, pairs, { day = 0, before = [], look = 'open', isDue } = {}) {
  const cards = pairs.flatMap((pair) => [pair * 2, pair * 2 + 1]);
  const entries = [...before, ...cards.keys()].map((position) => ({ type: 'flip', position }));
  const log = { deal: { cards, look }, entries };
  return addIntervals(addAnswers(schedule, { log, deck, at: noon(day), isDue }));
}

const FOUR = createDeck('dog=Hund cat=Katze owl=Eule fox=Fuchs');
const DOG_MISSED = { before: [0, 3] };
const listField = (schedule, deck, field) =>
  listPairHistories(schedule, deck).map((history) => history?.[field]);

afterEach(() => vi.restoreAllMocks());

test('a learner who forgets sees 300 pairs in 60 days, and a long gap costs a few boards', () => {
  const deck = numbered(300);
  const random = createRandom('learner');
  const minds = new Map();
  const waits = { right: [], wrong: [] };
  let schedule = EMPTY_SCHEDULE;

  /** Recall fades with time, and more slowly after each success. */
  function recalls(pair, day) {
    const mind = minds.get(pair);
    const isRight = random(1000) / 1000 < (mind ? Math.exp((mind.day - day) / mind.strength) : 0.5);
    if (mind && day > mind.day) waits[mind.isRight ? 'right' : 'wrong'].push(day - mind.day);
    minds.set(pair, { day, isRight, strength: isRight ? 4 * (mind?.strength ?? 4) : 6 });
    return isRight;
  }

  function playDay(day) {
    let boards = 0;
    for (
      let selected;
      boards < 50 && (selected = selectTodaysPairs(deck, schedule, START + day));
      boards++
    ) {
      const wrong = (pair, place) => (recalls(pair, day) ? [] : [2 * place, place ? 1 : 3]);
      schedule = play(schedule, deck, selected, {
        day,
        before: selected.flatMap(wrong),
        isDue: true,
      });
    }
    return boards;
  }

  const boards = Array.from({ length: 60 }, (_, day) => playDay(day));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(minds.size).toBe(300);
  expect([boards[0], Math.max(...boards)]).toEqual([1, 5]);
  expect(mean(waits.wrong)).toBeLessThan(mean(waits.right) / 3);
  expect(
    listPairHistories(schedule, deck).filter((pair) => getLearningStage(pair) === 'known').length,
  ).toBeGreaterThan(200);
  expect(playDay(400)).toBe(5);
});

test('only the first answer of a day is scheduled, but a later one clears the miss', () => {
  const first = play(EMPTY_SCHEDULE, FOUR, [0, 1], DOG_MISSED);
  const second = play(first, FOUR, [1, 0], DOG_MISSED);
  expect(listField(first, FOUR, 'misses')).toEqual([1, 0, undefined, undefined]);
  expect(listField(second, FOUR, 'misses')).toEqual([0, 1, undefined, undefined]);
  expect(listField(second, FOUR, 'interval')).toEqual([1, 2, undefined, undefined]);
  const later = play(second, FOUR, [0, 1], { day: 2 });
  expect(listPairHistories(later, FOUR).map(getLearningStage)).toEqual([
    'learning',
    'known',
    'new',
    'new',
  ]);
});

test('face down, a lucky match is not recorded, a slip is Again and a recalled pair is Good', () => {
  const schedule = play(EMPTY_SCHEDULE, FOUR, [0, 1, 2, 3], { before: [0, 3, 1, 5], look: null });
  expect(listField(schedule, FOUR, 'interval')).toEqual([1, 2, 2, 2]);
  const lucky = play(EMPTY_SCHEDULE, FOUR, [0, 1, 2], { look: null });
  expect(listPairHistories(lucky, FOUR).map(getLearningStage)).toEqual([
    'new',
    'new',
    'learning',
    'new',
  ]);
});

test('an ordinary deal covers 200 pairs in 25 games, and puts missed and due pairs first', () => {
  const deck = numbered(200);
  const next = (schedule, day = 0) =>
    listPairs(selectUrgentPairs(deck, 8, schedule, START + day, 'seed'));
  let schedule = EMPTY_SCHEDULE;
  for (let game = 0; game < 25; game++) schedule = play(schedule, deck, next(schedule));
  expect(listPairHistories(schedule, deck)).not.toContain(undefined);
  const begun = play(EMPTY_SCHEDULE, deck, [70, 80], DOG_MISSED);
  expect(next(begun)[0]).toBe(70);
  expect(next(begun)).not.toContain(80);
  expect(next(begun, 2).slice(0, 2)).toEqual([70, 80]);
});

test('a selection has no clash, and is full even if an urgent pair clashes with two others', () => {
  const deck = createDeck('a=b b=c c=d');
  const schedule = play(EMPTY_SCHEDULE, deck, [0, 2]);
  expect(listPairs(selectUrgentPairs(deck, 2, schedule, START, 'seed'))).toEqual([0, 2]);
  expect(selectPracticePairs(deck, [1]).sort()).toEqual([0, 2]);
});

test('practice holds just the listed pairs, filled up only to the smallest board', () => {
  expect(selectPracticePairs(numbered(20), [9, 4, 7])).toEqual([9, 4, 7]);
  expect(selectPracticePairs(numbered(20), [9, 9, 99, NaN])).toEqual([9, 0]);
  expect(selectPracticePairs(createDeck('a=1 b=2 b=3 c=4'), [1, 2, 3])).toEqual([1, 3]);
});

test('a list sorted by its answers gives no board on which every match is right', () => {
  const list = ['der', 'die', 'das'].flatMap((answer) =>
    Array.from({ length: 10 }, (_, at) => `${answer}${at}=${answer}`),
  );
  const own = { ...wordDeck('own-a', 'Articles', list.join(' ')), equalAnswers: true };
  const deck = createPlayableDeck(own, String);
  expect(selectTodaysPairs(deck, EMPTY_SCHEDULE, START)).toEqual([0, 10, 20, 1, 11, 21, 2, 12]);
  expect(selectPracticePairs(deck, [3])).toEqual([3, 10]);
  expect(selectPracticePairs(deck, [3, 4])).toEqual([3, 4, 10]);
});

test('a pair keeps its schedule when it is moved, turned round or corrected', () => {
  const schedule = play(EMPTY_SCHEDULE, FOUR, [0, 1, 2], DOG_MISSED);
  const edited = createDeck('bee=Biene Katze=CAT dog=derHund');
  expect(listField(schedule, edited, 'interval')).toEqual([undefined, 2, 1]);
  expect(listField(play(schedule, edited, [0, 1]), edited, 'misses')).toEqual([0, 0, 1]);
  expect(listField(schedule, createDeck('dog=Köter dog=Rüde'), 'misses')).toEqual([
    undefined,
    undefined,
  ]);
});

test('two devices merge their answers, in either order and only once', () => {
  const earlier = play(EMPTY_SCHEDULE, FOUR, [0, 1], DOG_MISSED);
  const later = play(EMPTY_SCHEDULE, FOUR, [1, 2], { day: 2 });
  const merged = mergeSchedules(earlier, later);
  expect(addIntervals(merged)).toEqual(play(earlier, FOUR, [1, 2], { day: 2 }));
  expect(mergeSchedules(later, earlier)).toEqual(merged);
  expect(mergeSchedules(merged, earlier)).toEqual(merged);
});

test('the lists of seen and missed pairs are migrated, and stay while the database is full', async () => {
  const { local, items } = memoryStore({ 'memory-match:learning': fixture('learning-v1.json') });
  emptyDatabase();
  const full = fillDatabase();
  await migratePairLists(local);
  expect(items.size).toBe(1);
  full.mockRestore();
  const schedule = await readSchedule(local, 'own-a');
  expect(items.size).toBe(0);
  expect(schedule.name).toBe('Words');
  expect(listField(schedule, FOUR, 'misses')).toEqual([1, 1, 0, undefined]);
  expect(getDueDay(listPairHistories(schedule, FOUR)[0], Infinity)).toBe(toDayNumber(1798e9) + 1);
});

test('version 1 opens whole, for its player alone, and follows a corrected deck', async () => {
  const { raw } = emptyDatabase();
  const { local } = memoryStore();
  const leo = local.withOwner('leo1');
  const stored = JSON.parse(fixture('backup-v3.json')).players.at(-1).items['schedule:own-a'];
  await raw.set('@leo1:schedule:shared-a', stored);
  await moveSchedule(leo, 'shared-a', 'shared-b');
  expect(await listSchedules(leo)).toEqual([['shared-b', { ...stored, version: undefined }]]);
  expect(await listSchedules(local)).toEqual([]);
  expect(listField(stored, FOUR, 'interval')).toEqual([1, undefined, undefined, undefined]);
});

const countAnswers = (schedule, list) =>
  listPairHistories(schedule, createDeck(list)).map((history) => history?.answers.length);

test('pairs that differ only in case are scheduled separately, in any order and after a removal', () => {
  const schedule = play(EMPTY_SCHEDULE, createDeck('Sie=you sie=you sie=she'), [1, 2]);
  expect(countAnswers(schedule, 'Sie=you sie=you sie=she')).toEqual([undefined, 1, 1]);
  expect(countAnswers(schedule, 'sie=you Sie=you sie=she')).toEqual([1, undefined, 1]);
  expect(countAnswers(schedule, 'sie=you sie=she')).toEqual([1, 1]);
});

test.each([
  [
    ['sie', 'you'],
    [undefined, 1, 1],
  ],
  [
    ['Sie', 'you'],
    [1, undefined, 1],
  ],
  [[], [1, undefined, 1]],
])('a history that is stored under a lower-case key with the names %j is kept', (names, counts) => {
  const { pairs } = play(EMPTY_SCHEDULE, createDeck('sie=you co=cobalt'), [0, 1]);
  Object.values(pairs).find((history) => history.names[0] === 'sie').names = names;
  expect(countAnswers({ pairs }, 'Sie=you sie=you Co=cobalt')).toEqual(counts);
});

test('a new pair does not take the history of a removed pair whose side differs in case', () => {
  const schedule = play(EMPTY_SCHEDULE, createDeck('Co=cobalt Fe=iron'), [0, 1]);
  expect(countAnswers(schedule, 'CO=monoxide Fe=iron')).toEqual([undefined, 1]);
});

const listDue = (schedule, day) =>
  listPairs(groupByUrgency(FOUR, schedule, START + day).due).sort();

test('a game with the clock a year ahead does not hold its pairs back', () => {
  const ahead = play(play(EMPTY_SCHEDULE, FOUR, [0, 1]), FOUR, [0, 1, 2], { day: 365 });
  expect(listDue(ahead, 0)).toEqual([0, 1, 2]);
  const reviewed = play(ahead, FOUR, [0, 1, 2, 3]);
  expect([0, 1, 2].map((day) => listDue(reviewed, day))).toEqual([[], [], [0, 1, 2, 3]]);
  const missed = play(reviewed, FOUR, [0, 1], { day: 2, ...DOG_MISSED });
  expect(listDue(missed, 3)).toEqual([0, 2, 3]);
});

test('a game with the clock a year behind deletes no answer', () => {
  const known = play(play(EMPTY_SCHEDULE, FOUR, [0, 1]), FOUR, [0, 1], { day: 2 });
  const corrected = play(play(known, FOUR, [0, 1], { day: -365 }), FOUR, [0, 1], { day: 3 });
  const [dog] = listPairHistories(corrected, FOUR);
  expect(dog.answers.map(({ day }) => day - START)).toEqual([-365, 0, 2, 3]);
  expect(getLearningStage(dog)).toBe('known');
});

test('the review day starts at 4:00', () => {
  const getDay = (...time) => toDayNumber(new Date(2027, 0, ...time).getTime()) - START;
  expect([getDay(1, 23, 50), getDay(2, 0, 2), getDay(2, 3, 59), getDay(2, 4)]).toEqual([
    0, 0, 0, 1,
  ]);
});
