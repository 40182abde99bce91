import { describe, expect, test } from 'vitest';
import { boardTexts } from '$messages/board';
import { createCardViews, reuseUnchangedViews } from '$lib/board/cardView';
import { hyphenate } from '$lib/board/faces/hyphenate';
import {
  listUnreadableFaces,
  hasFixedLines,
  countCharacters,
  getFaceText,
} from '$lib/board/faces/fitText';
import { getPositionAfterKey, describeRemainingCards } from '$lib/board/input';
import { getStatus } from '$lib/board/status';
import { createDeckFromFaces } from '$lib/decks/deck';
import { chooseColumns, getGrid, choosePortraitColumns, BOARD_SIZES } from '$lib/game/sizes';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { createOrderedDeal, startGame } from '../../support/game';

const [TALL, WIDE] = [
  { width: 390, height: 844 },
  { width: 1920, height: 1080 },
];
const createDeal = (pairs, columns?) => ({ cards: Array(pairs * 2).fill(0), columns });
const createCards = (signs) =>
  [...signs].map((sign) => ({ state: { '.': 'down', u: 'up', m: 'matched' }[sign] }));

describe('the grid', () => {
  test('a named size has its own grid', () => {
    for (const { pairs, columns, rows } of BOARD_SIZES) {
      expect(getGrid(createDeal(pairs))).toEqual({ columns, rows });
    }
  });

  test('a deal keeps its columns, and is square without any', () => {
    expect(getGrid(createDeal(12, 5))).toEqual({ columns: 5, rows: 5 });
    expect(getGrid(createDeal(7))).toEqual({ columns: 4, rows: 4 });
  });

  test('a named size is rotated in a portrait window, unless it is square', () => {
    const turnedIn = (window) => [3, 6, 8, 10].map((pairs) => choosePortraitColumns(pairs, window));
    expect(turnedIn(TALL)).toEqual([2, 3, undefined, 4]);
    expect(turnedIn(WIDE)).toEqual(Array(4).fill(undefined));
  });

  test('other counts suit the window, and prefer full rows', () => {
    const both = (pairs) => [chooseColumns(pairs, TALL), chooseColumns(pairs, WIDE)];
    expect([9, 12, 14, 20].map(both)).toEqual([
      [3, 6],
      [4, 6],
      [4, 7],
      [5, 8],
    ]);
    expect(chooseColumns(7, { width: 0, height: 0 })).toBe(4);
  });
});

test('a card keeps its view only while nothing about it changes', () => {
  const face = { name: 'cat' };
  const before = [{ state: 'matched', face }, { state: 'up', face, mark: 'miss' }, { state: 'up' }];
  const after = [{ state: 'matched', face }, { state: 'up', face }, { state: 'up', face }, {}];
  const reused = reuseUnchangedViews(after, before);
  expect(reused).toStrictEqual(after);
  expect(reused.map((view, place) => view === before[place])).toEqual([true, false, false, false]);
});

describe('keys', () => {
  const after = (key, position, cards, more = {}, isMirrored = false) =>
    getPositionAfterKey({ key, code: '', ...more }, position, createCards(cards), 4, isMirrored);
  const TEN = '..........';

  test('arrows follow a centred last row, and stop at the edges', () => {
    expect([4, 5, 6, 7].map((from) => after('ArrowDown', from, TEN))).toEqual([8, 8, 9, 9]);
    expect([8, 9].map((from) => after('ArrowUp', from, TEN))).toEqual([5, 6]);
    expect(['ArrowDown', 'ArrowRight', 'Home'].map((key) => after(key, 9, TEN))).toEqual([9, 9, 8]);
    expect(['ArrowUp', 'ArrowLeft', 'End'].map((key) => after(key, 0, TEN))).toEqual([0, 0, 3]);
  });

  test('left and right swap on a mirrored board', () => {
    expect(['ArrowLeft', 'ArrowRight'].map((key) => after(key, 1, TEN, {}, true))).toEqual([2, 0]);
  });

  test('N wraps around to the next face-down card, in any script, but not with Ctrl', () => {
    expect(after('n', 1, '.umm.m')).toBe(4);
    expect(after('n', 4, '.umm.m')).toBe(0);
    expect(after('N', 0, '..mm.m', { shiftKey: true })).toBe(4);
    expect(after('т', 1, '.umm.m', { code: 'KeyN' })).toBe(4);
    expect(after('n', 2, 'mmmm')).toBe(2);
    expect(after('n', 1, '....', { ctrlKey: true })).toBeUndefined();
  });

  test('L counts the remaining pairs and names their places', () => {
    const t = bindTexts(createTranslator('en'), boardTexts);
    expect(describeRemainingCards(createCards('..u.mmmmm.m.mmm.m.'), 4, t, 'en')).toBe(
      '4 pairs left. Row 1: all cards. Row 3: columns 2 and 4. Row 4: column 4. Row 5: column 2.',
    );
  });
});

