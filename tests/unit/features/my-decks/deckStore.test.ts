import { afterEach, expect, test, vi } from 'vitest';
import {
  addDecks,
  DAY_MS,
  deleteDeck,
  eraseDeck,
  listDecks,
  listDeletedDecks,
  listKnownDeckIds,
  onDecksChanged,
  putDeck,
  readDeck,
  restoreDeck,
} from '$lib/features/my-decks/deckStore';
import { emptyDatabase, fillDatabase } from '../../../support/database';
import { wordDeck } from '../../../support/wordDeck';

const pets = wordDeck('own-a', 'Pets');
const edited = (name) => ({ ...pets, name, revision: 1 });

afterEach(() => vi.restoreAllMocks());

test('of two saves from the same revision, the second is a conflict', async () => {
  emptyDatabase();
  expect(await putDeck(pets, undefined)).toBe('saved');

  expect(await Promise.all([putDeck(edited('First'), 0), putDeck(edited('Second'), 0)])).toEqual([
    'saved',
    'conflict',
  ]);
  expect(await putDeck(pets, undefined)).toBe('conflict');
  expect(await deleteDeck(pets)).toBe('conflict');
  expect(await eraseDeck(pets)).toBe('conflict');
  expect(await listDecks()).toEqual([edited('First')]);
});

test('a deck from a newer version is left untouched', async () => {
  const { raw } = emptyDatabase();
  await raw.set('deck:own-a', { version: 99 });
  expect(await putDeck(pets, undefined)).toBe('conflict');
  expect(await raw.get('deck:own-a')).toEqual({ version: 99 });
});

test('full storage has its own outcome, changes nothing, and still lets a deck be erased', async () => {
  emptyDatabase();
  await addDecks([pets]);
  fillDatabase(1);
  expect(await addDecks([wordDeck('own-b', 'B'), wordDeck('own-c', 'C')])).toBe('full');
  expect(await deleteDeck(pets)).toBe('full');
  expect(await listDecks()).toEqual([pets]);
  expect(await eraseDeck(pets)).toBe('saved');
  expect(await listKnownDeckIds()).toEqual([]);
});

test('a deleted deck can be restored for 30 days, and is then erased', async () => {
  emptyDatabase();
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  const farm = wordDeck('own-b', 'Farm');
  await addDecks([pets, farm]);
  await deleteDeck(farm);
  now.mockReturnValue(1);
  await deleteDeck(pets);
  expect(await putDeck(edited('Late'), 0)).toBe('conflict');
  expect(await listDecks()).toEqual([]);

  now.mockReturnValue(30 * DAY_MS + 1);
  const deleted = await listDeletedDecks();
  expect(deleted).toEqual([{ id: pets.id, at: 1, deck: pets }]);
  expect(await listKnownDeckIds()).toEqual([pets.id]);
  expect(await restoreDeck(deleted[0])).toBe('saved');
  expect([await listDecks(), await listDeletedDecks()]).toEqual([[pets], []]);
});

test('a restored deck gets a new id if a different deck has taken its id', async () => {
  emptyDatabase();
  await addDecks([pets]);
  await deleteDeck(pets);
  await addDecks([edited('Farm')]);
  expect(await restoreDeck((await listDeletedDecks())[0])).toBe('saved');
  const decks = await listDecks();
  expect(decks.map(({ id, name }) => [name, id === pets.id])).toEqual([
    ['Farm', true],
    ['Pets', false],
  ]);
});

test('a database that does not answer times out, and a late answer writes nothing', async () => {
  emptyDatabase();
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(deadline.signal);
  const late = putDeck(pets, undefined);
  deadline.abort();
  expect(await late).toBe('failed');
  timeout.mockRestore();
  expect(await listDecks()).toEqual([]);
});

test('after a database that never opened, the next try opens it again', async () => {
  emptyDatabase();
  const deadline = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce({});
  const finding = readDeck(pets.id);
  deadline.abort(new Error('silent'));
  await expect(finding).rejects.toThrow('silent');
  expect(await putDeck(pets, undefined)).toBe('saved');
});

test('listeners are called after a change', async () => {
  emptyDatabase();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('removeEventListener', () => {});
  let stop;
  const heard = new Promise((resolve) => (stop = onDecksChanged(() => resolve(listDecks()))));
  await addDecks([pets]);
  expect(await heard).toEqual([pets]);
  stop();
});
