import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { compileCatalog, listLanguageTags } from '$lib/server/messages.js';
import { learnTexts } from '$messages/learn';
import { listPairsToPrint } from '$lib/features/classroom/print/paperLayout';
import { BUILT_IN_DECKS } from '$lib/decks/builtIn';
import { buildDeckWords, keepDistinctNames } from '$lib/server/cardNames';
import { contentSchema } from '$lib/decks/schema';
import { getCountingCoordinates, formatCountingAsText } from '$lib/decks/ready/countingLayout';
import { readReadyDeckLink, getReadyDeckId, parseReadyDeckId } from '$lib/decks/ready/ids';
import { listWordLanguages, READY_DECKS } from '$lib/decks/ready/definitions';
import {
  createLetterPairs,
  toDeckContent,
  createReadyDeck,
  createWordPairs,
} from '$lib/decks/ready/pairs';
import { getCapacity, dealCards, getPair, getSide } from '$lib/game/deal';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { learnChoicesFormat } from '$lib/features/learn/learnChoices';
import { getSavedChoice } from '$lib/features/learn/choices';
import { fixture, memoryStore } from '../../support/storage';

const NUMBER_DECKS = Object.keys(READY_DECKS).filter(
  (deck) => !READY_DECKS[deck].allowedValues.words,
);

const plainText = (key, values) => `${Object.values(values).join('-')} ${key}`;
const createPairs = (ready, t = plainText) => READY_DECKS[ready.deck].createPairs(ready, { t });
const createPairsById = (id, t) => createPairs(parseReadyDeckId(id), t);
const listNames = (pairs, side) => pairs.map((pair) => pair[side].name);
const sha = (lists) => createHash('sha1').update(lists.join('\n')).digest('hex');

/** Returns a choice for every range or step, with this times table. */
function listChoices(deck, table) {
  const [name, values] = Object.entries(READY_DECKS[deck].allowedValues)[0];
  return values.map((value) => ({ deck, [name]: value, table }));
}

const EVERY_CHOICE = NUMBER_DECKS.flatMap((deck) =>
  [undefined, ...(READY_DECKS[deck].allowedValues.table ?? [])].flatMap((table) =>
    listChoices(deck, table),
  ),
);

function dealFaces(pairs, count, seed) {
  const cards = dealCards(createReadyDeck('id', pairs).candidates, count, seed);
  return cards.map((card) => pairs[getPair(card)][getSide(card)]);
}

/** Returns the number that a card stands for. */
function getValue(face) {
  if (face.kind === 'counting') return face.count;
  if (face.kind === 'clock') return (face.hour % 12) * 60 + face.minute;
  if (face.kind === 'fraction') return face.coloured / face.parts;
  const [, left, sign, right] = /^(\d+) ?(\D?) ?(\d*)$/.exec(face.name);
  const [a, b] = [Number(left), Number(right)];
  const results = { '+': a + b, '−': a - b, '×': a * b, '÷': a / b, '/': a / b };
  return { ...results, ':': (a % 12) * 60 + b, '': a }[sign];
}

const isPair = ({ deck, range }, a, b) =>
  deck === 'bonds' ? getValue(a) + getValue(b) === range : getValue(a) === getValue(b);

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** A seed picks by index, so a released alphabet must not change. */
const ALPHABETS = {
  ...Object.fromEntries(['en', 'fr', 'it', 'pt', 'ar', 'zh', 'ja'].map((tag) => [tag, LATIN])),
  de: `${LATIN}äöüß`,
  es: 'abcdefghijklmnñopqrstuvwxyz',
  pl: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
  tr: 'abcçdefgğhıijklmnoöprsştuüvyz',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};

test.each(listLanguageTags())('the alphabet of %s has two cases and fills 4×4', (tag) => {
  const pairs = createLetterPairs(compileCatalog(tag).learn.alphabet, tag);
  expect(new Set([...listNames(pairs, 0), ...listNames(pairs, 1)]).size).toBe(pairs.length * 2);
  expect(pairs.length).toBeGreaterThan(8);
});

test.each(listLanguageTags().filter((tag) => ALPHABETS[tag]))(
  'the alphabet of %s is pinned',
  (tag) => {
    expect(compileCatalog(tag).learn.alphabet).toBe(ALPHABETS[tag]);
  },
);

test('letters have their language’s capitals, and the Latin fallback is spoken in English', () => {
  expect(listNames(createLetterPairs('ıi', 'tr'), 0)).toEqual(['I', 'İ']);
  expect(listNames(createLetterPairs('i a\u0308 ß', 'de'), 0)).toEqual(['I', 'Ä', 'ẞ']);
  const spoken = ['fr', 'uk', 'ar', 'ja'].map(
    (tag) => createLetterPairs(ALPHABETS[tag], tag)[0][0],
  );
  expect(spoken.map(({ language }) => language)).toEqual(['fr', 'uk', 'en', 'en']);
});

