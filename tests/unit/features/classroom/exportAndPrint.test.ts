import { expect, test } from 'vitest';
import {
  selectFontRules,
  computeEdition,
  writeWebPage,
} from '$lib/features/classroom/export/webPage';
import { fromPageDeck, toPageDeck } from '$lib/features/classroom/export/pageDeck';
import {
  CARD_SIZES,
  listPairsToPrint,
  PAPERS,
  needsUnderline,
  splitIntoSheets,
  getDefaultPaper,
} from '$lib/features/classroom/print/paperLayout';
import { getDeckCapacity } from '$lib/decks/deck';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { createClockPairs, createFractionPairs, createReadyDeck } from '$lib/decks/ready/pairs';
import { dealCards } from '$lib/game/deal';

const PHOTO = 'data:image/png;base64,AAAA';
const deck = createPlayableDeck(
  {
    id: 'own-1',
    languages: ['en', 'de'],
    twoBacks: true,
    pairs: [
      ['bank', 'Ufer'],
      ['shore', 'Ufer'],
      [{ picture: PHOTO, name: '' }],
      [{ sound: 'data:audio/wav;base64,BBBB', name: 'woof' }, '</script><b>'],
    ],
  },
  (number) => `Picture ${number}`,
);
const game = {
  name: '</title><b>',
  deck: toPageDeck(deck),
  size: 'whole',
  players: 1,
  options: {},
};

test('a page holds each photo once, and its deck deals as the original does', () => {
  const text = JSON.stringify(game.deck);
  expect(text.split(PHOTO)).toHaveLength(2);
  const copy = fromPageDeck(JSON.parse(text));
  expect(copy).toMatchObject({ id: 'own-1', twoBacks: true });
  expect(getDeckCapacity(copy)).toEqual({ capacity: 3, isOwn: true });
  expect(copy.pairs).toEqual(deck.pairs);
  for (const seed of 'abcdefgh') {
    expect(dealCards(copy.candidates, 3, seed)).toEqual(dealCards(deck.candidates, 3, seed));
  }
  const changes = [{}, { size: '2x2' }, { players: 2 }, { options: { look: 'open' } }];
  expect(new Set(changes.map((change) => computeEdition({ ...game, ...change }))).size).toBe(4);
});

test('a page keeps names as text, and takes only the texts and fonts that it needs', () => {
  const fonts = [
    { family: 'A', rule: 'LATIN', letters: '[a-z]' },
    { family: 'A', rule: 'GREEK', letters: '[α-ω]' },
  ];
  const language = {
    tag: 'de',
    dir: 'ltr',
    families: ['A'],
    noScriptText: 'Öffne <b>',
    catalog: { board: { a: 'Zug' }, menu: { b: 'Menü' } },
  };
  const template = { script: '', scriptHash: 'x', style: '', fonts, sections: ['board'] };
  const html = writeWebPage(template, game, language);
  expect(html).not.toContain('<b>');
  expect(html).toContain('Öffne &lt;b&gt;</p>');
  const data = JSON.parse(/id="game">(.*?)<\/script>/.exec(html)[1]);
  expect(data).toMatchObject({ name: '</title><b>' });
  expect(data.catalog).toEqual({ board: { a: 'Zug' } });
  expect([html.includes('LATIN'), html.includes('GREEK')]).toEqual([true, false]);
});

test('a second font family is included only for a letter that the first lacks', () => {
  const fonts = [
    { family: 'A', rule: 'a', letters: '[a-zü]' },
    { family: 'B', rule: 'b', letters: '[a-zü]' },
    { family: 'B', rule: 'c', letters: '[ł]' },
  ];
  expect(selectFontRules('grün 猫', ['A', 'serif', 'B'], fonts)).toBe('a');
  expect(selectFontRules('łza', ['A', 'B'], fonts)).toBe('abc');
  expect(selectFontRules('łza', ['B', 'B'], fonts)).toBe('bc');
});

test('a sound is printed as its name', () => {
  const printed = listPairsToPrint(deck);
  expect(printed).toHaveLength(4);
  expect(printed[3][0]).toEqual({ kind: 'text', name: 'woof', language: 'en' });
});

const listPrintedAnswers = (pairs) =>
  listPairsToPrint(createReadyDeck('d', pairs)).map(([, answer]) => answer.name);

test('of equal fractions, the simplest is printed', () => {
  expect(listPrintedAnswers(createFractionPairs(6, String)).join(' ')).toBe(
    '1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6',
  );
});

test('the first twelve printed clocks show every hour and every minute', () => {
  const times = listPrintedAnswers(createClockPairs(5, String));
  const countDistinct = (part) => new Set(times.slice(0, 12).map((t) => t.split(':')[part])).size;
  expect([new Set(times).size, countDistinct(0), countDistinct(1)]).toEqual([144, 12, 12]);
});

test('each grid fits each paper, also 7% large, and a long deck takes more sheets', () => {
  for (const { side, columns, rows } of Object.values(CARD_SIZES)) {
    for (const { width, height } of Object.values(PAPERS)) {
      expect(Math.min(width - 1.07 * side * columns, height - 1.07 * side * rows)).toBeGreaterThan(
        25,
      );
    }
  }
  const counts = (size, backs = 'none') =>
    splitIntoSheets(Array(13).fill(deck.pairs[0]), size, backs).map((s) => s.length);
  expect([counts('large'), counts('small'), counts('small', 'folded')]).toEqual([
    [12, 12, 2],
    [24, 2],
    [12, 12, 2],
  ]);
  expect(['en-US', 'fr-CA', 'en-GB', 'ca'].map(getDefaultPaper)).toEqual([
    'letter',
    'letter',
    'a4',
    'a4',
  ]);
});

test('a card is underlined if it reads as another when upside down', () => {
  const turning = ['6', '9', '68', '19', '6 × 6', 'b', 'u'];
  const names = [...turning, '8', '26', '6 + 3', 'a', 'bud'];
  expect(names.filter((name) => needsUnderline({ kind: 'text', name }))).toEqual(turning);
  expect(needsUnderline({ kind: 'counting', name: '6' })).toBe(false);
});
