import { expect, test } from 'vitest';
import { textFace } from '$lib/decks/deck';
import { withDrawings } from '$lib/decks/faces/library';
import { playableDeck } from '$lib/decks/own';
import { pairKey } from '$lib/decks/pairKey';
import { clocksEvery, fractionsUpTo, heapsUpTo } from '$lib/decks/ready/drawn';
import { letterPairs } from '$lib/decks/ready/letters';
import { sumsUpTo } from '$lib/decks/ready/numbers';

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
  const own = playableDeck({ id: 'own-a', languages: ['en', 'de'], pairs }, String);
  const drawn = await withDrawings(own, async () => ({ '1f98a': '<path/>' }));
  const ready = [
    heapsUpTo(3, () => 'three fish')[2],
    sumsUpTo(3)[0],
    letterPairs('ß', 'de')[0],
    clocksEvery(30, String)[1],
    fractionsUpTo(3, String)[2],
  ];
  expect(drawn.pairs.map(pairKey)).toEqual(own.pairs.map(pairKey));
  expect([...own.pairs, ...ready].map(pairKey)).toMatchInlineSnapshot(`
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
  const key = (face) => pairKey([{ kind: 'heap', icon: '1f415', ...face }, textFace('perro')]);
  expect(key({ name: 'dog' })).toBe(key({ name: 'Hund' }));
  expect(key({ name: 'dog', count: 2 })).not.toBe(key({ name: 'dog', count: 3 }));
});