describe('text on a card', () => {
  test.each([
    'Kran-ken-haus',
    'pho-to-syn-the-sis',
    'Schmet-ter-ling',
    'Ta-schen-lampe',
    'bi-blio-teca',
    'учи-тель-ница',
    'a short word',
    'xxxxxxx-xxxxxxx-xxx',
    '12345678901234',
    'المستشفيات',
    '光合作用是植物的功能',
  ])('may break as %s', (broken) => {
    expect(hyphenate(broken.replaceAll('-', '')).replaceAll('\u00ad', '-')).toBe(broken);
  });

  test('keeps its author’s breaks, and each accent with its letter', () => {
    expect(hyphenate('Haus\u00adaufgabenheft')).toBe('Haus\u00adaufgabenheft');
    expect(hyphenate('télévision'.normalize('NFD')).normalize()).toBe(
      'té\u00adlé\u00advi\u00adsion',
    );
  });

  test('an emoji counts as one character, and a formula does not wrap', () => {
    expect(['👨‍👩‍👧', '👍🏽', '❤️', 'e\u0301'].map(countCharacters)).toEqual([1, 1, 1, 1]);
    expect(['12 × 12', '3 x 4', '🍎🍎🍎\n🍎', 'ice cream'].map(hasFixedLines)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('a library picture without its drawing is its emoji', () => {
    expect(getFaceText({ kind: 'emoji', name: 'heart', icon: '2764' })).toBe('❤️');
    expect(getFaceText({ kind: 'emoji', name: 'cook', icon: '1f9d1-200d-1f373' })).toBe('🧑‍🍳');
    expect(getFaceText({ kind: 'sound', name: 'bark', sound: 'data:' })).toBeUndefined();
  });

  test('only what is too long for its card needs the loupe', () => {
    const faces = ['cat', 'Krankenhaus', 'the way a plant makes its food from light and air'].map(
      (name) => ({ kind: 'text', name }),
    );
    expect(listUnreadableFaces(faces, { columns: 4, rows: 4 }, 350, 370)).toEqual([faces[2]]);
    expect(listUnreadableFaces(faces, { columns: 4, rows: 4 }, 1200, 900)).toEqual([]);
  });
});

describe('a game in progress', () => {
  const t = bindTexts(createTranslator('en'), boardTexts);
  const deck = createDeckFromFaces('animals', [{ name: 'fox' }, { name: 'owl' }]);
  const listMarks = (game) => createCardViews(game.snapshot, deck, t).map(({ mark }) => mark);

  test('a hint stays marked until the next move ends, but not during a pause', () => {
    const game = startGame(createOrderedDeal(2));
    game.send('HINT');
    game.wait(5000);
    expect(listMarks(game)).toEqual(['hint', 'hint', undefined, undefined]);
    game.send('PAUSE');
    expect(listMarks(game)).not.toContain('hint');
    game.send('RESUME');
    game.move(2);
    expect(listMarks(game)).not.toContain('hint');
  });

  test('a screen reader gets the names of the last pair', () => {
    const game = startGame(createOrderedDeal(2));
    game.move(0);
    game.move(2);
    const { text, detail } = getStatus(game.snapshot, deck, t);
    expect(text + detail).toBe('All pairs found! owl and owl');
  });
});
