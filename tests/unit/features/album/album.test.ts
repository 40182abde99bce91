import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSticker, albumFormat, mergeAlbums } from '$lib/features/album/album';
import { STICKER_DECKS, listStickerIds } from '$lib/decks/stickerIds';
import { dealCards } from '$lib/game/deal';
import { parseStored } from '$lib/storage/format';
import { fixture } from '../../../support/storage';

const ALL = STICKER_DECKS.flatMap(listStickerIds);
const createStickers = (ids, finish = 'plain') => Object.fromEntries(ids.map((id) => [id, finish]));
const board = (deck, pairs) => ({ deck, cards: pairs.flatMap((pair) => [pair * 2, pair * 2 + 1]) });
const TEN = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
const NINE = TEN.slice(1);
const [ANIMALS, FOOD] = [listStickerIds('animals'), listStickerIds('food')];

test.each([
  ['the board', board('food', [7, 3]), createStickers(['food/7']), 'food/3 plain'],
  ['else the deck', board('food', [7, 0]), createStickers(['food/7', 'food/0']), 'food/1 plain'],
  ['else the first page', board('food', [7, 3]), createStickers(FOOD), 'animals/0 plain'],
  ['any other deck', board('sums:20', [7, 3]), createStickers(ANIMALS), 'food/0 plain'],
  ['nine pairs', board('food', NINE), {}, 'food/8 plain'],
  ['ten pairs', board('food', TEN), {}, 'food/9 shiny'],
  ['a new picture first', board('food', TEN), createStickers(FOOD.slice(0, 10)), 'food/10 shiny'],
  ['a shiny upgrade on a full page', board('food', TEN), createStickers(FOOD), 'food/9 shiny'],
  ['a shiny upgrade with any deck', board('mine', TEN), createStickers(ALL), 'animals/0 shiny'],
])('a sticker comes from: %s', (_, deal, owned, expected) => {
  const { id, finish } = chooseSticker(deal, owned);
  expect(`${id} ${finish}`).toBe(expected);
});

test('each game adds a sticker or makes one shiny, until the album is full', () => {
  const game = fc.record({
    deck: fc.constantFrom(...STICKER_DECKS, 'sums:20'),
    pairs: fc.integer({ min: 2, max: 23 }),
    seed: fc.string(),
  });
  const candidates = Array.from({ length: 23 }, (_, pair) => ({ pair, keys: [] }));
  const games = fc.array(game, { minLength: 500, maxLength: 500 });
  const fills = fc.property(games, (games) => {
    const owned = {};
    for (const { deck, pairs, seed } of games) {
      const sticker = chooseSticker({ deck, cards: dealCards(candidates, pairs, seed) }, owned);
      const wanted = ALL.filter((id) => !owned[id] || (pairs >= 10 && owned[id] === 'plain'));
      expect(wanted.length ? wanted : [undefined]).toContain(sticker?.id);
      if (sticker) owned[sticker.id] = sticker.finish;
    }
    expect(Object.keys(owned)).toHaveLength(207);
  });
  fc.assert(fills, { seed: 22, numRuns: 5 });
});

test('a stored album opens whole, and a damaged one keeps what is readable', () => {
  const stored = JSON.parse(fixture('album-v1.json'));
  const value = { stickers: { 'animals/5': 'plain', 'signs/22': 'shiny' } };
  expect(parseStored(albumFormat, stored)).toEqual({ status: 'whole', value });
  Object.assign(stored.stickers, { 'signs/23': 'plain', 'food/1': 7 });
  expect(parseStored(albumFormat, stored)).toEqual({ status: 'damaged', value });
});

test('merging loses no sticker, and a shiny one stays shiny', () => {
  const own = { stickers: { 'food/0': 'shiny', 'food/1': 'plain', 'food/2': 'plain' } };
  const other = { stickers: { 'food/0': 'plain', 'food/1': 'shiny', 'food/3': 'plain' } };
  expect(mergeAlbums(own, other).stickers).toEqual({
    ...createStickers(['food/0', 'food/1'], 'shiny'),
    ...createStickers(['food/2', 'food/3']),
  });
});
