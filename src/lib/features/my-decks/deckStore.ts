// The user's own decks in IndexedDB. Reads reject when the database fails. Writes return an outcome.
import { createDeckId } from '$lib/decks/kind';
import { isSameDeck } from '$lib/decks/received';
import { ownDeckSchema, type OwnDeck } from '$lib/decks/schema';
import {
  announceChange,
  deleteItems,
  inspectItem,
  listKeys,
  readItem,
  requestPersistentStorage,
  updateItems,
  watchChanges,
} from '$lib/storage/database';
import { reportFailure } from '$lib/storage/errors';
import type { Format, ParseResult } from '$lib/storage/format';

export const DAYS_RESTORABLE = 30;
export const DAY_MS = 24 * 60 * 60 * 1000;

const DECK_PREFIX = 'deck:';
const DELETED_PREFIX = 'deleted:';

export const ownDeckFormat: Format<OwnDeck> = { version: 3, schema: ownDeckSchema };

/** `conflict` means that the deck was changed or deleted after it was read. */
export type WriteOutcome = 'saved' | 'conflict' | 'full' | 'failed';

interface Deletion {
  id: string;
  /** The time of the deletion, in ms since 1970. */
  at: number;
}

export interface DeletedDeck extends Deletion {
  deck: OwnDeck;
}

interface DeckWrite {
  key: string;
  /** The revision that the key must hold. Undefined if the key must be empty. */
  expectedRevision?: number;
  /** Undefined deletes the key. */
  deck?: OwnDeck;
}

const getDeckKey = (id: string): string => DECK_PREFIX + id;
const getDeletedKey = ({ id, at }: Deletion): string => `${DELETED_PREFIX}${at}:${id}`;

export function readDeck(id: string): Promise<OwnDeck | undefined> {
  return readItem(ownDeckFormat, getDeckKey(id));
}

/** Like `readDeck`, but returns the status of a damaged deck instead of showing a notice. */
export function inspectDeck(id: string): Promise<ParseResult<OwnDeck> | undefined> {
  return inspectItem(ownDeckFormat, getDeckKey(id));
}

export async function listDeckIds(): Promise<string[]> {
  return (await listKeys(DECK_PREFIX)).map((key) => key.slice(DECK_PREFIX.length));
}

/** Returns the decks sorted by name. */
export async function listDecks(): Promise<OwnDeck[]> {
  const decks: (OwnDeck | undefined)[] = [];
  // Decks are read one by one, because a read that is queued behind large decks would time out.
  for (const id of await listDeckIds()) decks.push(await readDeck(id));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return decks.filter((deck) => deck !== undefined).sort((a, b) => compare(a.name, b.name));
}

/** Like `listDecks`, but shows a notice and returns no decks when the database fails. */
export async function tryListDecks(): Promise<OwnDeck[]> {
  return (await listDecks().catch(reportFailure)) ?? [];
}

async function listDeletions(): Promise<Deletion[]> {
  return (await listKeys(DELETED_PREFIX)).map((key) => {
    const [, at, id] = key.split(':');
    return { id, at: Number(at) };
  });
}

/** Returns the ids of the stored decks and of the deleted decks that can still be restored. */
export async function listKnownDeckIds(): Promise<string[]> {
  return [...(await listDeckIds()), ...(await listDeletions()).map(({ id }) => id)];
}

/** Returns the deleted decks, latest first, and erases those that are too old to restore. */
export async function listDeletedDecks(): Promise<DeletedDeck[]> {
  const decks: DeletedDeck[] = [];
  for (const deletion of await listDeletions()) {
    const key = getDeletedKey(deletion);
    if (Date.now() - deletion.at > DAYS_RESTORABLE * DAY_MS) {
      await deleteItems(ownDeckFormat, [key]).catch(() => false);
      continue;
    }
    const deck = await readItem(ownDeckFormat, key);
    if (deck) decks.push({ ...deletion, deck });
  }
  return decks.sort((a, b) => b.at - a.at);
}

/** Makes all writes, or none if a key does not hold the expected revision. */
async function commit(writes: readonly DeckWrite[]): Promise<WriteOutcome> {
  const keys = writes.map(({ key }) => key);
  try {
    const isSaved = await updateItems(ownDeckFormat, keys, (stored) =>
      writes.every(({ expectedRevision }, index) => stored[index]?.revision === expectedRevision)
        ? Object.fromEntries(writes.map(({ key, deck }) => [key, deck]))
        : undefined,
    );
    if (!isSaved) return 'conflict';
  } catch (error) {
    return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'failed';
  }
  announceChange('decks');
  void requestPersistentStorage();
  return 'saved';
}

const planAdd = (deck: OwnDeck): DeckWrite => ({ key: getDeckKey(deck.id), deck });

function planErase(target: OwnDeck | DeletedDeck): DeckWrite {
  return 'at' in target
    ? { key: getDeletedKey(target), expectedRevision: target.deck.revision }
    : { key: getDeckKey(target.id), expectedRevision: target.revision };
}

function planDelete(deck: OwnDeck): DeckWrite[] {
  return [planErase(deck), { key: getDeletedKey({ id: deck.id, at: Date.now() }), deck }];
}

/** `expectedRevision` is the revision that the edit started from, or undefined for a new deck. */
export function putDeck(
  deck: OwnDeck,
  expectedRevision: number | undefined,
): Promise<WriteOutcome> {
  return commit([{ ...planAdd(deck), expectedRevision }]);
}

/** Adds all decks or none. An id that is already in use is a conflict. */
export function addDecks(decks: readonly OwnDeck[]): Promise<WriteOutcome> {
  return commit(decks.map(planAdd));
}

/** Erases some decks and adds others, all or none. An added deck may reuse an erased deck's id. */
export function exchangeDecks(erased: OwnDeck[], added: OwnDeck[]): Promise<WriteOutcome> {
  const additions = added.map((deck) => ({
    ...planAdd(deck),
    expectedRevision: erased.find(({ id }) => id === deck.id)?.revision,
  }));
  return commit([...erased.map(planErase), ...additions]);
}

/** Moves the deck to the deleted decks, from where it can be restored. */
export function deleteDeck(deck: OwnDeck): Promise<WriteOutcome> {
  return commit(planDelete(deck));
}

/** Deletes one deck and adds another, which has a different id. */
export function replaceDeck(oldDeck: OwnDeck, newDeck: OwnDeck): Promise<WriteOutcome> {
  return commit([...planDelete(oldDeck), planAdd(newDeck)]);
}

/** Removes the deck permanently. Unlike `deleteDeck`, this also works when storage is full. */
export function eraseDeck(deck: OwnDeck | DeletedDeck): Promise<WriteOutcome> {
  return commit([planErase(deck)]);
}

/** If a different deck has taken the deleted deck's id, the restored deck gets a new id. */
export async function restoreDeck(deleted: DeletedDeck): Promise<WriteOutcome> {
  const { deck } = deleted;
  const existing = await readDeck(deck.id).catch(reportFailure);
  if (existing && isSameDeck(existing, deck)) return eraseDeck(deleted);
  const restored = existing ? { ...deck, id: createDeckId('own') } : deck;
  return commit([planErase(deleted), planAdd(restored)]);
}

/** Calls `listener` after this tab or another has changed a deck. Returns a function to stop. */
export function onDecksChanged(listener: () => void): () => void {
  return watchChanges('decks', listener);
}
