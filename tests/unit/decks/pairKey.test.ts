import { expect, test } from 'vitest';
import { createTextFace } from '$lib/decks/deck';
import { addDrawings } from '$lib/decks/library';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { getPairKey } from '$lib/decks/pairKey';
import {
  createClockPairs,
  createFractionPairs,
  createCountingPairs,
  createSumPairs,
  createLetterPairs,
} from '$lib/decks/ready/pairs';

const picture = 'data:image/png;base64,AAAA';
const sound = 'data:audio/wav;base64,BBBB';

// What a player has learned is stored under these keys.
test('each kind of face keeps its key', async () => {
  const pairs = [
    [' The  Cat', 'Katze'],
    [{ picture, name: 'cat', sound }],
    [{ icon: '1f98a', name: 'fox' }, 'zorro'],
    [{ sound, name: 'woof' }, 'dog'],
    [{ sound, name: 'Woof', isWritten: true }, 'dog'],
  ];
  const own = createPlayableDeck({ id: 'own-a', languages: ['en', 'de'], pairs }, String);
  const drawn = await addDrawings(own, async () => ({ '1f98a': '<path/>' }));
  const ready = [
    createCountingPairs(3, () => 'three fish')[2],
    createSumPairs(3)[0],
    createLetterPairs('ß', 'de')[0],
    createClockPairs(30, String)[1],
    createFractionPairs(3, String)[2],
  ];
  expect(drawn.pairs.map(getPairKey)).toEqual(own.pairs.map(getPairKey));
  expect([...own.pairs, ...ready].map(getPairKey)).toMatchInlineSnapshot(`
    [
      "4ahncq",
      "ejot1e",
      "sm645b",
      "9j4hft",
      "4qdg8t",
      "1kktgym",
      "1qbb22q",
      "1m5ec4p",
      "1pkqtk9",
      "1yt4eiq",
    ]
  `);
});
test('a picture is the same pair in every language, but another count is not', () => {
  const key = (face) =>
    getPairKey([{ kind: 'counting', icon: '1f415', ...face }, createTextFace('perro')]);
  expect(key({ name: 'dog' })).toBe(key({ name: 'Hund' }));
  expect(key({ name: 'dog', count: 2 })).not.toBe(key({ name: 'dog', count: 3 }));
});
