import '../../../support/fileReader';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readBackup } from '$lib/features/backup/file';
import { createBackup } from '$lib/features/backup/create';
import { suggestTargets } from '$lib/features/backup/matchPlayers';
import { restoreBackup } from '$lib/features/backup/restore';
import { reminderFormat, STORED_FORMATS } from '$lib/features/backup/storedFormats';
import { parseStored } from '$lib/storage/format';
import { historyFormat, readHistory } from '$lib/features/progress/history';
import { saveRecords, readRecords } from '$lib/features/progress/records';
import { addDecks, listDecks, readDeck } from '$lib/features/my-decks/deckStore';
import { pairListsFormat, readSchedule } from '$lib/features/practice/scheduleStore';
import { settingsFormat } from '$lib/features/players/settingsFormat';
import * as v from 'valibot';
import {
  deletePlayerItems,
  readPlayerItem,
  updatePlayerItem,
  hasWorkToLose,
} from '$lib/features/backup/playerData';
import {
  updateRoster,
  readRoster,
  rosterFormat,
  tabPlayerFormat,
} from '$lib/features/players/roster';
import { emptyDatabase, fillDatabase } from '../../../support/database';
import { wordDeck } from '../../../support/wordDeck';
import { fixture, memoryStore } from '../../../support/storage';

const [FIRST, SECOND, THIRD] = [1, 2, 3].map((version) => fixture(`backup-v${version}.json`));

function device() {
  const { local } = memoryStore();
  const { raw, activate } = emptyDatabase();
  function make() {
    activate();
    return createBackup(local);
  }
  /** Without `targets`, this restores with the choices that the dialog suggests. */
  async function restoreWithUndo(file, targets) {
    activate();
    const backup = await readBackup(new Blob([file]));
    return restoreBackup(backup, targets ?? suggestTargets(backup.players, local), local);
  }
  return {
    local,
    raw,
    make,
    restoreWithUndo,
    restore: async (file, targets) => ({
      ...(await restoreWithUndo(file, targets)),
      undo: undefined,
    }),
    names: () => readRoster(local).players.map(({ name }) => name),
    dump: async () => JSON.parse(await (await make()).file.text()),
  };
}

const writePlayerItem = (store, key, value) => updatePlayerItem(store, key, () => value);

afterEach(() => vi.restoreAllMocks());

test.each([FIRST, SECOND])('fixture %# is restored whole, and only once', async (text) => {
  const { restore, dump } = device();
  expect(await restore(text)).toEqual({ games: 2, decks: 1 });
  expect(await restore(text)).toEqual({ games: 0, decks: 0 });
  const { decks, ...parts } = JSON.parse(text);
  delete parts.format;
  delete parts.version;
  const dumped = await dump();
  expect(dumped.decks).toEqual(decks);
  expect(dumped.players).toMatchObject([{ name: '', items: parts }]);
});

test('the missed pairs of an old backup join those that an old release left here', async () => {
  const { local, restore } = device();
  const lists = { at: 1, pairCount: 2, seen: ['k'], missed: [] };
  local.write(pairListsFormat, { decks: { 'own-a': lists } });
  await restore(SECOND);
  const { pairs } = await readSchedule(local, 'own-a');
  expect(pairs).toMatchObject({ k: { misses: 0 }, ubfww1: { misses: 1, names: ['dog', 'Hund'] } });
});

test('an unused device gets exactly the data of the backup', async () => {
  const { restore, dump } = device();
  expect(await restore(THIRD)).toEqual({ games: 2, decks: 1 });
  expect(await restore(THIRD)).toEqual({ games: 0, decks: 0 });
  const expected = JSON.parse(THIRD);
  expected.players[1].items.history.version = historyFormat.version;
  for (const { items } of expected.players) {
    if (items.settings?.size === '3x2') items.settings.extraSize = '3x2';
    if (items.settings) items.settings.version = 3;
  }
  expect(await dump()).toEqual(expected);
});

test.each(['', 'Mia'])(
  'a child called "%s" who has played here stays a separate player',
  async (name) => {
    const { local, restore, names } = device();
    await restore(FIRST);
    updateRoster(local, { players: [{ id: 'first', name, picture: 'animals/0' }] });
    const own = readHistory(local);
    await restore(THIRD);
    expect(await restore(THIRD)).toEqual({ games: 0, decks: 0 });
    expect(names()).toEqual([name, 'Mia', 'Leo']);
    expect(readHistory(local)).toEqual(own);
    expect(local.withOwner('mia1').read(settingsFormat).theme).toBe('dark');
  },
);

