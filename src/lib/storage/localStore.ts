import { isNewer, parseJson, parseStored, addVersion, type Format } from './format';

export type StorageError = 'unsaved' | 'damaged' | 'newer';

export interface LocalFormat<Value extends object> extends Format<Value> {
  key: string;
  /** All owners share one value. Without this, each owner has a value of their own. */
  isShared?: boolean;
}

type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Separates our keys from those of other apps on the same origin. */
export const KEY_PREFIX = 'memory-match:';

/** This owner's keys have no owner prefix, because they were stored before there were owners. */
export const DEFAULT_OWNER = 'first';

/**
 * Reads and writes formats in Web Storage for one owner, and never throws. A value that cannot be
 * written stays in memory until the page is closed.
 */
export class LocalStore {
  #unwritten = new Map<string, object | undefined>();
  readonly #getBackend: () => Backend;
  readonly report: (error: StorageError) => void;
  readonly #getOwner: () => string | undefined;

  /**
   * `getBackend` is a function because even reading `window.localStorage` can throw. While
   * `getOwner` returns undefined, only shared formats are read and written.
   */
  constructor(
    getBackend: () => Backend,
    report: (error: StorageError) => void = () => {},
    getOwner: () => string | undefined = () => DEFAULT_OWNER,
  ) {
    this.#getBackend = getBackend;
    this.report = report;
    this.#getOwner = getOwner;
  }

  /** Returns a store for another owner's values in the same storage. */
  withOwner(owner: string): LocalStore {
    const store = new LocalStore(this.#getBackend, this.report, () => owner);
    store.#unwritten = this.#unwritten;
    return store;
  }

  /** Adds the owner's prefix to a key, also for IndexedDB. Returns undefined if there is no owner. */
  getOwnerKey(key: string): string | undefined {
    const owner = this.#getOwner();
    return owner === DEFAULT_OWNER ? key : owner && `@${owner}:${key}`;
  }

  /** Returns the owners who have a value stored under this key. */
  listOwners(key: string): string[] {
    const pattern = new RegExp(`^${KEY_PREFIX}(?:@([a-z\\d]+):)?${key}$`);
    try {
      const matches = Object.keys(this.#getBackend()).map((stored) => pattern.exec(stored));
      return matches.flatMap((match) => (match ? (match[1] ?? DEFAULT_OWNER) : []));
    } catch {
      return [];
    }
  }

  read<Value extends object>(format: LocalFormat<Value>): Value | undefined {
    const key = this.#getFullKey(format);
    if (!key) return undefined;
    if (this.#unwritten.has(key)) return this.#unwritten.get(key) as Value | undefined;
    const text = this.#readText(key);
    if (text === null) return undefined;
    const { status, value } = parseStored(format, parseJson(text));
    if (status !== 'whole') this.report(status);
    // Storing the valid rest keeps the next visit from reporting the same damage.
    if (status === 'damaged') this.write(format, value);
    return value;
  }

  /** `undefined` deletes the value. Returns false if the change could not be stored. */
  write<Value extends object>(format: LocalFormat<Value>, value: Value | undefined): boolean {
    const key = this.#getFullKey(format);
    if (!key) return false;
    const error = this.#tryWrite(key, format, value);
    if (error) {
      this.#unwritten.set(key, value);
      this.report(error);
    } else {
      this.#unwritten.delete(key);
    }
    return !error;
  }

  #getFullKey({ key, isShared }: LocalFormat<object>): string | undefined {
    if (isShared) return KEY_PREFIX + key;
    const ownerKey = this.getOwnerKey(key);
    return ownerKey && KEY_PREFIX + ownerKey;
  }

  #tryWrite<Value extends object>(
    key: string,
    format: LocalFormat<Value>,
    value: Value | undefined,
  ): StorageError | undefined {
    if (isNewer(format, parseJson(this.#readText(key) ?? '{}'))) return 'newer';
    try {
      if (value) this.#getBackend().setItem(key, JSON.stringify(addVersion(format, value)));
      else this.#getBackend().removeItem(key);
    } catch {
      return 'unsaved';
    }
  }

  #readText(key: string): string | null {
    try {
      return this.#getBackend().getItem(key);
    } catch {
      this.report('unsaved');
      return null;
    }
  }
}