test('no board holds both a capital I and a small l, but the printed alphabet is whole', () => {
  const deck = createReadyDeck('id', createLetterPairs('ijkl', 'en'));
  expect(getCapacity(deck.candidates)).toBe(3);
  expect(listNames(listPairsToPrint(deck), 1)).toEqual([...'ijkl']);
});

test('every question has the right answer and listed once, and every deck can be dealt and copied', () => {
  for (const ready of EVERY_CHOICE) {
    const pairs = createPairs(ready);
    expect(pairs.filter((pair) => !isPair(ready, ...pair))).toEqual([]);
    expect(new Set(listNames(pairs, 0)).size).toBe(pairs.length);
    expect(new Set(pairs.map(([, answer]) => getValue(answer))).size).toBeGreaterThan(1);
    expect(v.is(contentSchema, toDeckContent('Copy', pairs))).toBe(true);
    expect(parseReadyDeckId(getReadyDeckId(ready))).toEqual(ready);
  }
});

test.each(NUMBER_DECKS)('on a board or on paper, a card of %s fits one other only', (deck) => {
  const choices = fc.constantFrom(...EVERY_CHOICE.filter((ready) => ready.deck === deck));
  const holds = fc.property(choices, fc.string(), (ready, seed) => {
    const made = createReadyDeck('id', createPairs(ready));
    const board = dealFaces(made.pairs, Math.min(32, getCapacity(made.candidates)), seed);
    for (const cards of [board, listPairsToPrint(made).flat().slice(0, 64)]) {
      const partners = (card) => cards.filter((it) => it !== card && isPair(ready, card, it));
      expect(cards.filter((card) => partners(card).length !== 1)).toEqual([]);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 25 });
});

test.each([
  ['counting:10', 10, '10 stars'],
  ['bonds:10', 6, '5'],
  ['sums:10', 9, '9 + 1'],
  ['minus:10', 9, '10 − 1'],
  ['times:10', 37, '10 × 10'],
  ['times:12_7', 12, '12 × 7'],
  ['divide:10_7', 10, '70 ÷ 7'],
  ['clock:15', 48, '12-1-9 handsBetween'],
  ['fractions:4', 5, '3-1 circle'],
])('%s fills %i pairs, and ends with %s', (id, capacity, last) => {
  expect(getCapacity(createReadyDeck(id, createPairsById(id)).candidates)).toBe(capacity);
  expect(createPairsById(id).at(-1)[0].name).toBe(last);
});

test.each(listLanguageTags())('in %s, each drawing has its own name, without the answer', (tag) => {
  const t = bindTexts(createTranslator(tag, compileCatalog(tag)), learnTexts);
  const pairs = [...createPairsById('clock:5', t), ...createPairsById('fractions:12', t)];
  expect(new Set(listNames(pairs, 0)).size).toBe(pairs.length);
  expect(pairs.filter(([drawn, answer]) => drawn.name.includes(answer.name))).toEqual([]);
});

test('a copy of the counting deck shows the same counts as rows of emoji', () => {
  const { pairs } = toDeckContent('Counting', createPairsById('counting:20'));
  for (const [things, numeral] of pairs) {
    expect([...things.replaceAll('\n', '')]).toHaveLength(Number(numeral));
  }
  expect(formatCountingAsText('2b50', 11)).toBe('⭐⭐⭐\n⭐⭐⭐\n⭐⭐⭐\n⭐⭐');
});

test('a copy of pictures and words holds library ids and both languages, and no gap', () => {
  const fox = { name: 'fox', icon: '1f98a', drawing: '<svg/>', language: 'en' };
  expect(toDeckContent('Animals', createWordPairs([{}, fox], [null, 'zorro'], 'es'))).toEqual({
    name: 'Animals',
    languages: ['en', 'es'],
    pairs: [[{ icon: '1f98a', name: 'fox' }, 'zorro']],
  });
});

test('Punjabi in Arabic script borrows no names in Gurmukhi', () => {
  expect(Object.values(buildDeckWords('pa-Arab')).join()).not.toMatch(/\p{Script=Gurmukhi}/u);
});

test('words are available in each language in which CLDR names most of the deck', () => {
  // These repeat the words of another available language: Hindi, Danish, Norwegian, Serbian.
  const borrowing = ['hi-Latn', 'kl', 'nn', 'sr-Cyrl'];
  const named = readdirSync('node_modules/cldr-annotations-full/annotations')
    .filter((tag) => !new Intl.Locale(tag).region && !borrowing.includes(tag))
    .map((tag) => [tag, buildDeckWords(tag)]);
  for (const [deck, size] of Object.entries(BUILT_IN_DECKS)) {
    const enough = named.filter(([, words]) => words[deck].filter(Boolean).length > size / 2);
    expect(listWordLanguages(deck).toSorted()).toEqual(enough.map(([tag]) => tag).sort());
  }
});

test('a name that is missing or shared is left out', () => {
  expect(keepDistinctNames(['Bank', 'Ufer', undefined, 'bank'])).toEqual([
    null,
    'Ufer',
    null,
    null,
  ]);
});

test('seeds deal the same cards as in earlier releases', () => {
  const line = (id, pairs) => {
    const count = Math.min(8, getCapacity(createReadyDeck(id, pairs).candidates));
    const names = dealFaces(pairs, count, 'abc').map(({ name }) => name);
    return `${id} 4x4 abc: ${names.join(', ')}`;
  };
  const hashChoices = (choices) => sha(choices.map((ready) => listNames(createPairs(ready), 0)));
  const lines = NUMBER_DECKS.flatMap((deck) => {
    const usual = getReadyDeckId(readReadyDeckLink({ deck }, 'en').ready);
    return [
      `${deck}, all ranges: ${hashChoices(listChoices(deck))}`,
      line(usual, createPairsById(usual)),
    ];
  });
  const gaps = listWordLanguages('animals')
    .toSorted()
    // Earlier releases filled the gaps of pa-Arab with the names of pa, which was wrong.
    .map((tag) =>
      [tag, tag === 'pa-Arab' ? 'pa' : tag].map((each) =>
        Object.values(buildDeckWords(each)).flat(),
      ),
    )
    .map(([words, fallback]) => words.map((word, index) => Boolean(word ?? fallback[index])));
  lines.push(
    `single tables: ${hashChoices(EVERY_CHOICE.filter(({ table }) => table))}`,
    line('letters:en', createLetterPairs(LATIN, 'en')),
    `pictures without a word: ${sha(gaps)}`,
  );
  expect(lines).toEqual(fixture('ready-seeds.txt').trim().split('\n'));
});

test.each([
  [{ deck: 'sums' }, 'sums:10'],
  [{ deck: 'sums', range: '020', words: 'es', table: '7' }, 'sums:20'],
  [{ deck: 'sums', range: '1e2' }, 'sums:10', 'unknownRange'],
  [{ deck: 'counting', range: '1' }, 'counting:10', 'unknownRange'],
  [{ deck: 'times', range: '21' }, 'times:10', 'unknownRange'],
  [{ deck: 'times', range: '2.5' }, 'times:10', 'unknownRange'],
  [{ deck: 'times', table: '7' }, 'times:10_7'],
  [{ deck: 'divide', table: '7', range: '12' }, 'divide:12_7'],
  [{ deck: 'divide', table: '0' }, 'divide:10', 'unknownOption'],
  [{ deck: 'clock', step: '15' }, 'clock:15'],
  [{ deck: 'clock', step: '7' }, 'clock:60', 'unknownOption'],
  [{ deck: 'letters' }, 'letters:de'],
  [{ deck: 'letters', words: 'es' }, 'letters:es'],
  [{ deck: 'letters', words: 'so' }, 'letters:de', 'unknownWords'],
  [{ deck: 'food', words: 'ES-419' }, 'food:es'],
  [{ deck: 'food', words: 'sr-latn' }, 'food:sr-Latn'],
  [{ deck: 'food', words: 'xx' }, 'food:de', 'unknownWords'],
])('the link %j opens %s', (link, id, error) => {
  const { ready, errors } = readReadyDeckLink(link, 'de');
  expect([getReadyDeckId(ready), errors[0]?.key]).toEqual([id, error]);
  expect(parseReadyDeckId(id)).toEqual(ready);
});

test('an id that names no deck is refused', () => {
  const ids = [
    'sums',
    'sums:999',
    'sums:es',
    'sums:10_7',
    'letters:10',
    'food:../x',
    'toString:en',
  ];
  expect(ids.filter(parseReadyDeckId)).toEqual([]);
});

test.each([
  ['learn-v1.json', ['food:es', 'counting:5', 'sums:20', 'times:12', 'clock:60', 'letters:de']],
  ['learn-v2.json', ['food:so', 'times:10_7', 'clock:15']],
])('the Learn page reads the choices of %s', (file, ids) => {
  const { local, errors } = memoryStore({ 'memory-match:learn': fixture(file) });
  const { chosen } = local.read(learnChoicesFormat);
  expect(ids.map((id) => getReadyDeckId(getSavedChoice(id.split(':')[0], chosen, 'de')))).toEqual(
    ids,
  );
  expect(errors).toEqual([]);
});

test('a counting card has the right number of pictures, in narrow rows and without overlap', () => {
  for (let count = 1; count <= 20; count++) {
    const places = getCountingCoordinates(count);
    const covers = ([x, y], at) =>
      places.some(([u, v], other) => other !== at && Math.abs(x - u) < 1 && Math.abs(y - v) < 1);
    expect([places.length, places.filter(covers)]).toEqual([count, []]);
    expect(Math.max(...places.map(([x]) => x))).toBeLessThan(count <= 12 ? 3 : 4);
  }
});
