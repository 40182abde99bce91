import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeDeckFile, readDeckFile } from '$lib/decks/deckFile';
import {
  createPlayableDeck,
  findClashes,
  getContentCapacity,
  hasEqualAnswers,
} from '$lib/decks/ownDeck';
import { listDecksToAdd, createSharedDeck } from '$lib/decks/received';
import { packDeck, unpackDeck } from '$lib/decks/deckLink';
import { createDeckId, getDeckKind } from '$lib/decks/kind';
import { fixture } from '../../support/storage';

const words = {
  name: 'Tiere',
  languages: ['en', 'de'],
  pairs: [['bear', 'Bär'], ['cat', '猫'], ['alone']],
};
const file = JSON.parse(fixture('deck-v1.json'));

const side = fc
  .string({ unit: 'binary', minLength: 1, maxLength: 30 })
  .filter((text) => /\S/.test(text));
const anyDeck = fc
  .record({
    name: side,
    languages: fc.constantFrom(['', ''], ['de', 'pt-BR']),
    pairs: fc.array(fc.array(side, { minLength: 1, maxLength: 2 }), { minLength: 2 }),
  })
  .filter(({ pairs }) => getContentCapacity({ pairs }).capacity >= 2);

test('the kind of a deck follows from its id', () => {
  const ids = [
    'animals',
    'sums:20',
    createDeckId('own'),
    createSharedDeck(words).id,
    'sums',
    'toString',
  ];
  expect(ids.map(getDeckKind)).toEqual(['builtIn', 'ready', 'own', 'shared', 'unknown', 'unknown']);
});

test('pairs that share a side are found, whatever its spacing or place', () => {
  const pairs = [
    ['2+2', '4'],
    [' see', 'voir'],
    ['4', '1+3'],
    ['see', 'sehen'],
    ['x', 'x'],
  ];
  expect(findClashes({ pairs })).toEqual([2, 3, 0, 1, undefined]);
  expect(getContentCapacity({ pairs }).capacity).toBe(3);
});

test('sides that differ in case are different answers', () => {
  const pairs = [
    ['Co', 'cobalt'],
    ['CO', 'carbon monoxide'],
    [{ name: 'Sie', sound: 'data:audio/wav;base64,AAAA', isWritten: true }, 'you'],
    ['sie', 'she'],
  ];
  expect(hasEqualAnswers(pairs)).toBe(false);
  expect(getContentCapacity({ pairs }).capacity).toBe(4);
  const deck = createPlayableDeck({ languages: [], pairs, equalAnswers: true }, String);
  expect(deck.candidates.filter(({ copyOf }) => copyOf !== undefined)).toEqual([]);
});

test('a deck that arrives twice is added once, and never replaces an edited one', () => {
  const deck = createSharedDeck(words);
  expect(listDecksToAdd([deck], [deck])).toEqual([]);
  const edited = { ...deck, name: 'Edited' };
  const [copy] = listDecksToAdd([deck], [edited]);
  expect(copy).toEqual({ ...deck, id: expect.not.stringMatching(deck.id) });
  expect(listDecksToAdd([deck], [edited, copy])).toEqual([]);
});