test('a player is recognised under a new name', async () => {
  const { local, restore, dump, names } = device();
  await restore(FIRST);
  const text = JSON.stringify(await dump());
  updateRoster(local, { players: [{ id: 'first', name: 'Ada', picture: 'animals/0' }] });
  for (const file of [text, FIRST]) expect(await restore(file)).toEqual({ games: 0, decks: 0 });
  expect(names()).toEqual(['Ada']);
});

test('two children who were named after one device was copied to another stay separate players', async () => {
  const [mias, leos] = [device(), device()];
  await mias.restore(FIRST);
  await leos.restore(JSON.stringify(await mias.dump()));
  updateRoster(mias.local, { players: [{ id: 'first', name: 'Mia', picture: 'animals/0' }] });
  updateRoster(leos.local, { players: [{ id: 'first', name: 'Leo', picture: 'animals/2' }] });
  await mias.restore(JSON.stringify(await leos.dump()));
  expect(mias.names()).toEqual(['Mia', 'Leo']);
});

const winOnce = (local, at) => {
  const game = { ...JSON.parse(FIRST).history.games[0], at };
  local.write(historyFormat, { games: [game], played: { [game.board]: 1 } });
};

test('two unnamed children stay separate and get different pictures, unless they are joined', async () => {
  const [here, there] = [device(), device()];
  winOnce(here.local, 1);
  winOnce(there.local, 2);
  const text = JSON.stringify(await there.dump());
  const { undo } = await here.restoreWithUndo(text);
  expect(readRoster(here.local).players).toMatchObject([
    { picture: 'animals/0' },
    { picture: 'animals/2' },
  ]);
  expect(readHistory(here.local).games).toMatchObject([{ at: 1 }]);
  await undo();
  await here.restore(text, ['first']);
  expect(here.names()).toEqual(['']);
  expect(readHistory(here.local).games).toMatchObject([{ at: 1 }, { at: 2 }]);
});

test('a player who is already here can be added as a separate player', async () => {
  const { local, restore } = device();
  await restore(THIRD);
  await restore(THIRD, [undefined, undefined]);
  const { players } = readRoster(local);
  for (const field of ['id', 'picture']) {
    expect(new Set(players.map((player) => player[field])).size).toBe(4);
  }
});

test('Undo takes back a join, the added players and the decks', async () => {
  const { local, restoreWithUndo, dump } = device();
  winOnce(local, 1);
  await addDecks([{ ...wordDeck(JSON.parse(THIRD).decks[0].id, 'Older'), revision: 0 }]);
  const before = await dump();
  const { undo } = await restoreWithUndo(THIRD, ['first', undefined]);
  expect(await dump()).not.toEqual(before);
  expect(await undo()).toBe(true);
  expect(await dump()).toEqual(before);
});

test('Undo changes nothing if it would lose a game that was won since', async () => {
  const { local, restoreWithUndo, dump } = device();
  const { undo } = await restoreWithUndo(FIRST);
  winOnce(local, 1);
  const before = await dump();
  expect(await undo()).toBe(false);
  expect(await dump()).toEqual(before);
});

test.each([
  ['newer', -1],
  ['older', 1],
])('if the backup has the %s version of a deck, the newer one has the results', async (_, step) => {
  const { local, restore } = device();
  const [deck] = JSON.parse(THIRD).decks;
  const own = { ...deck, name: 'Here', revision: deck.revision + step };
  await addDecks([own]);
  const text = THIRD.replace('schedule:own-a', `schedule:${deck.id}`);
  expect(await restore(text)).toMatchObject({ decks: 1 });
  expect(await restore(text)).toMatchObject({ decks: 0 });
  expect(await readDeck(deck.id)).toEqual(step > 0 ? own : deck);
  expect((await listDecks()).map(({ name }) => name).sort()).toEqual([deck.name, 'Here'].sort());
  expect((await readSchedule(local.withOwner('leo1'), deck.id)).pairs).not.toEqual({});
});

test.each([
  ['getAllKeys', 'results'],
  ['delete', 'results'],
  ['getAllKeys', 'all'],
])('if the database fails in %s, deleting %s fails and deletes nothing', async (method, scope) => {
  const { local, restore, dump } = device();
  await restore(THIRD);
  winOnce(local.withOwner('leo1'), 1);
  const before = await dump();
  const broken = vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  expect(await deletePlayerItems(local.withOwner('leo1'), scope)).toBe(false);
  broken.mockRestore();
  expect(await dump()).toEqual(before);
});

