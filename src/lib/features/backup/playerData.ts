import type { Database } from '$lib/storage/database';
import { STORED_FORMATS, keptUnder, type Kept } from './storedFormats';
import { FIRST_PLAYER, ownedKey, type LocalStore } from '$lib/storage/localStore';

/** What one player owns, or without a player what all share, wherever each item is stored. */
export class PlayerData {
  readonly #local: LocalStore;
  readonly #database: Database;
  readonly #owner: string;
  readonly #entries: Kept[];

  constructor(local: LocalStore, database: Database, playerId?: string) {
    this.#owner = playerId ?? FIRST_PLAYER;
    this.#local = local.of(this.#owner);
    this.#database = database;
    this.#entries = STORED_FORMATS.filter(({ format }) =>
      playerId ? !format.isShared : format.isShared,
    );
  }

  /** Of the items that these entries have or may have. */
  async keys(isWanted: (entry: Kept) => unknown): Promise<string[]> {
    const keys: string[] = [];
    for (const { format, isInDatabase } of this.#entries.filter(isWanted)) {
      keys.push(...(isInDatabase ? await this.#keysInDatabase(format.key) : [format.key]));
    }
    return keys;
  }

  /** Rejects where the database fails. */
  async read(key: string): Promise<object | undefined> {
    const { format, isInDatabase } = keptUnder(key)!;
    if (!isInDatabase) return this.#local.read(format);
    return this.#database.readOrThrow(format, ownedKey(key, this.#owner));
  }

  /** `undefined` deletes it. Gives whether it worked. */
  async write(key: string, value: object | undefined): Promise<boolean> {
    const { format, isInDatabase } = keptUnder(key)!;
    if (!isInDatabase) return this.#local.write(format, value);
    return this.#database.write(format, { [ownedKey(key, this.#owner)]: value });
  }

  async erase(isWanted: (entry: Kept) => unknown): Promise<boolean> {
    const keys = await this.keys(isWanted);
    const outcomes = await Promise.all(keys.map((key) => this.write(key, undefined)));
    return outcomes.every(Boolean);
  }

  async #keysInDatabase(formatKey: string): Promise<string[]> {
    const prefix = ownedKey('', this.#owner);
    const stored = await this.#database.keys(`${prefix}${formatKey}:`);
    return stored.map((key) => key.slice(prefix.length));
  }
}
