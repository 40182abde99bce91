import { expect, test } from 'vitest';
import { readLink, removeLinkParts, writeLink } from '$lib/session/link';

const address = (rest) => new URL(`https://example.org/game/${rest}`);

test.each([
  {
    size: '6x6',
    deck: 'food',
    seed: 'a&b=ü',
    players: { company: 'solo' },
    rival: { moves: 20, time: 61_500, hints: 2, isRetry: true, name: 'Zoë & <b>' },
    hand: [0, 7, 9],
    options: { calm: true, look: 'first', numbers: true, speak: true },
  },
  { size: 'whole', players: { company: 'friends', friends: 3 }, packedDeck: '1.a.b' },
  { players: { company: 'computer', skill: 'hard' } },
])('%j survives the round trip', (link) => {
  expect(readLink(address(writeLink(link)))).toEqual({
    link: { options: {}, ...link },
    errors: [],
  });
});

test('an address without a deal is not read as a link', () => {
  expect(readLink(address('?inspect&utm=1&size=#top'))).toBeUndefined();
});

test.each([
  ['size=7x7', 'unknownSize', '7x7'],
  ['look=maybe', 'unknownOption', 'look=maybe'],
  ['players=5', 'unknownPlayers', '5'],
  ['computer=genius', 'unknownPlayers', 'genius'],
])('%s is reported as an error', (query, key, value) => {
  expect(readLink(address(`?${query}`)).errors).toEqual([{ key, value }]);
});

test.each([
  'moves=-1&time=5',
  'moves=x&time=5',
  'moves=9',
  'moves=9&time=Infinity',
  'moves=9&time=1e300',
  'moves=1e9&time=5',
])('%s is no result to beat', (query) => {
  expect(readLink(address(`?seed=a&${query}`)).link.rival).toBeUndefined();
});

test.each([
  ['🦊'.repeat(5000), '🦊'.repeat(20)],
  ['\u202eAna\nB ', 'Ana B'],
  [' ', undefined],
])('the sender’s name is one short line: %#', (name, shown) => {
  const url = address(`?seed=a&moves=9&time=5&name=${encodeURIComponent(name)}`);
  expect([readLink(url).link.rival.name, removeLinkParts(url).search]).toEqual([shown, '']);
});

test.each([undefined, '1.a.b'])('the sender’s name is in the fragment, with deck %s', (deck) => {
  const rival = { moves: 9, time: 5, name: 'Zoë & #1.' };
  const url = address(writeLink({ seed: 'a', rival, packedDeck: deck }));
  expect(url.search).toBe('?seed=a&moves=9&time=5');
  expect(readLink(url).link).toMatchObject({ rival, packedDeck: deck });
  expect(removeLinkParts(url).href).toBe(address('').href);
});

test('a deck opens as a mail program writes its link', () => {
  const url = address('#deck%3D1.a.b');
  expect([readLink(url).link.packedDeck, removeLinkParts(url).hash]).toEqual(['1.a.b', '']);
});

test('only the game’s parameters are removed from the URL', () => {
  expect(removeLinkParts(address('?size=2x2&from=mail&seed=a#deck=1.a.b')).href).toBe(
    'https://example.org/game/?from=mail',
  );
});
