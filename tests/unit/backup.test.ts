import '../support/fileReader';
import { afterEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/lib/site/backup/file';
import { makeBackup } from '../../src/lib/site/backup/make';
import { restoreBackup } from '../../src/lib/site/backup/restore';
import { adviceFormat } from '../../src/lib/storage/advice';
import { read } from '../../src/lib/storage/format';
import { historyFormat, readHistory } from '../../src/lib/storage/history';
import { mergeRecords, readRecords } from '../../src/lib/storage/records';
import { DEFAULT_SETTINGS, settingsFormat } from '../../src/lib/storage/settings';
import { emptyDeckStore, fillUp } from '../support/deckStore';
import { wordDeck } from '../support/wordDeck';
import { fixture, memoryStore } from '../support/storage';

const [FIRST, SECOND] = [fixture('backup-v1.json'), fixture('backup-v2.json')];

function device() {
  const [{ local }, { deckStore, raw }] = [memoryStore(), emptyDeckStore()];
  const make = () => makeBackup(local, deckStore);
  return {
    local,
    deckStore,
    raw,
    make,
    restore: async (file) => restoreBackup(await readBackup(new Blob([file])), local, deckStore),
    dump: async () => JSON.parse(await (await make()).file.text()),
  };
}

afterEach(() => vi.restoreAllMocks());

test.each([FIRST, SECOND])('fixture %# is restored whole, and only once', async (text) => {
  const { restore, dump } = device();
  expect(await restore(text)).toEqual({ games: 2, decks: 1 });
  expect(await restore(text)).toEqual({ games: 0, decks: 0 });
  const backup = JSON.parse(text);
  expect(await dump()).toEqual({
    ...backup,
    settings: { ...DEFAULT_SETTINGS, ...backup.settings },
  });
});

test('a backup is read a deck at a time, and gives the same however it was saved again', async () => {
  const { restore, make, deckStore } = device();
  await restore(SECOND);
  await deckStore.add([wordDeck('own-b', 'Two\nlines', 'a\n{=猫 ],=b')]);
  const text = await (await make()).file.text();
  const parse = vi.spyOn(JSON, 'parse');
  const backup = await readBackup(new Blob([text]));
  expect(parse.mock.calls.map(([part]) => part.match(/"revision"/g)?.length)).toEqual([
    1,
    1,
    undefined,
  ]);
  expect(backup.decks).toEqual(await deckStore.list().then((decks) => decks.reverse()));
  for (const saved of [
    text.replaceAll('\n', '\r\n'),
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    JSON.stringify(JSON.parse(text), null, 2),
  ]) {
    expect(await readBackup(new Blob([saved]))).toEqual(backup);
  }
  const cut = text.slice(0, text.lastIndexOf('\n]'));
  expect(await readBackup(new Blob([cut]))).toEqual({ fault: 'damagedBackup' });
});

test.each([{ size: '3x2' }, { language: 'fr' }, { look: 'open' }, { numbers: true }])(
  'the setting %o needs version 2',
  async (change) => {
    const { local, dump } = device();
    local.write(settingsFormat, { ...DEFAULT_SETTINGS, ...change });
    expect((await dump()).version).toBe(2);
  },
);

test.each(['decks', 'history', 'daily', 'learning'])('new %s need version 2', async (part) => {
  const { restore, dump } = device();
  await restore(JSON.stringify({ ...JSON.parse(FIRST), [part]: JSON.parse(SECOND)[part] }));
  expect((await dump()).version).toBe(2);
});

test('a backup says which decks it lacks', async () => {
  const { deckStore, raw, make, dump } = device();
  const torn = wordDeck('own-c', 'Torn');
  await deckStore.add([wordDeck('own-a', 'Pets')]);
  await raw.set('deck:own-b', { version: 99 });
  await raw.set('deck:own-c', { version: 1, ...torn, pairs: [...torn.pairs, 7] });
  await raw.set('deck:own-d', 'rubbish');
  expect((await make()).gaps).toEqual({
    lacksAllDecks: false,
    unreadDecks: 2,
    damagedDecks: ['Torn'],
  });
  expect((await dump()).decks).toEqual([wordDeck('own-a', 'Pets'), torn]);
  vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  expect((await make()).gaps.lacksAllDecks).toBe(true);
});

test('restoring merges with what is there', async () => {
  const { local, restore } = device();
  const own = { ...JSON.parse(FIRST).history.games[0], at: 5 };
  local.write(historyFormat, { games: [own], played: { 'built-in/8': 1 } });
  mergeRecords(local, {
    'built-in/8': { moves: 9, time: 99_000 },
    'built-in/2': { moves: 2, time: 900 },
  });
  await restore(FIRST);
  expect(readRecords(local)).toEqual({
    'built-in/8': { moves: 9, time: 31_000 },
    'built-in/2': { moves: 2, time: 900 },
  });
  expect(readHistory(local)).toMatchObject({ games: [own, {}, {}], played: { 'built-in/8': 3 } });
});

test.each([
  ['notABackup', 'dog,Hund'],
  ['notABackup', '{"version":1}'],
  ['deckNotBackup', fixture('deck-v1.json')],
  ['damagedBackup', FIRST.slice(0, 400)],
  ['damagedBackup', FIRST.replace('"moves": 12', '"moves": -12')],
  ['damagedBackup', FIRST.replace('"version": 1', '"version": 0')],
  ['newerBackup', FIRST.replace('"version": 1', '"version": 3')],
])('%s: %#', async (fault, text) => {
  expect(await readBackup(new Blob([text]))).toEqual({ fault });
});

test('where the decks cannot be stored, nothing is changed', async () => {
  const { restore, dump } = device();
  const before = await dump();
  fillUp();
  expect(await restore(SECOND)).toEqual({ fault: 'notRestored' });
  expect(await dump()).toEqual(before);
});

test('that the advice to make a backup was given is read from version 1', () => {
  expect(read(adviceFormat, JSON.parse(fixture('advice-v1.json')))).toEqual({
    status: 'whole',
    value: { backup: true },
  });
});
