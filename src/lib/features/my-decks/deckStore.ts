import { promisifyRequest } from 'idb-keyval';
import { Database } from '$lib/storage/database';
import { announceDeckChange } from './deckChanges';
import { isNewer, read, stamped, type Reading } from '$lib/storage/format';
import type { OwnDeck } from '$lib/decks/model';
import { ownDeckFormat } from './ownDeck';

export const DAYS_RESTORABLE = 30;
export const DAY_MS = 24 * 60 * 60 * 1000;

const DECK_PREFIX = 'deck:';
const DELETED_PREFIX = 'deleted:';

/** `conflict`: the deck was changed or deleted since it was read. Only `saved` wrote anything. */
export type Outcome = 'saved' | 'conflict' | 'full' | 'failed';

export interface Deletion {
  id: string;
  /** In ms since 1970. */
  at: number;
}

export interface DeletedDeck extends Deletion {
  deck: OwnDeck;
}

/** Turns the deck of revision `from` into `to`. Either is absent where there is no deck. */
interface Change {
  key: string;
  from?: number;
  to?: OwnDeck;
}

const deckKey = (id: string): string => DECK_PREFIX + id;
const deletedKeyOf = ({ id, at }: Deletion): string => `${DELETED_PREFIX}${at}:${id}`;

const adding = (deck: OwnDeck): Change => ({ key: deckKey(deck.id), to: deck });
const erasing = ({ id, revision }: OwnDeck): Change => ({ key: deckKey(id), from: revision });
const settingAside = (deck: OwnDeck): Change[] => [
  erasing(deck),
  { key: deletedKeyOf({ id: deck.id, at: Date.now() }), to: deck },
];

/** The player's own decks. Every write checks the revision that it started from. */
export class DeckStore extends Database {
  /** Rejects where the database fails. */
  async ids(): Promise<string[]> {
    return (await this.keysOrThrow(DECK_PREFIX)).map((key) => key.slice(DECK_PREFIX.length));
  }

  /** With those of the decks that can still be restored. Rejects where the database fails. */
  async knownIds(): Promise<string[]> {
    return [...(await this.ids()), ...(await this.#deletions()).map(({ id }) => id)];
  }

  /** By name. Empty where the database fails. */
  async list(): Promise<OwnDeck[]> {
    return (await this.attempt(this.listOrThrow())) ?? [];
  }

  async listOrThrow(): Promise<OwnDeck[]> {
    const decks: (OwnDeck | undefined)[] = [];
    // One by one: in a queue behind large decks, a read would run out of patience.
    for (const id of await this.ids()) decks.push(await this.find(id));
    const byName = new Intl.Collator(undefined, { numeric: true }).compare;
    return decks.filter((deck) => deck !== undefined).sort((a, b) => byName(a.name, b.name));
  }

  get(id: string): Promise<OwnDeck | undefined> {
    return this.read(ownDeckFormat, deckKey(id));
  }

  /** Unlike `get`, it rejects where the database cannot be read: that is no missing deck. */
  find(id: string): Promise<OwnDeck | undefined> {
    return this.readOrThrow(ownDeckFormat, deckKey(id));
  }

  /** Like `find`, but it tells the caller, and not the player, whether the deck is whole. */
  inspect(id: string): Promise<Reading<OwnDeck> | undefined> {
    return this.examine(ownDeckFormat, deckKey(id));
  }

  /** `from` is the revision that the edit started from, or undefined for a new deck. */
  put(deck: OwnDeck, from: number | undefined): Promise<Outcome> {
    return this.#commit([{ ...adding(deck), from }]);
  }

  /** All or none. An id that is taken is a conflict. */
  add(decks: readonly OwnDeck[]): Promise<Outcome> {
    return this.#commit(decks.map(adding));
  }

  /** It can be restored for a while. */
  delete(deck: OwnDeck): Promise<Outcome> {
    return this.#commit(settingAside(deck));
  }

  /** Deletes one deck and adds another with a different id. */
  replace(old: OwnDeck, deck: OwnDeck): Promise<Outcome> {
    return this.#commit([...settingAside(old), adding(deck)]);
  }

  /** For good. Unlike `delete`, it needs no room. */
  erase(deck: OwnDeck | DeletedDeck): Promise<Outcome> {
    return 'at' in deck ? this.restore(deck, []) : this.#commit([erasing(deck)]);
  }

  /** Takes it from the deleted decks and adds `as`: itself, a copy, or none if it is back already. */
  restore(deleted: DeletedDeck, as: readonly OwnDeck[]): Promise<Outcome> {
    const taking = { key: deletedKeyOf(deleted), from: deleted.deck.revision };
    return this.#commit([taking, ...as.map(adding)]);
  }

  /** Latest first. Those whose time is up are erased. Rejects where the database fails. */
  async deleted(): Promise<DeletedDeck[]> {
    const decks: DeletedDeck[] = [];
    for (const deletion of await this.#deletions()) {
      const key = deletedKeyOf(deletion);
      if (Date.now() - deletion.at > DAYS_RESTORABLE * DAY_MS) {
        await this.write(ownDeckFormat, { [key]: undefined });
        continue;
      }
      const deck = await this.readOrThrow(ownDeckFormat, key);
      if (deck) decks.push({ ...deletion, deck });
    }
    return decks.sort((a, b) => b.at - a.at);
  }

  async #deletions(): Promise<Deletion[]> {
    return (await this.keysOrThrow(DELETED_PREFIX)).map((key) => {
      const [, at, id] = key.split(':');
      return { id, at: Number(at) };
    });
  }

  async #commit(changes: readonly Change[]): Promise<Outcome> {
    const outcome = await this.transact('readwrite', async (items): Promise<Outcome> => {
      for (const { key, from } of changes) {
        const data = await promisifyRequest<unknown>(items.get(key));
        if (isNewer(ownDeckFormat, data)) return 'conflict';
        if (read(ownDeckFormat, data).value?.revision !== from) return 'conflict';
      }
      for (const { key, to } of changes) {
        if (to) items.put(stamped(ownDeckFormat, to), key);
        else items.delete(key);
      }
      return 'saved';
    }).catch((error): Outcome => (error?.name === 'QuotaExceededError' ? 'full' : 'failed'));
    if (outcome === 'saved') {
      announceDeckChange();
      // Without this, a browser short of space may clear the decks unasked.
      void navigator.storage?.persist().catch(() => false);
    }
    return outcome;
  }
}
