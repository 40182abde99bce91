import { afterEach, expect, test, vi } from 'vitest';
import { onDecksChanged } from '$lib/features/my-decks/deckChanges';
import { DAY_MS, DeckStore } from '$lib/features/my-decks/deckStore';
import { emptyDeckStore, fillUp } from '../support/deckStore';
import { wordDeck } from '../support/wordDeck';

const pets = wordDeck('own-a', 'Pets');
const edited = (name) => ({ ...pets, name, revision: 1 });

afterEach(() => vi.restoreAllMocks());

test('of two saves from the same revision, the second is a conflict', async () => {
  const { deckStore } = emptyDeckStore();
  expect(await deckStore.put(pets, undefined)).toBe('saved');
  const otherTab = new DeckStore(() => {});
  await otherTab.list();
  expect(
    await Promise.all([deckStore.put(edited('First'), 0), otherTab.put(edited('Second'), 0)]),
  ).toEqual(['saved', 'conflict']);
  expect(await deckStore.put(pets, undefined)).toBe('conflict');
  expect(await deckStore.delete(pets)).toBe('conflict');
  expect(await deckStore.erase(pets)).toBe('conflict');
  expect(await deckStore.list()).toEqual([edited('First')]);
});

test('a deck from a newer version is left untouched', async () => {
  const { deckStore, raw } = emptyDeckStore();
  await raw.set('deck:own-a', { version: 99 });
  expect(await deckStore.put(pets, undefined)).toBe('conflict');
  expect(await raw.get('deck:own-a')).toEqual({ version: 99 });
});

test('full storage is told apart, changes nothing, and still lets a deck be erased', async () => {
  const { deckStore } = emptyDeckStore();
  await deckStore.add([pets]);
  fillUp(1);
  expect(await deckStore.add([wordDeck('own-b', 'B'), wordDeck('own-c', 'C')])).toBe('full');
  expect(await deckStore.delete(pets)).toBe('full');
  expect(await deckStore.list()).toEqual([pets]);
  expect(await deckStore.erase(pets)).toBe('saved');
  expect(await deckStore.knownIds()).toEqual([]);
});

test('a deleted deck can be restored for 30 days, and is then erased', async () => {
  const { deckStore } = emptyDeckStore();
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  const farm = wordDeck('own-b', 'Farm');
  await deckStore.add([pets, farm]);
  await deckStore.delete(farm);
  now.mockReturnValue(1);
  await deckStore.delete(pets);
  expect(await deckStore.put(edited('Late'), 0)).toBe('conflict');
  expect(await deckStore.list()).toEqual([]);

  now.mockReturnValue(30 * DAY_MS + 1);
  const deleted = await deckStore.deleted();
  expect(deleted).toEqual([{ id: pets.id, at: 1, deck: pets }]);
  expect(await deckStore.knownIds()).toEqual([pets.id]);
  expect(await deckStore.restore(deleted[0], [pets])).toBe('saved');
  expect([await deckStore.list(), await deckStore.deleted()]).toEqual([[pets], []]);
});

test('a silent database fails at the deadline, and a late answer writes nothing', async () => {
  const { deckStore } = emptyDeckStore();
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(deadline.signal);
  const late = deckStore.put(pets, undefined);
  deadline.abort();
  expect(await late).toBe('failed');
  timeout.mockRestore();
  expect(await deckStore.listOrThrow()).toEqual([]);
});

test('after a database that never opened, the next try opens it anew', async () => {
  const { deckStore } = emptyDeckStore();
  const deadline = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce({});
  const finding = deckStore.find(pets.id);
  deadline.abort(new Error('silent'));
  await expect(finding).rejects.toThrow('silent');
  expect(await deckStore.put(pets, undefined)).toBe('saved');
});

test('a change is announced', async () => {
  const { deckStore } = emptyDeckStore();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('removeEventListener', () => {});
  let stop;
  const heard = new Promise((resolve) => (stop = onDecksChanged(() => resolve(deckStore.list()))));
  await deckStore.add([pets]);
  expect(await heard).toEqual([pets]);
  stop();
});
