import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { heapPlaces } from '../../src/lib/decks/ready/heap';
import { expect, test } from 'vitest';
import { compileCatalog, languageTags } from '../../scripts/messages.js';
import { answerTo } from '../../src/lib/decks/ready/asked';
import { parseId, RANGES } from '../../src/lib/decks/ready/ids';
import { typedHeap } from '../../src/lib/decks/ready/numbers';
import {
  contentOfPairs,
  letterPairs,
  numberPairs,
  readyDeck,
  wordPairs,
} from '../../src/lib/decks/ready/pairs';
import { capacityOf, dealCards, pairOf, sideOf } from '../../src/lib/game/deal';
import { contentSchema } from '../../src/lib/decks/model';
import { choicesFormat } from '../../src/lib/storage/learnChoices';
import { fixture, memoryStore } from '../support/storage';

const numbers = (deck, range) => numberPairs(deck, range, ({ key, count }) => `${count} ${key}`);
const rangesOf = (deck) =>
  Array.from({ length: RANGES[deck].most + 1 }, (_, range) => range).slice(RANGES[deck].least);
const namesOf = (pairs, side) => pairs.map((pair) => pair[side].name);

function dealt(pairs, count, seed) {
  const cards = dealCards(readyDeck('id', pairs).candidates, count, seed);
  return cards.map((card) => pairs[pairOf(card)][sideOf(card)].name);
}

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

test('no board holds both a capital I and a small l', () => {
  expect(capacityOf(readyDeck('id', letterPairs('ijkl', 'en')).candidates)).toBe(3);
});

test('every task is right, within its range, and listed once', () => {
  const wrong = ['sums', 'times'].flatMap((deck) =>
    rangesOf(deck).flatMap((range) => {
      const pairs = numbers(deck, range);
      expect(new Set(namesOf(pairs, 0)).size).toBe(pairs.length);
      return pairs.filter(([question, answer]) => {
        const [a, b] = question.name.split(deck === 'sums' ? ' + ' : ' × ').map(Number);
        const [result, largest] = deck === 'sums' ? [a + b, a + b] : [a * b, Math.max(a, b)];
        return answer.name !== String(result) || largest > range || Math.min(a, b) < 1;
      });
    }),
  );
  expect(wrong).toEqual([]);
  expect(numbers('sums', 20)).toHaveLength(190);
});

test.each([
  ['counting', 10],
  ['sums', 9],
  ['times', 37],
])('%s fills %i pairs unless told otherwise, with no answer twice', (deck, capacity) => {
  const pairs = numbers(deck, RANGES[deck].usual);
  expect(capacityOf(readyDeck('id', pairs).candidates)).toBe(capacity);
  for (const seed of 'abcdefghij') {
    expect(new Set(dealt(pairs, capacity, seed)).size).toBe(capacity * 2);
  }
});

test.each(Object.keys(RANGES))('%s can be dealt and copied at every range', (deck) => {
  for (const range of rangesOf(deck)) {
    const pairs = numbers(deck, range);
    expect(new Set(namesOf(pairs, 1)).size).toBeGreaterThan(1);
    expect(v.is(contentSchema, contentOfPairs(deck, pairs))).toBe(true);
  }
});

test('a copy shows as many things, in rows', () => {
  const { pairs } = contentOfPairs('Counting', numbers('counting', 20));
  for (const [things, numeral] of pairs) {
    expect([...things.replaceAll('\n', '')]).toHaveLength(Number(numeral));
  }
  expect(typedHeap('1f34e', 5)).toBe('🍎🍎🍎\n🍎🍎');
  expect(typedHeap('2b50', 11)).toBe('⭐⭐⭐⭐⭐\n⭐⭐⭐⭐⭐\n⭐');
});

test('a copy of pictures and words holds library ids and both languages', () => {
  const fox = { name: 'fox', icon: '1f98a', drawing: '<svg/>', language: 'en' };
  expect(contentOfPairs('Animals', wordPairs([fox], ['zorro'], 'es'))).toEqual({
    name: 'Animals',
    languages: ['en', 'es'],
    pairs: [[{ icon: '1f98a', name: 'fox' }, 'zorro']],
  });
});

test('seeds deal what they always did', () => {
  const lines = Object.keys(RANGES).flatMap((deck) => {
    const lists = rangesOf(deck).map((range) => namesOf(numbers(deck, range), 0));
    return [
      `${deck}, all ranges: ${createHash('sha1').update(lists.join('\n')).digest('hex')}`,
      `${deck}:10 4x4 abc: ${dealt(numbers(deck, 10), 8, 'abc').join(', ')}`,
    ];
  });
  lines.push(`letters:en 4x4 abc: ${dealt(letterPairs(LATIN, 'en'), 8, 'abc').join(', ')}`);
  expect(lines).toEqual(fixture('ready-seeds.txt').trim().split('\n'));
});

test.each([
  [{ deck: 'sums' }, 'sums:10'],
  [{ deck: 'sums', range: '020', words: 'es' }, 'sums:20'],
  [{ deck: 'sums', range: '1e2' }, 'sums:10', 'unknownRange'],
  [{ deck: 'counting', range: '1' }, 'counting:10', 'unknownRange'],
  [{ deck: 'times', range: '21' }, 'times:10', 'unknownRange'],
  [{ deck: 'times', range: '2.5' }, 'times:10', 'unknownRange'],
  [{ deck: 'letters' }, 'letters:de'],
  [{ deck: 'letters', words: 'es' }, 'letters:es'],
  [{ deck: 'food', words: 'ES-419' }, 'food:es'],
  [{ deck: 'food', words: 'xx' }, 'food:de', 'unknownWords'],
  [{ deck: 'constructor', words: 'es' }, 'animals:es', 'unknownDeck'],
])('the link %j opens %s', (link, id, fault) => {
  const answer = answerTo(link, 'de', ['en', 'de', 'es']);
  expect([answer.id, answer.fault?.key]).toEqual([id, fault]);
  expect(parseId(answer.id).deck).toBe(id.split(':')[0]);
});

test('an id that names no deck is refused', () => {
  const ids = ['sums', 'sums:9999999', 'sums:es', 'letters:10', 'food:../x', 'toString:en'];
  expect(ids.filter(parseId)).toEqual([]);
});

test('the Learn page reads its stored choices', () => {
  const { local, troubles } = memoryStore({ 'memory-match:learn': fixture('learn-v1.json') });
  expect(local.read(choicesFormat)).toEqual({ words: 'es', counting: 5, sums: 20, times: 12 });
  expect(troubles).toEqual([]);
});

test('a heap has as many things as it counts, and none covers another', () => {
  for (let count = 1; count <= 20; count++) {
    const places = heapPlaces(count);
    const covers = ([x, y], at) =>
      places.some(([u, v], other) => other !== at && Math.abs(x - u) < 1 && Math.abs(y - v) < 1);
    expect([places.length, places.filter(covers)]).toEqual([count, []]);
  }
});
