import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { compileCatalog, languageTags } from '$lib/server/messages.js';
import { learnTexts } from '$messages/learn';
import { pairsToPrint } from '$lib/features/classroom/sheets';
import { BUILT_IN_DECKS } from '$lib/decks/faces/builtIn';
import { deckWords, distinctNames } from '$lib/server/cardNames';
import { contentSchema } from '$lib/decks/model';
import { heapPlaces, typedHeap } from '$lib/decks/ready/heap';
import { answerTo, idOf, parseId } from '$lib/decks/ready/ids';
import { wordLanguagesOf } from '$lib/decks/ready/languages';
import { letterPairs } from '$lib/decks/ready/letters';
import { contentOfPairs, readyDeck, wordPairs } from '$lib/decks/ready/pairs';
import { READY_DECKS } from '$lib/decks/ready/table';
import { capacityOf, dealCards, pairOf, sideOf } from '$lib/game/deal';
import { textsOf, translatorOf } from '$lib/i18n/translate';
import { choicesFormat } from '$lib/features/learn/learnChoices';
import { chosenFor } from '$lib/features/learn/choices';
import { fixture, memoryStore } from '../support/storage';

const NUMBER_DECKS = Object.keys(READY_DECKS).filter((deck) => !READY_DECKS[deck].takes.words);

const plainText = (key, values) => `${Object.values(values).join('-')} ${key}`;
const pairsOf = (ready, t = plainText) => READY_DECKS[ready.deck].pairs(ready, { t });
const numbers = (id, t) => pairsOf(parseId(id), t);
const namesOf = (pairs, side) => pairs.map((pair) => pair[side].name);
const sha = (lists) => createHash('sha1').update(lists.join('\n')).digest('hex');

/** Every range or step, with this table. */
function choicesOf(deck, table) {
  const [name, values] = Object.entries(READY_DECKS[deck].takes)[0];
  return values.map((value) => ({ deck, [name]: value, table }));
}

const EVERY_CHOICE = NUMBER_DECKS.flatMap((deck) =>
  [undefined, ...(READY_DECKS[deck].takes.table ?? [])].flatMap((table) => choicesOf(deck, table)),
);

function dealt(pairs, count, seed) {
  const cards = dealCards(readyDeck('id', pairs).candidates, count, seed);
  return cards.map((card) => pairs[pairOf(card)][sideOf(card)]);
}

/** What a pupil would work out from the card alone. */
function worthOf(face) {
  if (face.kind === 'heap') return face.count;
  if (face.kind === 'clock') return (face.hour % 12) * 60 + face.minute;
  if (face.kind === 'fraction') return face.coloured / face.parts;
  const [, left, sign, right] = /^(\d+) ?(\D?) ?(\d*)$/.exec(face.name);
  const [a, b] = [Number(left), Number(right)];
  const results = { '+': a + b, '−': a - b, '×': a * b, '÷': a / b, '/': a / b };
  return { ...results, ':': (a % 12) * 60 + b, '': a }[sign];
}

const belong = ({ deck, range }, a, b) =>
  deck === 'bonds' ? worthOf(a) + worthOf(b) === range : worthOf(a) === worthOf(b);

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** A seed picks by index, so a released alphabet never changes. */
const ALPHABETS = {
  ...Object.fromEntries(['en', 'fr', 'it', 'pt', 'ar', 'zh', 'ja'].map((tag) => [tag, LATIN])),
  de: `${LATIN}äöüß`,
  es: 'abcdefghijklmnñopqrstuvwxyz',
  pl: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
  tr: 'abcçdefgğhıijklmnoöprsştuüvyz',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};

test.each(languageTags())('the alphabet of %s has two cases and fills 4×4', (tag) => {
  const pairs = letterPairs(compileCatalog(tag).learn.alphabet, tag);
  expect(new Set([...namesOf(pairs, 0), ...namesOf(pairs, 1)]).size).toBe(pairs.length * 2);
  expect(pairs.length).toBeGreaterThan(8);
});

test.each(languageTags().filter((tag) => ALPHABETS[tag]))('the alphabet of %s is pinned', (tag) => {
  expect(compileCatalog(tag).learn.alphabet).toBe(ALPHABETS[tag]);
});

test('letters have their language’s capitals, and borrowed ones are spoken in English', () => {
  expect(namesOf(letterPairs('ıi', 'tr'), 0)).toEqual(['I', 'İ']);
  expect(namesOf(letterPairs('i a\u0308 ß', 'de'), 0)).toEqual(['I', 'Ä', 'ẞ']);
  const spoken = ['fr', 'uk', 'ar', 'ja'].map((tag) => letterPairs(ALPHABETS[tag], tag)[0][0]);
  expect(spoken.map(({ language }) => language)).toEqual(['fr', 'uk', 'en', 'en']);
});

test('no board holds both a capital I and a small l, but the printed alphabet is whole', () => {
  const deck = readyDeck('id', letterPairs('ijkl', 'en'));
  expect(capacityOf(deck.candidates)).toBe(3);
  expect(namesOf(pairsToPrint(deck), 1)).toEqual([...'ijkl']);
});

test('every task is right and listed once, and every deck can be dealt and copied', () => {
  for (const ready of EVERY_CHOICE) {
    const pairs = pairsOf(ready);
    expect(pairs.filter((pair) => !belong(ready, ...pair))).toEqual([]);
    expect(new Set(namesOf(pairs, 0)).size).toBe(pairs.length);
    expect(new Set(pairs.map(([, answer]) => worthOf(answer))).size).toBeGreaterThan(1);
    expect(v.is(contentSchema, contentOfPairs('Copy', pairs))).toBe(true);
    expect(parseId(idOf(ready))).toEqual(ready);
  }
});

