import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildArt } from '$lib/server/art';
import { listCardNames } from '$lib/server/cardNames';
import { DECK_ICONS } from '$lib/server/icons';
import { BUILT_IN_DECKS } from '$lib/decks/builtIn';
import { countPairsToDeal, listSizeChoices } from '$lib/decks/deck';
import { getCapacity, dealCards, getPair } from '$lib/game/deal';
import { createRandom, shuffle } from '$lib/game/random';
import { getGrid, BOARD_SIZES } from '$lib/game/sizes';
import { createCandidates } from '../../support/game';

function chiSquare(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const seeds = Array.from({ length: 24_000 }, (_, number) => String(number));

describe('the shuffle', () => {
  // The limits are chi-square's 99.9th percentiles for 23 and 39 degrees of freedom.
  test('gives each order of four cards equally often, from neighbouring seeds', () => {
    const orders = seeds.map((seed) => shuffle([0, 1, 2, 3], createRandom(seed)).join());
    expect(chiSquare(orders, 24)).toBeLessThan(49.7);
  });

  test('puts each face of a deck in the first position equally often', () => {
    const faces = seeds.map((seed) => getPair(dealCards(createCandidates(40), 2, seed)[0]));
    expect(chiSquare(faces, 40)).toBeLessThan(72.1);
  });
});

test('a seed gives the same board in every release', async () => {
  const boards = Object.entries(DECK_ICONS).flatMap(([deck, icons]) => [
    `${deck}: ${icons.join(' ')}`,
    ...BOARD_SIZES.filter(({ pairs }) => pairs <= icons.length).flatMap(({ size, pairs }) =>
      ['abc', 'Käse 🧀'].map(
        (seed) =>
          `${deck} ${size} ${seed}: ${dealCards(createCandidates(icons.length), pairs, seed).join(' ')}`,
      ),
    ),
  ]);
  await expect(`${boards.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/seeds.txt');
});

test('a deal holds whole pairs, and never two that share a side', () => {
  const keys = fc.uniqueArray(fc.constantFrom(...'abcdefghijkl'), { minLength: 1, maxLength: 2 });
  const property = fc.property(
    fc.array(keys, { minLength: 1, maxLength: 30 }),
    fc.string(),
    (sides, seed) => {
      const offered = sides.map((keys, pair) => ({ pair, keys }));
      const pairs = getCapacity(offered);
      const cards = dealCards(offered, pairs, seed);
      const dealt = [...new Set(cards.map(getPair))];
      expect([new Set(cards).size, dealt.length]).toEqual([pairs * 2, pairs]);
      const used = dealt.flatMap((pair) => sides[pair]);
      expect(new Set(used).size).toBe(used.length);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each(Object.entries(BUILT_IN_DECKS))(
  '%s has %i different, well-named faces',
  (deck, count) => {
    const art = buildArt(deck);
    const names = [art.map(({ name }) => name), listCardNames(deck, 'de')];
    for (const values of [art.map(({ body }) => body), ...names]) {
      expect(new Set(values).size).toBe(count);
    }
    expect(names.join()).not.toMatch(/gesicht|face|[(:]/i);
    // They are drawn inline, where ids would collide and scripts would run.
    expect(art.map(({ body }) => body).join()).not.toMatch(
      / id=|<(?!\/?(g|path|circle|ellipse|rect)\b)/,
    );
  },
);

test('released cards keep their English and German names', () => {
  const lines = ['animals', 'food', 'vehicles', 'signs'].flatMap((deck) => {
    const [en, de] = [listCardNames(deck, 'en'), listCardNames(deck, 'de')];
    return DECK_ICONS[deck].map((icon, face) => `${icon}: ${en[face]} | ${de[face]}\n`);
  });
  expect(lines.join('')).toBe(readFileSync('tests/fixtures/card-names.txt', 'utf8'));
});

test('no two signs of the zodiac share a colour or an outline', () => {
  const grounds = buildArt('signs')
    .filter(({ icon }) => icon >= '2648' && icon <= '2653')
    .map(({ body }) => /<path[^>]*>/.exec(body)[0]);
  for (const part of [/fill="[^"]*"/, / d="[^"]*"/]) {
    expect(new Set(grounds.map((ground) => part.exec(ground)[0])).size).toBe(12);
  }
});

describe('sizes', () => {
  test.each(BOARD_SIZES)('$size has its columns and rows', ({ pairs, columns, rows }) => {
    expect(getGrid({ cards: Array(pairs * 2) })).toEqual({ columns, rows });
  });

  test('a deck offers the sizes that it fills, and itself whole if it is an own one', () => {
    expect(listSizeChoices({ capacity: 23, isOwn: false }).join(' ')).toBe(
      '2x2 3x2 4x2 4x3 4x4 5x4 6x4 6x5 6x6',
    );
    expect(listSizeChoices({ capacity: 7, isOwn: true })).toEqual([
      '2x2',
      '3x2',
      '4x2',
      '4x3',
      'whole',
    ]);
    expect(listSizeChoices({ capacity: 33, isOwn: true })).not.toContain('whole');
  });

  test.each([
    ['8x8', 23, false, 18],
    ['whole', 40, false, 8],
    ['whole', 31, true, 31],
    ['whole', 33, true, 8],
    ['4x4', 3, true, 3],
  ])('%s from %i pairs (own: %s) deals %i', (size, capacity, isOwn, pairs) => {
    expect(countPairsToDeal(size, { capacity, isOwn })).toBe(pairs);
  });
});
