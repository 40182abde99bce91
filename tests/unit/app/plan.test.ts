import { expect, test } from 'vitest';
import { createDeckFromFaces } from '$lib/decks/deck';
import { dealGame } from '$lib/session/dealing';
import { readLink } from '$lib/session/link';
import { planGame, getNextSize } from '$lib/app/game/plan';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import { createOrderedDeal, createLog, createSavedGame } from '../../support/game';

const DATE = '2026-12-25';

function game(id, flips, rest = {}, dealt = {}) {
  const deal = createOrderedDeal(8, { deck: 'animals', ...dealt });
  return createSavedGame(deal, {
    id,
    size: '4x4',
    ...createLog(deal, Array(flips).fill(0)),
    ...rest,
  });
}

const begun = game('begun', 3);
const linked = game('linked', 3, { isFromLink: true, size: '2x2' }, { deck: 'food', seed: 'abc' });
const daily = game('daily', 1, { isFromLink: true, daily: DATE });
const practice = game('practice', 0, { practice: [0, 1] });
const friends = { seats: ['person', 'person'], firstSeat: 1 };
const hard = { size: '6x6', deck: 'home' };

const hearts = { hasHearts: true };
const level = game('level', 3, { isFromLink: true, level: 12 }, hearts);
const lostLevel = { ...level, ...createLog(level.deal, Array(6).fill([0, 2]).flat()) };
const dealLevel = (level, dealOptions = {}) => ({ kind: 'level', level, dealOptions });

const resume = (id, rest = {}) => ({ kind: 'resume', game: { id, ...rest } });
const deal = (deck, size, rest = {}) => ({
  kind: 'deal',
  from: { deck },
  dealOptions: { size, ...rest },
});

