import { expect, test } from 'vitest';
import { textFace } from '../../src/lib/decks/deck';
import { playableDeck } from '../../src/lib/decks/own';
import { pairKey } from '../../src/lib/decks/pairKey';
import { dealCards, pairOf } from '../../src/lib/game/deal';
import { nextHand, standingOf, withLesson } from '../../src/lib/play/lessons';
import { read } from '../../src/lib/storage/format';
import { LEARNING_CAP, learningFormat, mergedLearning } from '../../src/lib/storage/learning';
import { wordDeck } from '../support/wordDeck';
import { fixture } from '../support/storage';

const deckOf = (list, id = 'own-a') => playableDeck(wordDeck(id, 'Words', list), String);
const numbered = (count, word = 'q') =>
  Array.from({ length: count }, (_, n) => `${word}${n}=a${n}`).join(' ');

/** Cards lie in order. `before` holds the positions turned before all pairs are found. */
function won(pairs, { before = [], look, hint } = {}) {
  const cards = pairs.flatMap((pair) => [pair * 2, pair * 2 + 1]);
  const flips = [...before, ...cards.keys()].map((position) => ({ type: 'flip', position }));
  const hints = hint === undefined ? [] : [{ type: 'hint', position: hint }];
  return { deal: { cards, look }, entries: [...hints, ...flips] };
}

const missed = ({ decks }) =>
  decks['own-a'].missed.map(({ names, misses }) => `${names[0]}×${misses}`);
const pairsOf = (hand) => hand.map(({ pair }) => pair);

test('200 pairs are covered in 25 games of 8, and the 26th starts over', () => {
  const deck = deckOf(numbered(200));
  const boards = [];
  let learning;
  for (let game = 0; game < 26; game++) {
    const hand = nextHand(deck, 8, learning?.decks[deck.id], `hand ${game}`);
    boards.push(new Set(dealCards(hand, 8, `deal ${game}`).map(pairOf)));
    learning = withLesson(learning, won([...boards[game]]), deck, game);
  }
  expect(new Set(boards.slice(0, 25).flatMap((board) => [...board])).size).toBe(200);
  expect(boards[25]).toEqual(boards[0]);
});

test('a miss counts with the cards open; with hidden cards only a slip does', () => {
  const deck = deckOf(numbered(4));
  const after = (how) => missed(withLesson(undefined, won([0, 1, 2, 3], how), deck, 1));
  expect(after({ before: [0, 2], look: 'open' })).toEqual(['q0×1', 'q1×1']);
  expect(after({ before: [0, 2] })).toEqual([]);
  expect(after({ before: [0, 2, 1, 4] })).toEqual(['q0×1']);
});

test('misses add up across games, until the pair is found without a miss or a hint', () => {
  const deck = deckOf(numbered(4));
  let learning = withLesson(undefined, won([0, 1], { before: [0, 2], look: 'open' }), deck, 9);
  learning = withLesson(learning, won([0, 2], { before: [0, 2], look: 'open' }), deck, 1);
  expect(missed(learning)).toEqual(['q1×1', 'q0×2', 'q2×1']);
  expect(missed(withLesson(learning, won([0, 1], { hint: 0 }), deck, 10))).toEqual([
    'q2×1',
    'q0×2',
  ]);
});

test('missed pairs come first, then unseen ones, wherever an edit has moved them', () => {
  const log = won([0, 1, 2], { before: [0, 2, 0, 2], look: 'open' });
  const { decks } = withLesson(undefined, log, deckOf('a=1 b=2 c=3 d=4'), 1);
  const hand = pairsOf(nextHand(deckOf('c=3 d=4 2=B a=1'), 3, decks['own-a'], 'seed'));
  expect([new Set(hand.slice(0, 2)), hand[2]]).toEqual([new Set([2, 3]), 1]);
});

test('a picture is the same pair in every language, but another count is not', () => {
  const key = (face) => pairKey([{ kind: 'heap', icon: '1f415', ...face }, textFace('perro')]);
  expect(key({ name: 'dog' })).toBe(key({ name: 'Hund' }));
  expect(key({ name: 'dog', count: 2 })).not.toBe(key({ name: 'dog', count: 3 }));
});

test('a hand holds no clash, and is full even where a needed pair shuts out two others', () => {
  const deck = deckOf('a=b b=c c=d');
  const { decks } = withLesson(undefined, won([0, 2]), deck, 1);
  expect(pairsOf(nextHand(deck, 2, decks['own-a'], 'seed'))).toEqual([0, 2]);
});

test('where room runs out, the deck played longest ago is forgotten', () => {
  const all = [...Array(500).keys()];
  const log = won(all, { before: all.map((pair) => pair * 2), look: 'open' });
  let learning;
  for (const game of [1, 2, 3, 4]) {
    learning = withLesson(
      learning,
      log,
      deckOf(numbered(500, 'q'.repeat(110)), `own-${game}`),
      game,
    );
  }
  expect(Object.keys(learning.decks)).toEqual(['own-4', 'own-3', 'own-2']);
  expect(JSON.stringify(learning).length).toBeLessThan(LEARNING_CAP);
});

test('two devices merge by who saw a pair last, in either order', () => {
  const deck = deckOf(numbered(4));
  const earlier = withLesson(undefined, won([0, 1], { before: [0, 2], look: 'open' }), deck, 1);
  const later = withLesson(undefined, won([1, 2]), deck, 2);
  const merged = mergedLearning(earlier, later);
  expect(missed(merged)).toEqual(['q0×1']);
  expect(mergedLearning(later, earlier)).toEqual(merged);
  expect(mergedLearning(merged, earlier)).toEqual(merged);
});

test('version 1 opens whole, and its keys still name the same pairs', () => {
  const stored = JSON.parse(fixture('learning-v1.json'));
  const log = won([0, 1, 2], { before: [0, 2], look: 'open' });
  expect(read(learningFormat, stored)).toEqual({
    status: 'whole',
    value: withLesson(undefined, log, deckOf('dog=Hund cat=Katze owl=Eule fox=Fuchs'), 1798e9),
  });
});

test('a pair that was edited away no longer counts, unless the deck is not at hand', () => {
  const log = won([0, 1], { before: [0, 2], look: 'open' });
  const known = withLesson(undefined, log, deckOf('a=1 b=2 c=3'), 1).decks['own-a'];
  const b = { faces: [textFace('b'), textFace('2')], misses: 1 };
  expect(standingOf(known, deckOf('b=2 a=one'))).toEqual({ pairCount: 2, seen: 1, missed: [b] });
  expect(standingOf(known, undefined)).toMatchObject({ pairCount: 3, seen: 2, missed: [{}, b] });
});
