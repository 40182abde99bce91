import type { Database } from '../storage/database';
import type { LocalStore } from '../storage/localStore';
import type { OwnDeck } from '../decks/model';
import { fieldsFormat, fieldsOf, firstPairsFormat, mediaFormat } from './draftFormat';
import { NO_FIELDS, type Fields } from './draftFormat';
import { draftKey, isNew, storedDraftIds } from './draftIds';
import { mediaOf, nameOfMedium, withMedia, withValidPairs } from './media';

export interface LoadedDraft {
  fields: Fields;
  /** How many photos and sounds the storage did not keep. */
  lostMedia: number;
}

const mediaKey = (id: string, name: string = ''): string => `${draftKey(id)}:${name}`;
const deleting = (keys: string[]): Record<string, undefined> =>
  Object.fromEntries(keys.map((key) => [key, undefined]));

/** Keeps a draft in one piece in localStorage, and each of its photos and sounds in IndexedDB. */
export class DraftStore {
  readonly #local: LocalStore;
  readonly #database: Database;
  /** By address, so that each is hashed once. */
  readonly #names = new Map<string, string>();
  /** The media of the draft as it was last kept, by key. */
  #media = new Map<string, string>();
  /** Gives whether the database has them all. */
  #writing: Promise<boolean> = Promise.resolve(true);

  constructor(local: LocalStore, database: Database) {
    this.#local = local;
    this.#database = database;
  }

  /** Rejects where a part of the draft lies in a database that fails. */
  async load(id: string, deck: OwnDeck | undefined): Promise<LoadedDraft | undefined> {
    const stored = this.#local.read(fieldsFormat(id));
    const start = deck ? fieldsOf(deck, deck.revision) : NO_FIELDS;
    const found = new Map(mediaOf(start).map((address) => [this.#nameOf(address), address]));
    if (!stored?.pairs) return this.#loadFirstVersion(id, stored && { ...start, ...stored }, start);

    const fields = { ...stored, pairs: stored.pairs };
    const wanted = mediaOf(fields).filter((name) => !found.has(name));
    for (const name of wanted) {
      const medium = await this.#database.readOrThrow(mediaFormat, mediaKey(id, name));
      if (!medium) continue;
      found.set(name, medium.address);
      this.#names.set(medium.address, name);
    }
    return {
      fields: withValidPairs(withMedia(fields, (name) => found.get(name))),
      lostMedia: wanted.filter((name) => !found.has(name)).length,
    };
  }

  /** Gives whether all of it will outlive this page. `isInDoubt` looks for its media again. */
  async keep(id: string, fields: Fields, isInDoubt: boolean = false): Promise<boolean> {
    const named = withMedia(fields, (address) => this.#nameOf(address));
    const isWritten = this.#local.write(fieldsFormat(id), named);
    const keyOf = (address: string): string => mediaKey(id, this.#nameOf(address));
    const media = new Map(mediaOf(fields).map((address) => [keyOf(address), address]));
    const dropped = [...this.#media.keys()].filter(
      (key) => key.startsWith(mediaKey(id)) && !media.has(key),
    );
    if (isInDoubt || dropped.length || [...media.keys()].some((key) => !this.#media.has(key))) {
      this.#media = media;
      this.#writing = this.#writing.then(() => this.#writeMedia(id, dropped));
    }
    return (await this.#writing) && isWritten;
  }

  async forget(id: string): Promise<void> {
    this.#media = new Map();
    // A draft that stays, such as one of a newer version, keeps its media.
    if (!this.#local.write(fieldsFormat(id), undefined)) return;
    this.#writing = this.#writing.then(async () => {
      const keys = await this.#database.keys(draftKey(id));
      const own = keys.filter((key) => key === draftKey(id) || key.startsWith(mediaKey(id)));
      if (own.length) await this.#database.write(mediaFormat, deleting(own));
      return true;
    });
    await this.#writing;
  }

  /** Such a draft does not know its revision, so it goes on from the deck as it is now. */
  async #loadFirstVersion(
    id: string,
    typed: Omit<Fields, 'pairs'> | undefined,
    start: Fields,
  ): Promise<LoadedDraft | undefined> {
    const reading = this.#database.readOrThrow(firstPairsFormat, draftKey(id));
    // Where nothing hints at a draft, a failing database must not keep anyone from typing.
    const apart = await (typed ? reading : reading.catch(() => undefined));
    if (!typed && !apart) return undefined;
    const fields = { ...start, ...typed, pairs: apart?.pairs ?? start.pairs };
    // From now on it remembers its revision. Without room for that, it stays as it is.
    const media = mediaOf(fields).map((address) => [mediaKey(id, this.#nameOf(address)), address]);
    const entries = Object.fromEntries(media.map(([key, address]) => [key, { address }]));
    if (await this.#database.write(mediaFormat, entries)) await this.keep(id, fields);
    return { fields, lostMedia: 0 };
  }

  async #writeMedia(id: string, dropped: string[]): Promise<boolean> {
    // First and apart, so that removing a photo makes room.
    if (dropped.length) await this.#database.write(mediaFormat, deleting(dropped));
    if (!this.#media.size) return true;
    const present = new Set(await this.#database.keys(mediaKey(id)));
    const missing = [...this.#media].filter(([key]) => !present.has(key));
    const entries = Object.fromEntries(missing.map(([key, address]) => [key, { address }]));
    return !missing.length || this.#database.write(mediaFormat, entries);
  }

  #nameOf(address: string): string {
    if (!this.#names.has(address)) this.#names.set(address, nameOfMedium(address));
    return this.#names.get(address)!;
  }
}

/** Removes the drafts of all other decks. Those of decks that were never saved stay. */
export async function dropDraftsExcept(
  keptIds: readonly string[],
  local: LocalStore,
  database: Database,
): Promise<void> {
  const orphans = storedDraftIds().filter((id) => !isNew(id) && !keptIds.includes(id));
  for (const id of orphans) await new DraftStore(local, database).forget(id);
}
