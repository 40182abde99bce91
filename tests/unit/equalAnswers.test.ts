import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardTexts } from '$messages/board';
import { cardViews } from '$lib/board/cardView';
import { statusOf } from '$lib/board/status';
import { fromPageDeck, toPageDeck } from '$lib/features/classroom/pageDeck';
import { readSuspended, writeSuspended } from '$lib/features/classroom/scorm/suspended';
import { dealtFrom, faceOf, reachOf } from '$lib/decks/deck';
import { clashesOf, playableDeck } from '$lib/decks/own';
import { movesOf } from '$lib/game/log';
import { isMatch } from '$lib/game/matching';
import { seededRandom } from '$lib/game/random';
import { rebuild } from '$lib/game/replay';
import { starsInReach } from '$lib/game/scoring';
import { opponentView } from '$lib/game/state';
import { marksOf } from '$lib/game/marks';
import { parOf } from '$lib/game/par';
import { judge } from '$lib/game/verdicts';
import { dealFrom } from '$lib/session/dealing';
import { chooseCard } from '$lib/game/computerStrategy';
import { emptyProfile } from '../support/editor';
import { dealOf, inOrder, logOf, savedOf, sitDown } from '../support/table';

const pairsIn = (text) => text.split(', ').map((pair) => pair.split('-'));
const ownOf = (pairs, rest) => ({
  id: 'own-a',
  revision: 0,
  name: 'A',
  languages: ['', ''],
  pairs,
  ...rest,
});
const deckOf = (pairs, rest = { equalAnswers: true }) => playableDeck(ownOf(pairs, rest), String);
const whole = (deck, rest) =>
  dealFrom(deck, { size: 'whole', seats: ['person'], seed: 's', ...rest }).game;

const articles = deckOf(pairsIn('Hund-der, Tisch-der, Katze-die'));
const [HUND, DER, TISCH, OTHER_DER, KATZE, DIE] = [0, 1, 2, 3, 4, 5];
const laidOut = (look) => dealOf([], dealtFrom(articles, [0, 1, 2, 3, 4, 5], look));
const t = (key) => boardTexts.english[key];

