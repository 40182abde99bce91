import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { listLanguageTags } from '$lib/server/messages.js';
import { createDeckFromFaces } from '$lib/decks/deck';
import { buildChunk, LIBRARY, buildVocabulary } from '$lib/server/library';
import { listCardNames, readCardSection } from '$lib/server/cardNames';
import { ICON_IDS, DECK_ICONS, EXCLUDED_ICONS } from '$lib/server/icons';
import { getChunkNumber, CHUNK_COUNT, addDrawings } from '$lib/decks/library';
import { createPictureSearch } from '$lib/features/editor/pictures/search';
import { suggestPictures, addPictureToPair } from '$lib/features/editor/pictures/suggest';
import { pairSchema } from '$lib/decks/schema';

const ICONS = new Map(LIBRARY.map(({ id, icon }) => [id, icon]));
const WORDS = Object.fromEntries(
  ['en', 'de', 'tr', 'ja', 'ar'].map((tag) => [tag, buildVocabulary(tag)]),
);

describe('the library', () => {
  test('an id shows the same picture, from the same file, in every release', async () => {
    const lines = LIBRARY.map(({ id, icon }) => `${id} ${getChunkNumber(id)} ${icon}\n`).sort();
    await expect(lines.join('')).toMatchFileSnapshot('../../../../fixtures/pictures.txt');
  });

  test('its files hold each picture, as inert markup, under an id that a deck can store', () => {
    const pictures = Array.from({ length: CHUNK_COUNT }, (_, chunk) =>
      Object.entries(buildChunk(chunk)),
    ).flat();
    expect(pictures.map(([id]) => id).sort()).toEqual([...ICONS.keys()].sort());
    expect(pictures.filter(([icon]) => !v.is(pairSchema, [{ icon, name: '' }]))).toEqual([]);
    const markup = pictures.map(([, body]) => body).join();
    expect(markup.match(/<(script|style|image|foreignObject|a)\b| on\w+=|href="[^#]/)).toBeNull();
    // The SVGs are inlined in one page, so their element ids must be unique.
    const ids = markup.match(/ id="[^"]*"/g);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('leaves out what is not for children', () => {
    expect(EXCLUDED_ICONS.filter((icon) => !ICON_IDS.has(icon))).toEqual([]);
    expect(['1f595', '1f52b', '1f6ac', '1f37a'].filter((id) => ICONS.has(id))).toEqual([]);
  });

  test('draws a deck from the files that it needs, and leaves an unknown id undrawn', async () => {
    const asked = [];
    const fetchJson = async (path) => buildChunk(Number(/\d+/.exec(asked[asked.push(path) - 1])));
    const deck = createDeckFromFaces('own-a', [
      { kind: 'emoji', name: 'fox', icon: '1f98a' },
      { kind: 'emoji', name: 'butterfly', icon: '1f98b-fe0f' },
      { kind: 'emoji', name: 'rude', icon: '1f595' },
      { kind: 'text', name: 'word' },
    ]);
    const { pairs } = await addDrawings(deck, fetchJson);
    expect(pairs.map(([, { drawing }]) => drawing?.slice(0, 4))).toEqual([
      '<svg',
      '<svg',
      undefined,
      undefined,
    ]);
    expect(asked).toEqual(['pictures/98.json', 'pictures/101.json']);
    await expect(addDrawings(deck, () => Promise.reject(new Error('down')))).rejects.toThrow(
      'down',
    );
  });
});

test.each(listLanguageTags())(
  '%s renames only existing pictures, and gives no two cards the same name',
  (tag) => {
    const { _synonyms = '', ...overrides } = readCardSection(tag);
    const icons = [...Object.keys(overrides), ...(_synonyms.match(/(?<==)\S+/g) ?? [])];
    const known = new Set([...ICONS.values(), '_articles', '_plurals']);
    expect(icons.filter((icon) => !known.has(icon))).toEqual([]);
    for (const deck of Object.keys(DECK_ICONS)) {
      expect(listCardNames(deck, tag).filter((name, at, all) => all.indexOf(name) !== at)).toEqual(
        [],
      );
    }
  },
);

test('a regional language builds on its parent, and one that CLDR lacks stays English', () => {
  expect(['es-MX', 'tlh'].map((tag) => listCardNames('food', tag)[1])).toEqual(['limón', 'lemon']);
});

describe('the search', () => {
  const search = createPictureSearch(Object.values(WORDS));

  test.each([
    ['Fox', 'fox'],
    ['eleph', 'elephant'],
    ['the strawberries', 'strawberry'],
    ['schildkrote', 'turtle'],
    ['engine fire', 'fire-engine'],
    ['KAPLUMBAĞA', 'turtle'],
    ['ぺんぎん', 'penguin'],
    ['زَرَافَة', 'giraffe'],
    ['☀️', 'sun'],
    ['xyzzy', undefined],
  ])('for %s finds first: %s', (query, icon) => {
    expect(ICONS.get(search(query)[0]?.id)).toBe(icon);
  });

  test('finds by keyword, and each picture once', () => {
    const icons = search('pet').map(({ id }) => ICONS.get(id));
    expect(icons.filter((icon) => icon === 'hamster')).toEqual(['hamster']);
  });
});

describe('adding pictures', () => {
  function suggest(pairs, tags = ['', ''], page = 'en') {
    const vocabularies = tags.map((tag) => ({
      vocabulary: WORDS[tag] ?? WORDS[page],
      language: WORDS[tag] ? 'chosen' : tag ? 'fallback' : 'assumed',
    }));
    return suggestPictures(pairs, vocabularies, page);
  }

  /** "side:icon" for a sure picture, "?" for guesses and "" for nothing. */
  const outcome = (list, ...rest) =>
    suggest(
      list.split(';').map((line) => line.split('=')),
      ...rest,
    )
      .map(({ sure, side, guesses }) =>
        sure ? `${side}:${ICONS.get(sure.id)}` : guesses.length ? '?' : '',
      )
      .join(';');

  test.each([
    ['en', 'Dog', '0:dog-face'],
    ['en', 'an APPLE.', '0:red-apple'],
    ['en', 'foxes', '0:fox'],
    ['en', 'mice', '0:mouse-face'],
    ['en', 'hot-dog', '0:hot-dog'],
    ['en', 'bunny', '0:rabbit-face'],
    ['en', 'tulip', '0:tulip'],
    ['en', 'table', '?'],
    ['en', 'under', '?'],
    ['en', 'glass', '?'],
    ['en', 'sea lion', '?'],
    ['en', '7', ''],
    ['en', 'constructor', ''],
    ['de', 'die Katze (f.)', '0:cat-face'],
    ['de', 'Hund, der', '0:dog-face'],
    ['de', 'Bäume', '0:deciduous-tree'],
    ['de', 'Ba\u0308r', '0:bear'],
    ['de', 'Bar', '?'],
    ['de', 'Reise', '?'],
    ['tr', 'İNEK', expect.stringMatching(/^0:cow/)],
  ])('in %s, %s gives %s', (tag, word, wanted) => {
    expect(outcome(word, [tag, ''])).toEqual(wanted);
  });

  test.each([
    ['the word to learn stays', 'Fuchs=fox;Löwe=lion', ['', ''], 'en', '1:fox;1:lion'],
    ['also where both are known', 'fox=Fuchs;qqq=Löwe', ['en', 'de'], 'de', '1:fox;1:lion'],
    ['a false friend', 'Fuchs=fox;Löwe=lion;Gift=qqq', ['', ''], 'en', '1:fox;1:lion;?'],
    ['a language not offered', 'hut;kat', ['nl', ''], 'en', '?;'],
    ['a list in another language', 'Hut;Hund;Katze;Maus;Pferd;Kuh', ['', ''], 'en', '?;;;;;'],
    ['a translation that disagrees', 'bat=Schläger', ['en', 'de'], 'en', '?'],
    ['one picture for two words', 'rabbit;bunny', ['', ''], 'en', '0:rabbit-face;?'],
  ])('%s', (_, list, tags, page, wanted) => {
    expect(outcome(list, tags, page)).toBe(wanted);
  });

  test('keeps each word and sound, and leaves pairs with a picture alone', () => {
    const sound = 'data:audio/wav;base64,AAAA';
    const pairs = [
      ['fox'],
      [{ name: 'lion', sound, isWritten: true }, 'Löwe'],
      [{ name: 'frog', sound }],
      [{ name: 'owl', icon: '1f989' }, 'owl'],
      [
        { name: 'duck', sound },
        { name: 'duck', sound },
      ],
    ];
    expect(suggest(pairs).map((each) => addPictureToPair(each, each.sure.id))).toEqual([
      ['fox', { icon: '1f98a', name: 'fox' }],
      [{ icon: '1f981', name: 'lion', sound }, 'Löwe'],
      [
        { name: 'frog', sound },
        { icon: '1f438', name: 'frog' },
      ],
    ]);
  });
});