describe('a deck file', () => {
  test('of version 1 opens whole', () => {
    const { name, languages, pairs } = file;
    expect(readDeckFile(file)).toEqual({ content: { name, languages, pairs } });
  });

  test.each([1, 2, 3])('of version %i is written again whole, at the latest version', (version) => {
    const data = JSON.parse(fixture(`deck-v${version}.json`));
    expect(JSON.parse(writeDeckFile(readDeckFile(data).content))).toEqual({ ...data, version: 3 });
  });

  test('survives the round trip', () => {
    const property = fc.property(anyDeck, (content) => {
      expect(readDeckFile(JSON.parse(writeDeckFile(content)))).toEqual({ content });
    });
    fc.assert(property, { seed: 2 });
  });

  test.each([
    [{ format: 'other' }, 'notADeck'],
    [{ version: 4 }, 'newerDeck'],
    [{ name: 7 }, 'damagedDeck'],
    [{ name: 'x'.repeat(61) }, 'longDeckName'],
    [{ instruction: 'x'.repeat(121) }, 'longInstruction'],
    [{ pairs: [['a'], ['a']] }, 'tooFewPairs'],
    [{ pairs: Array(501).fill(['a']) }, 'tooManyPairs'],
    [{ pairs: [['a'], ['b'.repeat(121)]] }, 'badPair'],
  ])('is refused with a reason: %#', (change, error) => {
    expect(readDeckFile({ ...file, ...change }).error).toBe(error);
  });

  test.each(['https://example.org/a.png', '//example.org/a.png', 'data:image/svg+xml;base64,AAAA'])(
    'cannot hold the picture %s',
    (picture) => {
      expect(readDeckFile({ ...file, pairs: [['a'], [{ picture, name: '' }]] })).toEqual({
        error: 'badPair',
        number: 2,
      });
    },
  );

  test('with any JSON in a field is read without throwing', () => {
    const property = fc.property(
      fc.constantFrom(...Object.keys(file)),
      fc.jsonValue(),
      (field, value) => {
        expect(() => readDeckFile({ ...file, [field]: value })).not.toThrow();
      },
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

describe('a deck link', () => {
  const packed = fixture('deck-link-v1.txt').trim();

  test('of version 1 opens whole', async () => {
    expect(await unpackDeck(packed)).toEqual({ content: words });
  });

  test('survives the round trip', async () => {
    await fc.assert(
      fc.asyncProperty(
        anyDeck,
        async (content) =>
          void expect(await unpackDeck(await packDeck(content))).toEqual({ content }),
      ),
      { seed: 3, numRuns: 40 },
    );
  });

  test('of version 2 opens whole', async () => {
    const pairs = [
      [{ icon: '1f98a', name: 'fox' }, 'Fuchs'],
      ['cat', '猫'],
    ];
    const content = { ...words, pairs, twoBacks: true };
    expect(await unpackDeck(fixture('deck-link-v2.txt').trim())).toEqual({ content });
  });

  test('is always written at the latest version', async () => {
    expect(await packDeck(words)).toMatch(/^3\./);
  });

  test('of version 3 opens whole, and each new field changes the id', async () => {
    const { content } = readDeckFile(JSON.parse(fixture('deck-v3.json')));
    expect(await unpackDeck(fixture('deck-link-v3.txt').trim())).toEqual({ content });
    const added = [{ equalAnswers: true }, { openCards: true }, { instruction: 'Go' }];
    const decks = added.map((field) => ({ ...words, ...field }));
    expect(new Set([words, ...decks].map((deck) => createSharedDeck(deck).id)).size).toBe(4);
  });

  test('without those fields keeps the id of earlier releases', () => {
    const unset = { ...words, equalAnswers: false, openCards: false, instruction: '' };
    const ids = [unset, { ...unset, twoBacks: true }].map((deck) => createSharedDeck(deck).id);
    expect(ids).toEqual(['shared-1309uj1ob45ml', 'shared-1whabjv1ie70ba']);
  });

  test('with those fields keeps the id of earlier releases', () => {
    const deck = {
      ...words,
      twoBacks: true,
      equalAnswers: true,
      instruction: 'Go',
      openCards: true,
    };
    expect(createSharedDeck(deck).id).toBe('shared-qx5wkqo76arw');
  });

  test('holds the largest word deck', async () => {
    const word = (n) => `${n}`.padEnd(120, String.fromCharCode(0x4e00 + n));
    const pairs = Array.from({ length: 500 }, (_, n) => [word(n), word(n + 500)]);
    expect(await unpackDeck(await packDeck({ ...words, pairs }))).toEqual({
      content: { ...words, pairs },
    });
  });

  test('is incomplete wherever it is cut off', async () => {
    for (let end = 0; end < packed.length; end++) {
      expect(await unpackDeck(packed.slice(0, end))).toEqual({ error: 'linkIncomplete' });
    }
  });

  test('opens with the punctuation that a chat adds', async () => {
    expect(await unpackDeck(`${packed}).`)).toEqual({ content: words });
  });

  test('is refused if it inflates beyond the limit', async () => {
    expect(await unpackDeck(await packDeck({ ...words, name: 'x'.repeat(5_000_000) }))).toEqual({
      error: 'linkTooLarge',
    });
  });

  test('of a newer version is refused as newer', async () => {
    expect(await unpackDeck(`4${packed.slice(1)}`)).toEqual({ error: 'linkNewer' });
  });
});
