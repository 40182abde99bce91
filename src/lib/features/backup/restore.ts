import { isSameDeck, listDecksToAdd } from '$lib/decks/received';
import type { OwnDeck } from '$lib/decks/schema';
import { exchangeDecks, listDecks } from '$lib/features/my-decks/deckStore';
import {
  FIRST_PLAYER,
  listPlayerStores,
  MAX_PLAYERS,
  readRoster,
  rosterFormat,
} from '$lib/features/players/roster';
import { migratePairLists } from '$lib/features/practice/scheduleStore';
import { readHistory } from '$lib/features/progress/history';
import type { LocalStore } from '$lib/storage/localStore';
import type { Backup, BackupFileError, BackupItems } from './file';
import { mergePlayers, type JoinTargets } from './matchPlayers';
import { readPlayerItem, updatePlayerItem } from './playerData';
import { findStoredFormat } from './storedFormats';

export interface Restored {
  /** How many games and decks the restore has added. */
  games: number;
  decks: number;
  /** Returns false if a write fails, or if the restored data has changed and would be lost. */
  undo(): Promise<boolean>;
}

/** `count` is the number of players above the limit. */
export type BackupError =
  { error: BackupFileError | 'notRestored' } | { error: 'tooManyPlayers'; count: number };

/** An item as it was before the restore. */
interface PreviousItem {
  store: LocalStore;
  key: string;
  value: object | undefined;
}

/**
 * Returns the stored decks to remove and the decks to add. Of two versions of a deck, the newer
 * gets the id, and with it the schedules and records. The older is kept as a copy.
 */
async function planDecks(restored: OwnDeck[]): Promise<Record<'removed' | 'added', OwnDeck[]>> {
  const stored = restored.length ? await listDecks() : [];
  const isUpdate = (deck: OwnDeck, own: OwnDeck): boolean =>
    deck.id === own.id && deck.revision > own.revision && !isSameDeck(deck, own);
  const newer = restored.filter((deck) => stored.some((own) => isUpdate(deck, own)));
  const removed = stored.filter((own) => newer.some(({ id }) => id === own.id));
  const updated = [...stored.filter((own) => !removed.includes(own)), ...newer];
  return { removed, added: [...newer, ...listDecksToAdd([...restored, ...removed], updated)] };
}

/** Adds each item's old value to `previous`. Throws at the first item that cannot be stored. */
async function mergeItems(
  items: BackupItems,
  store: LocalStore,
  previous: PreviousItem[],
): Promise<void> {
  for (const [key, restored] of Object.entries(items)) {
    const isStored = await updatePlayerItem(store, key, (value) => {
      previous.push({ store, key, value });
      return value ? findStoredFormat(key)!.merge!(value, restored) : restored;
    });
    if (!isStored) throw new Error(`Could not store ${key}`);
  }
}

async function writeDecks(removed: OwnDeck[], added: OwnDeck[]): Promise<boolean> {
  return removed.length + added.length === 0 || (await exchangeDecks(removed, added)) === 'saved';
}

/** Returns a string that identifies each game in every player's history. */
function listGameKeys(local: LocalStore): string[] {
  return listPlayerStores(local).flatMap((store, index) =>
    readHistory(store).games.map(({ at }) => `${index} ${at}`),
  );
}

/** Merges a backup into the stored data. Joining the same data again adds nothing. */
export async function restoreBackup(
  backup: Backup,
  targets: JoinTargets,
  local: LocalStore,
): Promise<Restored | BackupError> {
  const oldRoster = readRoster(local);
  const oldGames = new Set(listGameKeys(local));
  const { roster, ids } = mergePlayers(backup.players, targets, oldRoster);
  const count = roster.players.length - Math.max(MAX_PLAYERS, oldRoster.players.length);
  if (count > 0) return { error: 'tooManyPlayers', count };
  const previous: PreviousItem[] = [];

  async function revertItems(): Promise<boolean> {
    const outcomes: boolean[] = [];
    for (const { store, key, value } of previous.toReversed()) {
      outcomes.push(await updatePlayerItem(store, key, () => value));
    }
    return local.write(rosterFormat, oldRoster) && outcomes.every(Boolean);
  }

  /** Returns the players and the changed items as text, to detect later changes. */
  async function readSnapshot(): Promise<string> {
    const items = await Promise.all(previous.map(({ store, key }) => readPlayerItem(store, key)));
    return JSON.stringify([readRoster(local).players, items]);
  }

  try {
    const { removed, added } = await planDecks(backup.decks);
    if (!local.write(rosterFormat, roster)) throw new Error('Could not store the players');
    for (const [index, { items }] of backup.players.entries()) {
      const store = local.withOwner(ids[index]);
      // The pair lists of an old backup would overwrite any that have not been migrated yet.
      await migratePairLists(store);
      await mergeItems(items, store, previous);
    }
    await mergeItems(backup.shared, local.withOwner(FIRST_PLAYER), previous);
    const snapshot = await readSnapshot();
    // The decks are written last and in one transaction, so a failure leaves them unchanged.
    if (!(await writeDecks(removed, added))) throw new Error('Could not store the decks');
    return {
      games: listGameKeys(local).filter((game) => !oldGames.has(game)).length,
      decks: added.length - removed.length,
      async undo() {
        const isUnchanged = snapshot === (await readSnapshot().catch(() => undefined));
        return isUnchanged && (await writeDecks(added, removed)) && revertItems();
      },
    };
  } catch {
    await revertItems();
    return { error: 'notRestored' };
  }
}
