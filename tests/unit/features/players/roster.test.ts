import { expect, test } from 'vitest';
import { readRoster, recoverPlayers } from '$lib/features/players/roster';
import { LocalStore } from '$lib/storage/localStore';

/** Returns the players after recovery. As in Web Storage, the items are the object's own keys. */
function recover(roster, keys) {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
    removeItem: (key) => delete items[key],
  });
  items['memory-match:players'] = roster;
  for (const key of keys) items[`memory-match:${key}`] = '{}';
  const local = new LocalStore(() => items, String);
  recoverPlayers(local);
  return readRoster(local).players;
}

const createRoster = (...players) => JSON.stringify({ version: 1, players });
const leo = { id: 'leo1', name: 'Leo', picture: 'animals/2' };

test.each(['{"version":1,"play', 'null', createRoster()])(
  'after the roster became %s, each player with data is back with a picture of their own',
  (roster) => {
    expect(recover(roster, ['album', '@leo1:album', '@leo1:history', '@mia1:settings'])).toEqual([
      { id: 'first', name: '', picture: 'animals/0' },
      { id: 'leo1', name: '', picture: 'animals/2' },
      { id: 'mia1', name: '', picture: 'animals/1' },
    ]);
  },
);

test('one damaged entry is recovered, and the other players keep their names', () => {
  const players = recover(createRoster({ id: 7 }, leo), ['history', '@leo1:album']);
  expect(players).toEqual([leo, { id: 'first', name: '', picture: 'animals/0' }]);
});

test('a replaced first player and a removed player with only a saved game do not come back', () => {
  expect(recover(createRoster(leo), ['settings', '@mia1:game'])).toEqual([leo]);
});