test.each(NUMBER_DECKS)('on a board or on paper, a card of %s fits one other only', (deck) => {
  const choices = fc.constantFrom(...EVERY_CHOICE.filter((ready) => ready.deck === deck));
  const holds = fc.property(choices, fc.string(), (ready, seed) => {
    const made = readyDeck('id', pairsOf(ready));
    const board = dealt(made.pairs, Math.min(32, capacityOf(made.candidates)), seed);
    for (const cards of [board, pairsToPrint(made).flat().slice(0, 64)]) {
      const partners = (card) => cards.filter((it) => it !== card && belong(ready, card, it));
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
  expect(capacityOf(readyDeck(id, numbers(id)).candidates)).toBe(capacity);
  expect(numbers(id).at(-1)[0].name).toBe(last);
});

test.each(languageTags())('in %s, each drawing has its own name, without the answer', (tag) => {
  const t = textsOf(translatorOf(tag, compileCatalog(tag)), learnTexts);
  const pairs = [...numbers('clock:5', t), ...numbers('fractions:12', t)];
  expect(new Set(namesOf(pairs, 0)).size).toBe(pairs.length);
  expect(pairs.filter(([drawn, answer]) => drawn.name.includes(answer.name))).toEqual([]);
});

test('a copy shows as many things, in rows', () => {
  const { pairs } = contentOfPairs('Counting', numbers('counting:20'));
  for (const [things, numeral] of pairs) {
    expect([...things.replaceAll('\n', '')]).toHaveLength(Number(numeral));
  }
  expect(typedHeap('2b50', 11)).toBe('⭐⭐⭐\n⭐⭐⭐\n⭐⭐⭐\n⭐⭐');
});

test('a copy of pictures and words holds library ids and both languages, and no gap', () => {
  const fox = { name: 'fox', icon: '1f98a', drawing: '<svg/>', language: 'en' };
  expect(contentOfPairs('Animals', wordPairs([{}, fox], [null, 'zorro'], 'es'))).toEqual({
    name: 'Animals',
    languages: ['en', 'es'],
    pairs: [[{ icon: '1f98a', name: 'fox' }, 'zorro']],
  });
});

test('words are on offer in each language in which CLDR names most of the deck', () => {
  // These hold the words of another language on offer: Hindi, Danish, Norwegian, Serbian.
  const borrowing = ['hi-Latn', 'kl', 'nn', 'sr-Cyrl'];
  const named = readdirSync('node_modules/cldr-annotations-full/annotations')
    .filter((tag) => !new Intl.Locale(tag).region && !borrowing.includes(tag))
    .map((tag) => [tag, deckWords(tag)]);
  for (const [deck, size] of Object.entries(BUILT_IN_DECKS)) {
    const enough = named.filter(([, words]) => words[deck].filter(Boolean).length > size / 2);
    expect(wordLanguagesOf(deck).toSorted()).toEqual(enough.map(([tag]) => tag).sort());
  }
});

test('a name that is missing or shared is left out', () => {
  expect(distinctNames(['Bank', 'Ufer', undefined, 'bank'])).toEqual([null, 'Ufer', null, null]);
});

test('seeds deal what they always did', () => {
  const line = (id, pairs) => {
    const count = Math.min(8, capacityOf(readyDeck(id, pairs).candidates));
    const names = dealt(pairs, count, 'abc').map(({ name }) => name);
    return `${id} 4x4 abc: ${names.join(', ')}`;
  };
  const hashOf = (choices) => sha(choices.map((ready) => namesOf(pairsOf(ready), 0)));
  const lines = NUMBER_DECKS.flatMap((deck) => {
    const usual = idOf(answerTo({ deck }, 'en').ready);
    return [`${deck}, all ranges: ${hashOf(choicesOf(deck))}`, line(usual, numbers(usual))];
  });
  const gaps = wordLanguagesOf('animals')
    .toSorted()
    .map((tag) => Object.values(deckWords(tag)).flat().map(Boolean));
  lines.push(
    `single tables: ${hashOf(EVERY_CHOICE.filter(({ table }) => table))}`,
    line('letters:en', letterPairs(LATIN, 'en')),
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
])('the link %j opens %s', (link, id, fault) => {
  const { ready, faults } = answerTo(link, 'de');
  expect([idOf(ready), faults[0]?.key]).toEqual([id, fault]);
  expect(parseId(id)).toEqual(ready);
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
  expect(ids.filter(parseId)).toEqual([]);
});

test.each([
  ['learn-v1.json', ['food:es', 'counting:5', 'sums:20', 'times:12', 'clock:60', 'letters:de']],
  ['learn-v2.json', ['food:so', 'times:10_7', 'clock:15']],
])('the Learn page reads the choices of %s', (file, ids) => {
  const { local, troubles } = memoryStore({ 'memory-match:learn': fixture(file) });
  const { chosen } = local.read(choicesFormat);
  expect(ids.map((id) => idOf(chosenFor(id.split(':')[0], chosen, 'de')))).toEqual(ids);
  expect(troubles).toEqual([]);
});

test('a heap has as many things as it counts, in narrow rows, none on another', () => {
  for (let count = 1; count <= 20; count++) {
    const places = heapPlaces(count);
    const covers = ([x, y], at) =>
      places.some(([u, v], other) => other !== at && Math.abs(x - u) < 1 && Math.abs(y - v) < 1);
    expect([places.length, places.filter(covers)]).toEqual([count, []]);
    expect(Math.max(...places.map(([x]) => x))).toBeLessThan(count <= 12 ? 3 : 4);
  }
});
