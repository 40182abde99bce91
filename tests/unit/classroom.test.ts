import { expect, test } from 'vitest';
import { isLocalHost } from '$lib/features/classroom/choices';
import { fontsFor } from '$lib/features/classroom/fonts';
import { fromPageDeck, toPageDeck } from '$lib/features/classroom/pageDeck';
import { CARD_SIZES, pairsToPrint, PAPERS } from '$lib/features/classroom/sheets';
import { needsUnderline, sheetsOf, usualPaper } from '$lib/features/classroom/sheets';
import { editionOf, webPage } from '$lib/features/classroom/webPage';
import { reachOf } from '$lib/decks/deck';
import { playableDeck } from '$lib/decks/own';
import { dealCards } from '$lib/game/deal';

const PHOTO = 'data:image/png;base64,AAAA';
const deck = playableDeck(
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
  expect(reachOf(copy)).toEqual({ capacity: 3, isOwn: true });
  expect(copy.pairs).toEqual(deck.pairs);
  for (const seed of 'abcdefgh') {
    expect(dealCards(copy.candidates, 3, seed)).toEqual(dealCards(deck.candidates, 3, seed));
  }
  const changes = [{}, { size: '2x2' }, { players: 2 }, { options: { look: 'open' } }];
  expect(new Set(changes.map((change) => editionOf({ ...game, ...change }))).size).toBe(4);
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
    advice: 'Öffne <b>',
    catalog: { board: { a: 'Zug' }, menu: { b: 'Menü' } },
  };
  const kit = { script: '', scriptHash: 'x', style: '', fonts, sections: ['board'] };
  const html = webPage(kit, game, language);
  expect(html).not.toContain('<b>');
  expect(html).toContain('Öffne &lt;b&gt;</p>');
  const data = JSON.parse(/id="game">(.*?)<\/script>/.exec(html)[1]);
  expect(data).toMatchObject({ name: '</title><b>' });
  expect(data.catalog).toEqual({ board: { a: 'Zug' } });
  expect([html.includes('LATIN'), html.includes('GREEK')]).toEqual([true, false]);
});

test('a second font family comes along only for a letter that the first lacks', () => {
  const fonts = [
    { family: 'A', rule: 'a', letters: '[a-zü]' },
    { family: 'B', rule: 'b', letters: '[a-zü]' },
    { family: 'B', rule: 'c', letters: '[ł]' },
  ];
  expect(fontsFor('grün 猫', ['A', 'serif', 'B'], fonts)).toBe('a');
  expect(fontsFor('łza', ['A', 'B'], fonts)).toBe('abc');
  expect(fontsFor('łza', ['B', 'B'], fonts)).toBe('bc');
});

test('paper shows sounds by name', () => {
  const printed = pairsToPrint(deck);
  expect(printed).toHaveLength(4);
  expect(printed[3][0]).toEqual({ kind: 'text', name: 'woof', language: 'en' });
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
    sheetsOf(Array(13).fill(deck.pairs[0]), size, backs).map((s) => s.length);
  expect([counts('large'), counts('small'), counts('small', 'folded')]).toEqual([
    [12, 12, 2],
    [24, 2],
    [12, 12, 2],
  ]);
  expect(['en-US', 'fr-CA', 'en-GB', 'ca'].map(usualPaper)).toEqual([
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
  expect(needsUnderline({ kind: 'heap', name: '6' })).toBe(false);
});

test('only addresses that lead each device to itself count as local', () => {
  const local = ['localhost', 'app.localhost', '127.0.0.1', '[::1]', '0.0.0.0'];
  const shared = ['192.168.1.20', 'localhost.example.org', '127.example.org'];
  expect([...local, ...shared].filter(isLocalHost)).toEqual(local);
});
