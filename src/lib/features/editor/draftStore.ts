import type { Database } from '$lib/storage/database';
import type { LocalStore } from '$lib/storage/localStore';
import { truncate, LIMITS, type OwnDeck, type Pair } from '$lib/decks/schema';
import { getSideText } from '$lib/decks/ownDeck';
import { EMPTY_DRAFT, withPairs, type Draft } from './draft';
import { draftFormat, firstPairsFormat, mediaFormat, type StoredDraft } from './draftFormat';
import { getDraftKey, isNewDraftId, listDraftIds } from '$lib/features/my-decks/editorLinks';
import { mediaOf, nameOfMedium, withMedia } from './media';
import { tidied } from './sides';

interface KeptDraft {
  draft: Draft;
  /** Of the deck that the draft started from. */
  revision: number | undefined;
}

interface LoadedDraft extends KeptDraft {
  /** How many photos and sounds the storage did not keep. */
  lostMedia: number;
}

function draftFrom(stored: StoredDraft, pairs: Pair[]): Draft {
  const { text, options, stem, leftOut, revision } = stored;
  // Only a new deck gets equal answers unasked.
  const details = { ...(revision !== undefined && { equalAnswers: false }), ...stored.details };
  const box = { text, options, stem };
  const whole = pairs.map(tidied).filter((pair) => pair !== undefined);
  return withPairs({ ...EMPTY_DRAFT, details, box, leftOut }, whole);
}

const mediaKey = (id: string, name: string = ''): string => `${getDraftKey(id)}:${name}`;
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
    const stored = this.#local.read(draftFormat(id));
    if (!stored?.pairs) return this.#loadFirstVersion(id, stored, deck);

    const inDeck = mediaOf(deck?.pairs ?? []);
    const found = new Map(inDeck.map((address) => [this.#nameOf(address), address]));
    const wanted = mediaOf(stored.pairs).filter((name) => !found.has(name));
    for (const name of wanted) {
      const medium = await this.#database.readOrThrow(mediaFormat, mediaKey(id, name));
      if (!medium) continue;
      found.set(name, medium.address);
      this.#names.set(medium.address, name);
    }
    const pairs = stored.pairs.map((pair) => withMedia(pair, (name) => found.get(name)));
    return {
      draft: draftFrom(stored, pairs),
      revision: stored.revision,
      lostMedia: wanted.filter((name) => !found.has(name)).length,
    };
  }

  /** Gives whether all of it will outlive this page. `isInDoubt` looks for its media again. */
  async keep(
    id: string,
    { draft, revision }: KeptDraft,
    isInDoubt: boolean = false,
  ): Promise<boolean> {
    const { details, leftOut } = draft;
    const { text, options, stem } = draft.box;
    const whole = draft.rows.map(({ pair }) => pair);
    const pairs = whole.map((pair) => withMedia(pair, (address) => this.#nameOf(address)));
    const stored = { details, pairs, text, options, stem, leftOut, revision };
    const isWritten = this.#local.write(draftFormat(id), stored);
    const keyOf = (address: string): string => mediaKey(id, this.#nameOf(address));
    const media = new Map(mediaOf(whole).map((address) => [keyOf(address), address]));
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
    if (!this.#local.write(draftFormat(id), undefined)) return;
    this.#writing = this.#writing.then(async () => {
      const keys = await this.#database.keys(getDraftKey(id));
      const own = keys.filter((key) => key === getDraftKey(id) || key.startsWith(mediaKey(id)));
      if (own.length) await this.#database.write(mediaFormat, deleting(own));
      return true;
    });
    await this.#writing;
  }

  /** Such a draft does not know its revision, so it goes on from the deck as it is now. */
  async #loadFirstVersion(
    id: string,
    typed: StoredDraft | undefined,
    deck: OwnDeck | undefined,
  ): Promise<LoadedDraft | undefined> {
    const reading = this.#database.readOrThrow(firstPairsFormat, getDraftKey(id));
    // Where nothing hints at a draft, a failing database must not keep anyone from typing.
    const apart = await (typed ? reading : reading.catch(() => undefined));
    if (!typed && !apart) return undefined;
    const details = {
      name: typed?.details.name ?? deck?.name,
      languages: typed?.details.languages ?? deck?.languages,
      twoBacks: deck?.twoBacks,
    };
    const pairs = apart?.pairs ?? deck?.pairs ?? [];
    const revision = deck?.revision;
    const draft = draftFrom(
      { text: '', options: {}, leftOut: [], ...typed, details, revision },
      pairs,
    );
    const loaded = { draft, revision, lostMedia: 0 };
    // From now on it remembers its revision. Without room for that, it stays as it is.
    const media = mediaOf(pairs).map((address) => [
      mediaKey(id, this.#nameOf(address)),
      { address },
    ]);
    if (await this.#database.write(mediaFormat, Object.fromEntries(media)))
      await this.keep(id, loaded);
    return loaded;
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
export async function deleteDraftsExcept(
  keptIds: readonly string[],
  local: LocalStore,
  database: Database,
): Promise<void> {
  const orphans = listDraftIds().filter((id) => !isNewDraftId(id) && !keptIds.includes(id));
  for (const id of orphans) await new DraftStore(local, database).forget(id);
}

/** The drafts of new decks, but for this one, each by its name or else its first words. */
export function listOtherNewDrafts(
  ownId: string,
  local: LocalStore,
): { id: string; name: string }[] {
  const ids = listDraftIds().filter((id) => isNewDraftId(id) && id !== ownId);
  return ids.flatMap((id) => {
    const stored = local.read(draftFormat(id));
    if (!stored) return [];
    const { details, text, pairs } = stored;
    const start =
      details.name?.trim() || getSideText(pairs?.[0]?.[0] ?? text.trim().split('\n', 1)[0]);
    return [{ id, name: truncate(start, LIMITS.nameLength) }];
  });
}