describe('a deck with equal answers', () => {
  test.each([
    ['3+7-10, 4+6-10, 2+8-10', 3, 1],
    ['der-Hund, der-Tisch, die-Katze', 3, 2],
    ['bank-Bank, bank-Ufer, bench-Bank', 1, 1],
    ['big-groß, big-dick, tall-groß', 1, 2],
    ['10-ten, 3+7-10, 4+6-10', 2, 1],
    ['See-der, See-die, Hund-der, Tisch-der, Katze-die, Maus-die', 4, 2],
  ])('%s fills a board of %i, and %i without the choice', (text, equal, plain) => {
    const decks = [deckOf(pairsIn(text)), deckOf(pairsIn(text), {})];
    expect(decks.map((deck) => reachOf(deck).capacity)).toEqual([equal, plain]);
  });

  test('flags only the pairs that are still kept apart', () => {
    const pairs = pairsIn('Hund-der, Tisch-der, big-groß, big-dick, tall-groß');
    expect(clashesOf({ pairs, equalAnswers: true })).toEqual([undefined, undefined, 3, 2, 2]);
  });

  test('deals boards on which two cards match just where the deck lists them as a pair', () => {
    const word = fc.constantFrom(...'abcdefghijklmn');
    const lists = fc.array(fc.tuple(word, word), { minLength: 2, maxLength: 10 });
    const property = fc.property(lists, fc.string({ minLength: 1 }), (pairs, seed) => {
      const deck = deckOf(pairs);
      fc.pre(reachOf(deck).capacity >= 2);
      const { deal } = whole(deck, { seed });
      const listed = new Set(pairs.flatMap(([a, b]) => [a + b, b + a]));
      const names = deal.cards.map((card) => faceOf(deck, card).name);
      for (const [first, a] of names.entries()) {
        for (const [second, b] of names.entries()) {
          if (first !== second) expect(isMatch(deal, first, second)).toBe(listed.has(a + b));
        }
      }
      expect(
        whole(fromPageDeck(JSON.parse(JSON.stringify(toPageDeck(deck)))), { seed }).deal,
      ).toEqual(deal);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('is what the editor makes of a new list, but not of a stored deck', async () => {
    const { open, deckStore } = emptyProfile();
    const tab = await open();
    tab.type('3+7 = 10\n4+6 = 10\n2+8 = 10');
    await tab.save();
    expect(tab.context().deck).toMatchObject({ equalAnswers: true, twoBacks: true });
    tab.send('DESCRIBE', { details: { twoBacks: false } });
    expect(tab.hasTag('saved')).toBe(false);

    await deckStore.add([ownOf(articles.own.pairs)]);
    const stored = await open('own-a');
    stored.type('Maus = die');
    await stored.save();
    expect(Object.keys(stored.context().deck)).toEqual([
      'id',
      'revision',
      'name',
      'languages',
      'pairs',
    ]);
  });
});

describe('a game with equal answers', () => {
  test('takes any copy of an answer, and hints at one that is left', () => {
    const game = sitDown(laidOut());
    game.move(TISCH, DER);
    game.send('HINT');
    expect(game.table.hinted).toEqual([HUND, OTHER_DER]);
    const found = cardViews(game.snapshot, articles, t).filter(({ state }) => state === 'matched');
    expect(found).toMatchObject([
      { pair: 0, isAnswer: true },
      { pair: 0, isAnswer: false },
    ]);
  });

  test.each([
    [HUND, TISCH, 'Both are questions. No match! Try again.'],
    [DER, OTHER_DER, 'Both are answers. No match! Try again.'],
    [HUND, DIE, 'No match! Try again.'],
  ])('says why %i and %i are no match', (first, second, text) => {
    const game = sitDown(laidOut());
    game.flip(first, second);
    game.wait(150);
    expect(statusOf(game.snapshot, articles, t).text).toBe(text);
  });

  test('marks the question, whichever copy was turned and whichever card first', () => {
    const wrong = (look, flips) =>
      marksOf(logOf(laidOut(look), flips)).flatMap(({ pair, isRight }) => (isRight ? [] : pair));
    expect(wrong('open', [DER, KATZE])).toEqual([2]);
    expect(wrong('open', [TISCH, DIE, DER, OTHER_DER])).toEqual([1]);
    expect(wrong(undefined, [DER, KATZE, TISCH, DIE])).toEqual([1]);
  });

  test('is reviewed by the copies that were still in play', () => {
    const log = logOf(laidOut(), [DER, KATZE, TISCH, DER, HUND, DIE, DIE, KATZE, HUND, OTHER_DER]);
    expect(judge(log).map(({ verdict }) => verdict)).toEqual([
      'explored',
      'recalled',
      'explored',
      'recalled',
      'recalled',
    ]);
    expect(parOf(logOf(laidOut(), [HUND, OTHER_DER, TISCH, DER, KATZE, DIE]))).toBe(3);
  });

  test('has the computer take a copy, and never two questions', () => {
    const table = { ...rebuild(savedOf(laidOut())), deal: { ...laidOut(), seats: ['hard'] } };
    const { entries } = logOf(table.deal, [DER, KATZE, HUND, DIE, TISCH]);
    const view = opponentView({ ...table, entries, faceUp: [TISCH] });
    expect(chooseCard(view, seededRandom('a'))).toBe(DER);
  });

  test('comes back from a platform with its rule and its look', () => {
    const deck = deckOf(articles.own.pairs, { equalAnswers: true, openCards: true });
    const page = { deck: toPageDeck(deck), players: 1, options: {}, edition: 'e' };
    const game = sitDown(laidOut('open'));
    game.flip(KATZE);
    game.send('PUT_BACK');
    game.move(TISCH, DER);
    const back = readSuspended(writeSuspended({ game: game.session.progress() }, 'e'), page).game;
    expect([back.deal.look, rebuild(back).owners]).toEqual(['open', game.table.owners]);
    expect(game.table.owners).toEqual([null, 0, 0, null, null, null]);
  });
});

describe('open cards', () => {
  test('go back at a second tap, but not at a double tap, and that is no move', () => {
    const game = sitDown(inOrder(3, { look: 'open' }));
    game.session.tap(0);
    game.wait(200);
    game.session.tap(0);
    expect(game.phase).toBe('oneFaceUp');
    game.wait(600);
    game.session.tap(0);
    expect([game.phase, game.table.faceUp]).toEqual(['idle', []]);
    game.move(2);
    expect(movesOf(rebuild(game.session.progress()))).toEqual([
      { first: 2, second: 3, isMatch: true },
    ]);
  });

  test('are the only ones that go back', () => {
    const game = sitDown(inOrder(3));
    game.flip(0);
    game.wait(1000);
    game.session.tap(0);
    expect(game.phase).toBe('oneFaceUp');
  });

  test('earn three stars only without a mistake', () => {
    const stars = (misses) =>
      starsInReach(logOf(inOrder(8, { look: 'open' }), Array(misses).fill([0, 2]).flat()));
    expect([0, 1, 2, 3].map(stars)).toEqual([3, 2, 2, 1]);
  });

  test('can be asked for by the deck, unless a link asks for a first look', () => {
    const deck = deckOf(articles.own.pairs, { openCards: true });
    expect([whole(deck), whole(deck, { look: 'first' })].map(({ deal }) => deal.look)).toEqual([
      'open',
      'first',
    ]);
  });
});

test('a screen reader hears the instruction until the first card is turned', () => {
  const game = sitDown(inOrder(3));
  const detail = () => statusOf(game.snapshot, { ...articles, instruction: 'Go' }, t).detail;
  expect(detail()).toBe(': Go');
  game.move(0, 2);
  expect(detail()).toBe('');
});
