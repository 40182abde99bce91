import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardTexts } from '$messages/board';
import { createCardViews } from '$lib/board/cardView';
import { getStatus } from '$lib/board/status';
import { fromPageDeck, toPageDeck } from '$lib/features/classroom/export/pageDeck';
import {
  readSuspendData,
  writeSuspendData,
} from '$lib/features/classroom/export/scorm/suspendData';
import { getDealFields, getFace, getDeckCapacity } from '$lib/decks/deck';
import { findClashes, createPlayableDeck } from '$lib/decks/ownDeck';
import { addDecks } from '$lib/features/my-decks/deckStore';
import { listMoves } from '$lib/game/log';
import { isMatch } from '$lib/game/matching';
import { createRandom } from '$lib/game/random';
import { restoreState } from '$lib/game/replay';
import { getReachableStars, getPar } from '$lib/game/scoring';
import { getOpponentView } from '$lib/game/state';
import { markPairs, judgeMoves } from '$lib/game/verdicts';
import { dealGame } from '$lib/session/dealing';
import { chooseCard } from '$lib/game/computer';
import { emptyProfile } from '../../support/editor';
import {
  createDeal,
  createOrderedDeal,
  createLog,
  createSavedGame,
  startGame,
} from '../../support/game';

const parsePairs = (text) => text.split(', ').map((pair) => pair.split('-'));
const createOwnDeck = (pairs, rest) => ({
  id: 'own-a',
  revision: 0,
  name: 'A',
  languages: ['', ''],
  pairs,
  ...rest,
});
const createDeck = (pairs, rest = { equalAnswers: true }) =>
  createPlayableDeck(createOwnDeck(pairs, rest), String);
const whole = (deck, rest) =>
  dealGame(deck, { size: 'whole', seats: ['person'], seed: 's', ...rest }).game;

const articles = createDeck(parsePairs('Hund-der, Tisch-der, Katze-die'));
const [HUND, DER, TISCH, OTHER_DER, KATZE, DIE] = [0, 1, 2, 3, 4, 5];
const dealArticles = (look) => createDeal([], getDealFields(articles, [0, 1, 2, 3, 4, 5], look));
const t = (key) => boardTexts.english[key];