// prettier-ignore
test.each([
  ['a first visit', '', {}, deal('animals', '4x4', { seats: ['person'] })],
  ['the settings', '', { settings: { ...hard, company: 'computer' } }, deal('home', '6x6', { seats: ['person', 'easy'] })],
  ['a game under way outlasts the settings', '', { current: begun, settings: hard }, resume('begun')],
  ['an untouched deal follows them, with Undo', '', { current: game('new', 0, { replaced: 'begun' }), settings: hard }, deal('home', '6x6', { replaced: 'begun' })],
  ['an untouched deal of a link stays', '', { current: { ...linked, entries: [] }, settings: hard }, resume('linked')],
  ['an untouched practice stays', '', { current: practice }, resume('practice')],
  ['but not past a choice', '', { current: practice, settings: hard }, deal('home', '6x6')],
  ['friends keep their turn to open', '', { current: game('new', 0, {}, friends), settings: { company: 'friends' } }, deal('animals', '4x4', { firstSeat: 1 })],
  ['also at another size', '?size=2x2&players=2', { current: game('new', 0, {}, friends) }, deal('animals', '2x2', { firstSeat: 1 })],
  ['other company does not', '', { current: game('new', 0, {}, friends) }, deal('animals', '4x4', { firstSeat: 0 })],
  ['a game won in another tab', '', { current: begun, finished: ['begun'] }, deal('animals', '4x4')],
  ['a link’s game won there', '', { current: linked, finished: ['linked'] }, { kind: 'dealAgain', dealOptions: { size: '2x2' } }],
  ['a level offers Undo', '?level=3&seed=x', { current: begun }, dealLevel(3, { seed: 'x', replaced: 'begun' })],
  ['a level ignores the rest of the link', '?level=3&look=open&size=6x6&players=2&daily=1', {}, dealLevel(3, { options: expect.not.objectContaining({ look: 'open' }) })],
  ['a level that does not exist', '?level=61', {}, deal('animals', '4x4')],
  ['a level under way', '?level=12', { unfinished: [begun, level] }, resume('level')],
  ['but not with a seed', '?level=12&seed=x', { unfinished: [level] }, dealLevel(12)],
  ['or in calm mode', '?level=12', { unfinished: [level], settings: { calm: true } }, dealLevel(12)],
  ['a reload in a level', '', { current: level, settings: { calm: true } }, resume('level')],
  ['a reload after a pass', '', { current: level, finished: ['level'], lastPassed: 12 }, dealLevel(13)],
  ['a reload after the last level', '', { current: { ...level, level: 60 }, finished: ['level'], lastPassed: 60 }, dealLevel(60)],
  ['a reload after a loss', '', { current: lostLevel, finished: ['level'], lastPassed: 12 }, dealLevel(12)],
  ['a level that was lost in another tab', '', { current: level, finished: ['level'], lastPassed: 11 }, dealLevel(12)],
  ['a kept game', '?game=linked', { current: begun, unfinished: [begun, linked] }, resume('linked')],
  ['a game that is no longer kept', '?game=gone', { current: begun }, resume('begun')],
  ['a link offers Undo', '?size=2x2', { current: begun, settings: hard }, deal('home', '2x2', { replaced: 'begun' })],
  ['a link is for one, unless it says so', '?deck=food', { settings: { ...hard, company: 'friends' } }, deal('food', '6x6', { seats: ['person'] })],
  ['a seed ignores the settings', '?seed=x', { settings: hard }, deal('animals', '4x4', { seed: 'x' })],
  ['a seed that was met', '?seed=abc', { unfinished: [begun, linked] }, { seenInDecks: expect.arrayContaining(['food']) }],
  ['an unknown size', '?size=9x9', { settings: hard }, deal('home', '4x4')],
  ['an own deck', '?deck=own-1', { settings: hard }, deal('own-1', 'whole')],
  ['a deck in the link', '#deck=2.a', {}, { from: { packedDeck: '2.a' }, dealOptions: { size: 'whole' } }],
  ['words without a deck', '?words=de', { settings: hard }, { from: { deck: 'animals', words: 'de' } }],
  ['pairs to practise', '?deck=own-1&practice=3-7', {}, deal('own-1', 'whole', { practice: [3, 7] })],
  ['today’s words', '?deck=own-1&due=1&players=2&look=first', {}, deal('own-1', 'whole', { isDue: true, seats: ['person'], options: { look: 'open' } })],
  ['a task ignores the settings', '?deck=sums&task=t&players=2', { settings: hard }, deal('sums', '4x4', { task: 't', seats: ['person'], options: { look: 'open' } })],
  ['a task face down', '?deck=sums&task=t&look=down', {}, deal('sums', '4x4', { options: { look: 'down' } })],
  ['a task under way', '?deck=sums&task=t', { unfinished: [linked, { ...begun, task: 't' }] }, resume('begun')],
  ['the daily puzzle', '?daily=1&size=2x2', { settings: hard }, deal('food', '4x4', { daily: DATE, isRetry: false })],
  ['the daily puzzle again', '?daily=1', { isDailyDone: true }, deal('food', '4x4', { isRetry: true })],
  ['the daily puzzle under way', '?daily=1&calm=1', { current: begun, unfinished: [begun, daily] }, resume('daily', { replaced: 'begun', options: { calm: true } })],
  ['yesterday’s under way', '?daily=1', { unfinished: [daily], date: '2026-12-26' }, deal('vehicles', '4x4')],
])('%s', (_, address, { settings, ...stored }, plan) => {
  const link = readLink(new URL(address, 'https://example.org/'))?.link;
  const input = { unfinished: [], finished: [], date: DATE, isDailyDone: false, ...stored };
  expect(planGame(link, { ...input, settings: { ...DEFAULT_SETTINGS, ...settings } })).toMatchObject(plan);
});

test('the next deal has the size that is set, unless a link has set it or it means another deck', () => {
  const wholeOwn = { size: 'whole', deck: 'own-1' };
  const sizes = [getNextSize(begun, hard), getNextSize(linked, hard), getNextSize(begun, wholeOwn)];
  expect(sizes).toEqual(['6x6', '2x2', '4x4']);
});

test('a first visit’s deal sets records, and its seed and hand give that board from the whole deck', () => {
  const deckOf = (pairs) => createDeckFromFaces('animals', Array(pairs).fill({}));
  const dealOptions = { size: '4x4', seats: ['person'] };
  const { deal, hand } = dealGame(
    deckOf(8),
    { ...dealOptions, secretSeed: 's' },
    (deck) => deck.candidates,
  ).game;
  expect(deal.ranked).toBe(true);
  expect(dealGame(deckOf(40), { ...dealOptions, seed: 's', hand }).game.deal.cards).toEqual(
    deal.cards,
  );
});
