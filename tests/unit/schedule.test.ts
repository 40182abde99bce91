import { afterEach, expect, test, vi } from 'vitest';
import { playableDeck } from '$lib/decks/own';
import { seededRandom } from '$lib/game/random';
import { withAnswers } from '$lib/features/practice/answers';
import { neededHand, practiceHand, todaysHand } from '$lib/features/practice/hands';
import { withIntervals } from '$lib/features/practice/intervals';
import {
  dayOf,
  dueDay,
  memoriesOf,
  mergedSchedule,
  NO_SCHEDULE,
  stageOf,
} from '$lib/features/practice/schedule';
import { Schedules } from '$lib/features/practice/schedules';
import { emptyDeckStore, fillUp } from '../support/deckStore';
import { fixture, memoryStore } from '../support/storage';
import { wordDeck } from '../support/wordDeck';

const deckOf = (list) => playableDeck(wordDeck('own-a', 'Words', list), String);
const numbered = (count) =>
  deckOf(Array.from({ length: count }, (_, n) => `q${n}=a${n}`).join(' '));
const noon = (day) => new Date(2027, 0, 1 + day, 12).getTime();
const START = dayOf(noon(0));
const pairsOf = (hand) => hand.map(({ pair }) => pair);

/** Cards lie in order. `before` holds the positions turned before all pairs are found. */
function play(schedule, deck, pairs, { day = 0, before = [], look = 'open', isDue } = {}) {
  const cards = pairs.flatMap((pair) => [pair * 2, pair * 2 + 1]);
  const entries = [...before, ...cards.keys()].map((position) => ({ type: 'flip', position }));
  const log = { deal: { cards, look }, entries };
  return withIntervals(withAnswers(schedule, { log, deck, at: noon(day), isDue }));
}

const FOUR = deckOf('dog=Hund cat=Katze owl=Eule fox=Fuchs');
const DOG_MISSED = { before: [0, 3] };
const each = (schedule, deck, field) => memoriesOf(schedule, deck).map((memory) => memory?.[field]);

afterEach(() => vi.restoreAllMocks());

test('a learner who forgets meets 300 pairs in 60 days, and a long gap costs a few boards', () => {
  const deck = numbered(300);
  const random = seededRandom('learner');
  const minds = new Map();
  const waits = { right: [], wrong: [] };
  let schedule = NO_SCHEDULE;

  /** Recall fades with time, and more slowly after each success. */
  function recalls(pair, day) {
    const mind = minds.get(pair);
    const isRight = random(1000) / 1000 < (mind ? Math.exp((mind.day - day) / mind.strength) : 0.5);
    if (mind && day > mind.day) waits[mind.isRight ? 'right' : 'wrong'].push(day - mind.day);
    minds.set(pair, { day, isRight, strength: isRight ? 4 * (mind?.strength ?? 4) : 6 });
    return isRight;
  }

  function sit(day) {
    let boards = 0;
    for (let hand; boards < 50 && (hand = todaysHand(deck, schedule, START + day)); boards++) {
      const wrong = (pair, place) => (recalls(pair, day) ? [] : [2 * place, place ? 1 : 3]);
      schedule = play(schedule, deck, hand, { day, before: hand.flatMap(wrong), isDue: true });
    }
    return boards;
  }

  const boards = Array.from({ length: 60 }, (_, day) => sit(day));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(minds.size).toBe(300);
  expect([boards[0], Math.max(...boards)]).toEqual([1, 5]);
  expect(mean(waits.wrong)).toBeLessThan(mean(waits.right) / 3);
  expect(
    memoriesOf(schedule, deck).filter((pair) => stageOf(pair) === 'known').length,
  ).toBeGreaterThan(200);
  expect(sit(400)).toBe(5);
});

test('only the first answer of a day is scheduled, but a later one clears the miss', () => {
  const first = play(NO_SCHEDULE, FOUR, [0, 1], DOG_MISSED);
  const second = play(first, FOUR, [1, 0], DOG_MISSED);
  expect(each(first, FOUR, 'misses')).toEqual([1, 0, undefined, undefined]);
  expect(each(second, FOUR, 'misses')).toEqual([0, 1, undefined, undefined]);
  expect(each(second, FOUR, 'interval')).toEqual([1, 2, undefined, undefined]);
  const later = play(second, FOUR, [0, 1], { day: 2 });
  expect(memoriesOf(later, FOUR).map(stageOf)).toEqual(['learning', 'known', 'new', 'new']);
});

test('face down, a lucky match is no evidence, a slip is Again and a recalled pair is Good', () => {
  const schedule = play(NO_SCHEDULE, FOUR, [0, 1, 2, 3], { before: [0, 3, 1, 5], look: null });
  expect(each(schedule, FOUR, 'interval')).toEqual([1, 2, 2, 2]);
  const lucky = play(NO_SCHEDULE, FOUR, [0, 1, 2], { look: null });
  expect(memoriesOf(lucky, FOUR).map(stageOf)).toEqual(['new', 'new', 'learning', 'new']);
});