test.each([
  ['deck:own-a', true],
  ['schedule:sums:20', true],
  ['@leo1:schedule:sums:20', true],
  ['task:abc', true],
  ['deleted:1:own-a', false],
])('whether %s is a reason to advise a backup: %s', async (key, expected) => {
  const { local, raw } = device();
  await raw.set(key, {});
  expect(await hasWorkToLose(local)).toBe(expected);
});

test('past eight players, nothing is changed', async () => {
  const { local, restore, dump } = device();
  updateRoster(local, {
    players: [...'abcdefg'].map((id) => ({ id, name: id, picture: 'animals/0' })),
  });
  const before = await dump();
  expect(await restore(THIRD)).toEqual({ error: 'tooManyPlayers', count: 1 });
  expect(await dump()).toEqual(before);
});

test('a format in STORED_FORMATS is backed up, merged and deleted, also in the database', async () => {
  const schema = v.object({ best: v.number() });
  const merge = (own, other) => ({ best: Math.max(own.best, other.best) });
  STORED_FORMATS.push(
    { format: { key: 'due', version: 1, schema }, merge, isInDatabase: true },
    { format: { key: 'club', version: 1, schema, isShared: true }, merge },
  );
  onTestFinished(() => void STORED_FORMATS.splice(-2));
  const store = ({ local }, id) => local.withOwner(id);
  const from = device();
  await from.restore(THIRD);
  await writePlayerItem(store(from, 'first'), 'due:sums:20', { best: 1 });
  await writePlayerItem(store(from, 'leo1'), 'due:sums:20', { best: 2 });
  await writePlayerItem(from.local, 'club', { best: 3 });
  const text = JSON.stringify(await from.dump());

  const to = device();
  await writePlayerItem(store(to, 'first'), 'due:sums:20', { best: 9 });
  await to.restore(text);
  expect(await readPlayerItem(store(to, 'leo1'), 'due:sums:20')).toEqual({ best: 2 });
  await deletePlayerItems(store(to, 'leo1'), 'all');
  const { players, shared } = await to.dump();
  expect(players[0].items['due:sums:20'].best).toBe(9);
  expect(players[1].items).toEqual({});
  expect(shared.club.best).toBe(3);
});

test('a backup is read a deck at a time, and gives the same however it was saved again', async () => {
  const { restore, make } = device();
  await restore(SECOND);
  await addDecks([wordDeck('own-b', 'Two\nlines', 'a\n{=猫 ],=b')]);
  const text = await (await make()).file.text();
  const parse = vi.spyOn(JSON, 'parse');
  const backup = await readBackup(new Blob([text]));
  expect(parse.mock.calls.map(([part]) => part.match(/"revision"/g)?.length)).toEqual([
    1,
    1,
    undefined,
  ]);
  expect(backup.decks).toEqual(await listDecks().then((decks) => decks.reverse()));
  for (const saved of [
    text.replaceAll('\n', '\r\n'),
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    JSON.stringify(JSON.parse(text), null, 2),
  ]) {
    expect(await readBackup(new Blob([saved]))).toEqual(backup);
  }
  const cut = text.slice(0, text.lastIndexOf('\n]'));
  expect(await readBackup(new Blob([cut]))).toEqual({ error: 'damagedBackup' });
});

test('a backup says which decks it lacks', async () => {
  const { raw, make, dump } = device();
  const torn = wordDeck('own-c', 'Torn');
  await addDecks([wordDeck('own-a', 'Pets')]);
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
  saveRecords(local, {
    'built-in/8': { moves: 9, time: 99_000 },
    'built-in/2': { moves: 2, time: 900 },
  });
  await restore(FIRST, ['first']);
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
  ['newerBackup', FIRST.replace('"version": 1', '"version": 4')],
  ['newerBackup', THIRD.replace('"version": 2', '"version": 99')],
  ['newerBackup', THIRD.replace('"daily"', '"weekly"')],
  ['damagedBackup', THIRD.replace('"leo1"', '"../leo"')],
])('%s: %#', async (error, text) => {
  expect(await readBackup(new Blob([text]))).toEqual({ error });
});

test('where the decks cannot be stored, nothing is changed', async () => {
  const { restore, dump } = device();
  const before = await dump();
  fillDatabase();
  expect(await restore(THIRD)).toEqual({ error: 'notRestored' });
  expect(await dump()).toEqual(before);
});

test.each([
  ['advice', reminderFormat],
  ['players', rosterFormat],
  ['tab-player', tabPlayerFormat],
])('version 1 of %s is read whole', (name, format) => {
  const data = JSON.parse(fixture(`${name}-v1.json`));
  expect(parseStored(format, data)).toEqual({
    status: 'whole',
    value: { ...data, version: undefined },
  });
});
