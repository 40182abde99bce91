import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { readItem, updateItems, writeItems } from '$lib/storage/database';
import { emptyDatabase, fillDatabase } from '../../support/database';

const format = { version: 1, schema: v.object({ count: v.number() }) };
const readCounts = async () => [
  (await readItem(format, 'a')).count,
  (await readItem(format, 'b')).count,
];
const moveOne = () =>
  updateItems(format, ['a', 'b'], ([a, b]) => ({
    a: { count: a.count - 1 },
    b: { count: (b?.count ?? 0) + 1 },
  }));

afterEach(() => vi.restoreAllMocks());

test('updates of several keys that run at the same time lose no write', async () => {
  emptyDatabase();
  await writeItems(format, { a: { count: 5 } });
  expect(await Promise.all([moveOne(), moveOne(), moveOne()])).toEqual([true, true, true]);
  expect(await readCounts()).toEqual([2, 3]);
});

test('an update writes nothing if one of its keys has a newer version', async () => {
  const { raw } = emptyDatabase();
  await writeItems(format, { a: { count: 5 } });
  await raw.set('b', { version: 2 });
  expect(await moveOne()).toBe(false);
  expect([await raw.get('a'), await raw.get('b')]).toEqual([
    { version: 1, count: 5 },
    { version: 2 },
  ]);
});

test('after the database failed to open, the next call opens it again', async () => {
  emptyDatabase();
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    const request = { error: new Error('blocked') };
    queueMicrotask(() => request.onerror());
    return request;
  });
  await expect(readItem(format, 'a')).rejects.toThrow('blocked');
  expect(await writeItems(format, { a: { count: 1 } })).toBe(true);
});

test('a write after the browser has closed the connection reconnects and is stored once', async () => {
  emptyDatabase();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await writeItems(format, { a: { count: 5 } });
  transaction.mock.contexts[0].close();
  expect(await moveOne()).toBe(true);
  expect(await readCounts()).toEqual([4, 1]);
});

test('a lost connection is retried only once, and a full database not at all', async () => {
  emptyDatabase();
  const put = fillDatabase();
  await expect(writeItems(format, { a: { count: 1 } })).rejects.toThrow();
  expect(put).toHaveBeenCalledTimes(1);
  put.mockClear().mockImplementation(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
  await expect(writeItems(format, { a: { count: 1 } })).rejects.toThrow('Connection lost');
  expect(put).toHaveBeenCalledTimes(2);
});