test('an ordinary deal covers 200 pairs in 25 games, and puts missed and due pairs first', () => {
  const deck = numbered(200);
  const next = (schedule, day = 0) => pairsOf(neededHand(deck, 8, schedule, START + day, 'seed'));
  let schedule = NO_SCHEDULE;
  for (let game = 0; game < 25; game++) schedule = play(schedule, deck, next(schedule));
  expect(memoriesOf(schedule, deck)).not.toContain(undefined);
  const begun = play(NO_SCHEDULE, deck, [70, 80], DOG_MISSED);
  expect(next(begun)[0]).toBe(70);
  expect(next(begun)).not.toContain(80);
  expect(next(begun, 2).slice(0, 2)).toEqual([70, 80]);
});

test('a hand holds no clash, and is full even where a needed pair shuts out two others', () => {
  const deck = deckOf('a=b b=c c=d');
  const schedule = play(NO_SCHEDULE, deck, [0, 2]);
  expect(pairsOf(neededHand(deck, 2, schedule, START, 'seed'))).toEqual([0, 2]);
  expect(practiceHand(deck, [1]).sort()).toEqual([0, 2]);
});

test('practice holds just the listed pairs, filled up only to the smallest board', () => {
  expect(practiceHand(numbered(20), [9, 4, 7])).toEqual([9, 4, 7]);
  expect(practiceHand(numbered(20), [9, 9, 99, NaN])).toEqual([9, 0]);
  expect(practiceHand(deckOf('a=1 b=2 b=3 c=4'), [1, 2, 3])).toEqual([1, 3]);
});

test('a list sorted by its answers gives no board on which every match is right', () => {
  const list = ['der', 'die', 'das'].flatMap((answer) =>
    Array.from({ length: 10 }, (_, at) => `${answer}${at}=${answer}`),
  );
  const own = { ...wordDeck('own-a', 'Articles', list.join(' ')), equalAnswers: true };
  const deck = playableDeck(own, String);
  expect(todaysHand(deck, NO_SCHEDULE, START)).toEqual([0, 10, 20, 1, 11, 21, 2, 12]);
  expect(practiceHand(deck, [3])).toEqual([3, 10]);
  expect(practiceHand(deck, [3, 4])).toEqual([3, 4, 10]);
});

test('a pair keeps its schedule when it is moved, turned round or corrected', () => {
  const schedule = play(NO_SCHEDULE, FOUR, [0, 1, 2], DOG_MISSED);
  const edited = deckOf('bee=Biene Katze=CAT dog=derHund');
  expect(each(schedule, edited, 'interval')).toEqual([undefined, 2, 1]);
  expect(each(play(schedule, edited, [0, 1]), edited, 'misses')).toEqual([0, 0, 1]);
  expect(each(schedule, deckOf('dog=Köter dog=Rüde'), 'misses')).toEqual([undefined, undefined]);
});

test('two devices merge their answers, in either order and only once', () => {
  const earlier = play(NO_SCHEDULE, FOUR, [0, 1], DOG_MISSED);
  const later = play(NO_SCHEDULE, FOUR, [1, 2], { day: 2 });
  const merged = mergedSchedule(earlier, later);
  expect(withIntervals(merged)).toEqual(play(earlier, FOUR, [1, 2], { day: 2 }));
  expect(mergedSchedule(later, earlier)).toEqual(merged);
  expect(mergedSchedule(merged, earlier)).toEqual(merged);
});

test('the lists of seen and missed pairs carry over, and stay while the database is full', async () => {
  const { local, items } = memoryStore({ 'memory-match:learning': fixture('learning-v1.json') });
  const schedules = new Schedules(local, emptyDeckStore().deckStore, 'first');
  const full = fillUp();
  await schedules.carryOver();
  expect(items.size).toBe(1);
  full.mockRestore();
  const schedule = await schedules.read('own-a');
  expect(items.size).toBe(0);
  expect(schedule.name).toBe('Words');
  expect(each(schedule, FOUR, 'misses')).toEqual([1, 1, 0, undefined]);
  expect(dueDay(memoriesOf(schedule, FOUR)[0])).toBe(dayOf(1798e9) + 1);
});

test('version 1 opens whole, for its player alone, and follows a corrected deck', async () => {
  const { deckStore, raw } = emptyDeckStore();
  const of = (player) => new Schedules(memoryStore().local, deckStore, player);
  const stored = JSON.parse(fixture('backup-v3.json')).players.at(-1).items['schedule:own-a'];
  await raw.set('@leo1:schedule:shared-a', stored);
  await of('leo1').move('shared-a', 'shared-b');
  expect(await of('leo1').all()).toEqual([['shared-b', { ...stored, version: undefined }]]);
  expect(await of('first').all()).toEqual([]);
  expect(each(stored, FOUR, 'interval')).toEqual([1, undefined, undefined, undefined]);
});
