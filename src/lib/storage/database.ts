// IndexedDB, for data that is too large for localStorage or is written record by record.
// Every read and write rejects when the database fails or does not answer.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { reportStorageError } from './errors';
import { isNewer, parseStored, addVersion, type Format, type ParseResult } from './format';

/** Values to write, by key. `undefined` deletes the key. */
type Writes<Value> = Record<string, Value | undefined>;

/** Applies only to a transaction's first request, because large writes can take much longer. */
const TIMEOUT_MS = 5000;

/** The errors of a connection that the browser has closed. iOS closes one without any event. */
const LOST_CONNECTION_ERRORS = ['InvalidStateError', 'UnknownError', 'AbortError'];

type Work<Value> = (items: IDBObjectStore) => Promise<Value>;

let connection: UseStore | undefined;

/** Makes the next transaction open the database again. */
export function resetConnection(): void {
  connection = undefined;
}

/** Runs `work` in one transaction, and resolves after the transaction has been committed. */
function runTransaction<Value>(mode: IDBTransactionMode, work: Work<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    function failToConnect(error: unknown): void {
      resetConnection();
      reject(error);
    }
    const deadline = AbortSignal.timeout(TIMEOUT_MS);
    deadline.onabort = () => failToConnect(deadline.reason);
    connection ??= createStore('memory-match', 'items');
    connection(mode, async (items) => {
      const { transaction } = items;
      transaction.onabort = () => reject(transaction.error);
      await promisifyRequest(items.count(''));
      // After a timeout the caller has been told of a failure, so the work must not run late.
      deadline.throwIfAborted();
      deadline.onabort = null;
      try {
        const result = await work(items);
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    }).catch(failToConnect);
  });
}

/** Like `runTransaction`, but reconnects and tries once more if the connection has been lost. */
async function transact<Value>(mode: IDBTransactionMode, work: Work<Value>): Promise<Value> {
  try {
    return await runTransaction(mode, work);
  } catch (error) {
    if (!LOST_CONNECTION_ERRORS.includes((error as Error | null)?.name ?? '')) throw error;
    // A failed transaction has written nothing, so running it again cannot write anything twice.
    resetConnection();
    return runTransaction(mode, work);
  }
}

/**
 * Asks the browser not to clear the site's storage, and returns whether it has agreed. Firefox
 * shows the user a question, so call this only after storing something that took work to make.
 */
export async function requestPersistentStorage(): Promise<boolean> {
  // A page on plain HTTP has no `navigator.storage`.
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

export async function listKeys(prefix: string): Promise<string[]> {
  const keys = await transact('readonly', (items) => promisifyRequest(items.getAllKeys()));
  return keys.map(String).filter((key) => key.startsWith(prefix));
}

/** Returns the value with its status, or undefined if the key does not exist. Reports nothing. */
export async function inspectItem<Value extends object>(
  format: Format<Value>,
  key: string,
): Promise<ParseResult<Value> | undefined> {
  const data = await transact('readonly', (items) => promisifyRequest(items.get(key)));
  return data === undefined ? undefined : parseStored(format, data);
}

/** Returns the value, and calls `report` if it is damaged or of a newer version. */
export async function readItem<Value extends object>(
  format: Format<Value>,
  key: string,
  report = reportStorageError,
): Promise<Value | undefined> {
  const result = await inspectItem(format, key);
  if (result && result.status !== 'whole') report(result.status);
  return result?.value;
}

/** Like `updateItems`, but `change` gets the stored data unparsed. */
function updateRawItems<Value extends object>(
  format: Format<Value>,
  keys: readonly string[],
  change: (stored: unknown[]) => Writes<Value> | undefined,
): Promise<boolean> {
  return transact('readwrite', async (items) => {
    const stored = await Promise.all(keys.map((key) => promisifyRequest<unknown>(items.get(key))));
    if (stored.some((data) => isNewer(format, data))) {
      reportStorageError('newer');
      return false;
    }
    const writes = change(stored);
    for (const [key, value] of Object.entries(writes ?? {})) {
      if (value) items.put(addVersion(format, value), key);
      else items.delete(key);
    }
    return writes !== undefined;
  });
}

/**
 * Reads `keys` and writes what `change` returns for them in one transaction, so that no other tab
 * can write in between. Writes nothing and returns false if `change` returns undefined or a key
 * holds data of a newer version. `change` runs a second time if the connection was lost.
 */
export function updateItems<Value extends object>(
  format: Format<Value>,
  keys: readonly string[],
  change: (stored: (Value | undefined)[]) => Writes<Value> | undefined,
): Promise<boolean> {
  return updateRawItems(format, keys, (stored) =>
    change(stored.map((data) => parseStored(format, data).value)),
  );
}

/** Writes all values or none. Returns false if a key holds data of a newer version. */
export function writeItems<Value extends object>(
  format: Format<Value>,
  writes: Writes<Value>,
): Promise<boolean> {
  return updateRawItems(format, Object.keys(writes), () => writes);
}

/** Deletes all keys or none. Returns false if a key holds data of a newer version. */
export function deleteItems(format: Format<object>, keys: readonly string[]): Promise<boolean> {
  return writeItems(format, Object.fromEntries(keys.map((key) => [key, undefined])));
}

/** Calls the listeners that `watchChanges` has added for this topic, in all tabs. */
export function announceChange(topic: string): void {
  const channel = new BroadcastChannel(`memory-match:${topic}`);
  channel.postMessage(null);
  channel.close();
}

/** Calls `listener` after each `announceChange`. Returns a function that stops this. */
export function watchChanges(topic: string, listener: () => void): () => void {
  const channel = new BroadcastChannel(`memory-match:${topic}`);
  channel.onmessage = () => listener();
  // A page that is restored from the back/forward cache has missed the messages.
  const onPageShow = ({ persisted }: PageTransitionEvent): unknown => persisted && listener();
  addEventListener('pageshow', onPageShow);
  return () => {
    channel.close();
    removeEventListener('pageshow', onPageShow);
  };
}
