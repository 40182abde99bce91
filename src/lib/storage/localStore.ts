import { isNewer, parseJson, read, stamped, type Format } from './format';

export type StorageError = 'unsaved' | 'damaged' | 'newer';

export interface LocalFormat<Value extends object> extends Format<Value> {
  key: string;
  /** All players share it. Otherwise each has their own. */
  isShared?: boolean;
}

type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Other apps may share the origin. */
export const KEY_PREFIX = 'memory-match:';

export const FIRST_PLAYER = 'first';

/** In Web Storage and in IndexedDB. The first player's keys are those from before there were players. */
export function ownedKey(key: string, playerId: string): string {
  return playerId === FIRST_PLAYER ? key : `@${playerId}:${key}`;
}

/** Web Storage that never throws: what cannot be written lives on in memory. */
export class LocalStore {
  #unwritten = new Map<string, object | undefined>();
  readonly #backend: () => Backend;
  readonly #report: (trouble: StorageError) => void;
  readonly #owner: () => string | undefined;

  /**
   * `backend` is a function because even reading `window.localStorage` can throw. While there is
   * no `owner`, only shared formats are read and written.
   */
  constructor(
    backend: () => Backend,
    report: (trouble: StorageError) => void,
    owner: () => string | undefined = () => FIRST_PLAYER,
  ) {
    this.#backend = backend;
    this.#report = report;
    this.#owner = owner;
  }

  /** The same storage, as that player has it. */
  of(playerId: string): LocalStore {
    const store = new LocalStore(this.#backend, this.#report, () => playerId);
    store.#unwritten = this.#unwritten;
    return store;
  }

  read<Value extends object>(format: LocalFormat<Value>): Value | undefined {
    const key = this.#keyOf(format);
    if (!key) return undefined;
    if (this.#unwritten.has(key)) return this.#unwritten.get(key) as Value | undefined;
    const text = this.#textAt(key);
    if (text === null) return undefined;
    const { status, value } = read(format, parseJson(text));
    if (status !== 'whole') this.#report(status);
    // Storing what was rescued keeps the next visit from reporting the same damage.
    if (status === 'damaged') this.write(format, value);
    return value;
  }

  /** `undefined` deletes it. Gives false where the value will not outlive this page. */
  write<Value extends object>(format: LocalFormat<Value>, value: Value | undefined): boolean {
    const key = this.#keyOf(format);
    if (!key) return false;
    const trouble = this.#store(key, format, value);
    if (trouble) {
      this.#unwritten.set(key, value);
      this.#report(trouble);
    } else {
      this.#unwritten.delete(key);
    }
    return !trouble;
  }

  #keyOf({ key, isShared }: LocalFormat<object>): string | undefined {
    if (isShared) return KEY_PREFIX + key;
    const owner = this.#owner();
    return owner && KEY_PREFIX + ownedKey(key, owner);
  }

  #store<Value extends object>(
    key: string,
    format: LocalFormat<Value>,
    value: Value | undefined,
  ): StorageError | undefined {
    if (isNewer(format, parseJson(this.#textAt(key) ?? '{}'))) return 'newer';
    try {
      if (value) this.#backend().setItem(key, JSON.stringify(stamped(format, value)));
      else this.#backend().removeItem(key);
    } catch {
      return 'unsaved';
    }
  }

  #textAt(key: string): string | null {
    try {
      return this.#backend().getItem(key);
    } catch {
      this.#report('unsaved');
      return null;
    }
  }
}