describe('a deck with equal answers', () => {
  test.each([
    ['3+7-10, 4+6-10, 2+8-10', 3, 1],
    ['der-Hund, der-Tisch, die-Katze', 3, 2],
    ['bank-bank, bank-Ufer, bench-bank', 1, 1],
    ['big-groß, big-dick, tall-groß', 1, 2],
    ['10-ten, 3+7-10, 4+6-10', 2, 1],
    ['See-der, See-die, Hund-der, Tisch-der, Katze-die, Maus-die', 4, 2],
  ])('%s fills a board of %i, and %i without the option', (text, equal, plain) => {
    const decks = [createDeck(parsePairs(text)), createDeck(parsePairs(text), {})];
    expect(decks.map((deck) => getDeckCapacity(deck).capacity)).toEqual([equal, plain]);
  });

  test('reports a clash only for pairs that still cannot be dealt together', () => {
    const pairs = parsePairs('Hund-der, Tisch-der, big-groß, big-dick, tall-groß');
    expect(findClashes({ pairs, equalAnswers: true })).toEqual([undefined, undefined, 3, 2, 2]);
  });

  test('deals boards on which two cards match exactly when the deck lists them as a pair', () => {
    const word = fc.constantFrom(...'abcdefghijklmn');
    const lists = fc.array(fc.tuple(word, word), { minLength: 2, maxLength: 10 });
    const property = fc.property(lists, fc.string({ minLength: 1 }), (pairs, seed) => {
      const deck = createDeck(pairs);
      fc.pre(getDeckCapacity(deck).capacity >= 2);
      const { deal } = whole(deck, { seed });
      const listed = new Set(pairs.flatMap(([a, b]) => [a + b, b + a]));
      const names = deal.cards.map((card) => getFace(deck, card).name);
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

  test('is the default in the editor for a new list, but not for a stored deck', async () => {
    const { open } = emptyProfile();
    const tab = await open();
    tab.type('3+7 = 10\n4+6 = 10\n2+8 = 10');
    await tab.save();
    expect(tab.context().deck).toMatchObject({ equalAnswers: true, twoBacks: true });
    tab.send('DESCRIBE', { details: { twoBacks: false } });
    expect(tab.hasTag('saved')).toBe(false);

    await addDecks([createOwnDeck(articles.own.pairs)]);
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
    const game = startGame(dealArticles());
    game.move(TISCH, DER);
    game.send('HINT');
    expect(game.state.hinted).toEqual([HUND, OTHER_DER]);
    const found = createCardViews(game.snapshot, articles, t).filter(
      ({ state }) => state === 'matched',
    );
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
    const game = startGame(dealArticles());
    game.flip(first, second);
    game.wait(150);
    expect(getStatus(game.snapshot, articles, t).text).toBe(text);
  });

  test('marks the question, whichever copy was turned and whichever card first', () => {
    const wrong = (look, flips) =>
      markPairs(createLog(dealArticles(look), flips)).flatMap(({ pair, isRight }) =>
        isRight ? [] : pair,
      );
    expect(wrong('open', [DER, KATZE])).toEqual([2]);
    expect(wrong('open', [TISCH, DIE, DER, OTHER_DER])).toEqual([1]);
    expect(wrong(undefined, [DER, KATZE, TISCH, DIE])).toEqual([1]);
  });

  test('is reviewed by the copies that were still in play', () => {
    const log = createLog(dealArticles(), [
      DER,
      KATZE,
      TISCH,
      DER,
      HUND,
      DIE,
      DIE,
      KATZE,
      HUND,
      OTHER_DER,
    ]);
    expect(judgeMoves(log).map(({ verdict }) => verdict)).toEqual([
      'explored',
      'recalled',
      'explored',
      'recalled',
      'recalled',
    ]);
    expect(getPar(createLog(dealArticles(), [HUND, OTHER_DER, TISCH, DER, KATZE, DIE]))).toBe(3);
  });

  test('makes the computer flip an equal answer, and never two questions', () => {
    const table = {
      ...restoreState(createSavedGame(dealArticles())),
      deal: { ...dealArticles(), seats: ['hard'] },
    };
    const { entries } = createLog(table.deal, [DER, KATZE, HUND, DIE, TISCH]);
    const view = getOpponentView({ ...table, entries, faceUp: [TISCH] });
    expect(chooseCard(view, createRandom('a'))).toBe(DER);
  });

  test('keeps its equal answers and reveal mode when a learning platform resumes it', () => {
    const deck = createDeck(articles.own.pairs, { equalAnswers: true, openCards: true });
    const page = { deck: toPageDeck(deck), players: 1, options: {}, edition: 'e' };
    const game = startGame(dealArticles('open'));
    game.flip(KATZE);
    game.send('PUT_BACK');
    game.move(TISCH, DER);
    const back = readSuspendData(
      writeSuspendData({ game: game.session.getSavedGame() }, 'e'),
      page,
    ).game;
    expect([back.deal.look, restoreState(back).owners]).toEqual(['open', game.state.owners]);
    expect(game.state.owners).toEqual([null, 0, 0, null, null, null]);
  });
});

describe('open cards', () => {
  test('are deselected by a second tap, but not at a double tap, and that is no move', () => {
    const game = startGame(createOrderedDeal(3, { look: 'open' }));
    game.session.tap(0);
    game.wait(200);
    game.session.tap(0);
    expect(game.phase).toBe('oneFaceUp');
    game.wait(600);
    game.session.tap(0);
    expect([game.phase, game.state.faceUp]).toEqual(['idle', []]);
    game.move(2);
    expect(listMoves(restoreState(game.session.getSavedGame()))).toEqual([
      { first: 2, second: 3, isMatch: true },
    ]);
  });

  test('are the only cards that a second tap deselects', () => {
    const game = startGame(createOrderedDeal(3));
    game.flip(0);
    game.wait(1000);
    game.session.tap(0);
    expect(game.phase).toBe('oneFaceUp');
  });

  test('earn three stars only without a mistake', () => {
    const stars = (misses) =>
      getReachableStars(
        createLog(createOrderedDeal(8, { look: 'open' }), Array(misses).fill([0, 2]).flat()),
      );
    expect([0, 1, 2, 3].map(stars)).toEqual([3, 2, 2, 1]);
  });

  test('can be the default of a deck, which a link overrides', () => {
    const deck = createDeck(articles.own.pairs, { openCards: true });
    expect([whole(deck), whole(deck, { look: 'first' })].map(({ deal }) => deal.look)).toEqual([
      'open',
      'first',
    ]);
  });
});

test('a screen reader hears the instruction until the first card is turned', () => {
  const game = startGame(createOrderedDeal(3));
  const detail = () => getStatus(game.snapshot, { ...articles, instruction: 'Go' }, t).detail;
  expect(detail()).toBe(': Go');
  game.move(0, 2);
  expect(detail()).toBe('');
});
