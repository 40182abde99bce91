import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { isNewer, read, stamped, type Format, type Reading } from './format';
import type { StorageError } from './localStore';

/** For a first sign of life. A database that answers may then take as long as its work needs. */
const PATIENCE_MS = 5000;

const connect = (): UseStore => createStore('memory-match', 'items');

/** IndexedDB, for what is too large for localStorage. Only what says so rejects. */
export class Database {
  protected readonly report: (trouble: StorageError) => void;
  #store = connect();

  constructor(report: (trouble: StorageError) => void) {
    this.report = report;
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.attempt(this.keysOrThrow(prefix))) ?? [];
  }

  async keysOrThrow(prefix: string): Promise<string[]> {
    const all = await this.transact('readonly', (items) => promisifyRequest(items.getAllKeys()));
    return all.map(String).filter((key) => key.startsWith(prefix));
  }

  read<Value extends object>(format: Format<Value>, key: string): Promise<Value | undefined> {
    return this.attempt(this.readOrThrow(format, key));
  }

  /** For a caller that must tell a missing value from a database that fails. */
  async readOrThrow<Value extends object>(
    format: Format<Value>,
    key: string,
  ): Promise<Value | undefined> {
    const reading = await this.examine(format, key);
    if (reading && reading.status !== 'whole') this.report(reading.status);
    return reading?.value;
  }

  /** Writes all or nothing; `undefined` deletes. Gives whether it worked. */
  async write<Value extends object>(
    format: Format<Value>,
    entries: Record<string, Value | undefined>,
  ): Promise<boolean> {
    const writing = this.transact('readwrite', async (items) => {
      const present = await Promise.all(
        Object.keys(entries).map((key) => promisifyRequest<unknown>(items.get(key))),
      );
      if (present.some((data) => isNewer(format, data))) {
        this.report('newer');
        return false;
      }
      for (const [key, value] of Object.entries(entries)) {
        if (value) items.put(stamped(format, value), key);
        else items.delete(key);
      }
      return true;
    });
    return (await this.attempt(writing)) ?? false;
  }

  /** Reads and writes in one step, so that no other tab comes between. Gives whether it worked. */
  async update<Value extends object>(
    format: Format<Value>,
    key: string,
    changed: (stored: Value | undefined) => Value,
  ): Promise<boolean> {
    const updating = this.transact('readwrite', async (items) => {
      const { status, value } = read(format, await promisifyRequest<unknown>(items.get(key)));
      if (status === 'newer') this.report(status);
      else items.put(stamped(format, changed(value)), key);
      return status !== 'newer';
    });
    return (await this.attempt(updating)) ?? false;
  }

  /** Undefined where nothing is stored. Rejects where the database fails. */
  protected async examine<Value extends object>(
    format: Format<Value>,
    key: string,
  ): Promise<Reading<Value> | undefined> {
    const data = await this.transact('readonly', (items) => promisifyRequest(items.get(key)));
    return data === undefined ? undefined : read(format, data);
  }

  /** Does all of the work or none. Rejects where the database fails or does not answer. */
  protected transact<Result>(
    mode: IDBTransactionMode,
    work: (items: IDBObjectStore) => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const deadline = AbortSignal.timeout(PATIENCE_MS);
      deadline.onabort = () => {
        // The next try must not wait on the same silent connection.
        this.#store = connect();
        reject(deadline.reason);
      };
      this.#store(mode, async (items) => {
        const { transaction } = items;
        transaction.onabort = () => reject(transaction.error);
        await promisifyRequest(items.count(''));
        // What has been reported as failed must not happen later.
        deadline.throwIfAborted();
        deadline.onabort = null;
        try {
          const result = await work(items);
          transaction.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      }).catch(reject);
    });
  }

  protected async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch {
      this.report('unsaved');
      return undefined;
    }
  }
}
