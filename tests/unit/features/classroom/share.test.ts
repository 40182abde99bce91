import { expect, test } from 'vitest';
import { planGame } from '$lib/app/game/plan';
import { getChecksum } from '$lib/decks/linkEncoding';
import {
  createSharedGame,
  findShorterRange,
  isLocalHost,
  writeShareLink,
} from '$lib/features/classroom/share/shareOptions';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import { readLink } from '$lib/session/link';
import { wordDeck } from '../../../support/wordDeck';

const createOwn = (count) => {
  const list = Array.from({ length: count }, (_, at) => `q${at}=${getChecksum(String(at))}`);
  return { deck: wordDeck('own-1', 'Words', list.join(' ')) };
};
const SUMS = {
  ...createOwn(45),
  ready: { deck: 'sums', range: 10 },
  capacity: { capacity: 9, isOwn: false },
};

test.each([
  ['a ready deck', SUMS, {}, '4x4', 'down'],
  ['a task', SUMS, { round: 'r', friends: 2 }, '4x4', 'open'],
  ['a task with hidden cards', SUMS, { round: 'r', look: 'down', size: '4x3' }, '4x3', 'down'],
  ['a small own deck', createOwn(7), { size: '6x6' }, 'whole', 'down'],
  ['a large own deck', createOwn(40), {}, '4x4', 'down'],
  [
    'a deck with open cards',
    { deck: { ...createOwn(6).deck, openCards: true } },
    {},
    '4x3',
    'open',
  ],
])(
  '%s is dealt as Share says, whatever the pupil has set',
  async (_, deck, choices, size, look) => {
    const shared = createSharedGame(deck, choices, 'de');
    expect(shared).toMatchObject({ size, look });
    const url = new URL(await writeShareLink(shared), 'https://example.org');
    const settings = { ...DEFAULT_SETTINGS, size: '2x2', look: 'first', company: 'computer' };
    const { dealOptions } = planGame(readLink(url).link, {
      settings,
      unfinished: [],
      finished: [],
    });
    expect(dealOptions).toMatchObject({ size, options: { look }, seats: ['person'] });
    expect(url.searchParams.get('lang')).toBe('de');
  },
);

test('a task keeps its released id, and only other pairs or cards make a new task', () => {
  const getTask = (deck, choices) => createSharedGame(deck, { round: 'r', ...choices }, 'en').task;
  expect(getTask(SUMS, { calm: true })).toBe(getChecksum('r,sums:10,,open'));
  const changes = [{}, { round: 's' }, { to: 20 }, { size: '2x2' }, { look: 'down' }];
  expect(new Set(changes.map((change) => getTask(createOwn(40), change))).size).toBe(5);
});

test('a link that is too long is shortened to a part that nearly fills the limit', async () => {
  const own = createOwn(500);
  const range = await findShorterRange(createSharedGame(own, { from: 21 }, 'en'), 1800);
  const { length } = await writeShareLink(createSharedGame(own, range, 'en'));
  expect(range.from).toBe(21);
  expect(length).toBeGreaterThan(1500);
  expect(length).toBeLessThanOrEqual(1800);
});

test('only loopback host names count as local', () => {
  const local = ['localhost', 'app.localhost', '127.0.0.1', '[::1]', '0.0.0.0'];
  const shared = ['192.168.1.20', 'localhost.example.org', '127.example.org'];
  expect([...local, ...shared].filter(isLocalHost)).toEqual(local);
});
