import { listDecksToAdd } from '$lib/decks/received';
import { albumFormat } from '$lib/features/album/album';
import { addDecks, tryListDecks } from '$lib/features/my-decks/deckStore';
import {
  findPlayer,
  FIRST_PLAYER,
  listPlayerStores,
  MAX_PLAYERS,
  readRoster,
  rosterFormat,
  type Player,
  type Roster,
} from '$lib/features/players/roster';
import { migratePairLists } from '$lib/features/practice/scheduleStore';
import { readHistory } from '$lib/features/progress/history';
import type { LocalStore } from '$lib/storage/localStore';
import type { Backup, BackupFileError, BackupItems } from './file';
import { readPlayerItem, writePlayerItem } from './playerData';
import { findStoredFormat } from './storedFormats';

/** How many games and decks a restore has added. */
export interface RestoredCounts {
  games: number;
  decks: number;
}

/** `count` is the number of players above the limit. */
export type BackupError =
  { error: BackupFileError | 'notRestored' } | { error: 'tooManyPlayers'; count: number };

type Undo = () => unknown;

/**
 * Returns the roster with a backup's players added, and the id that each of them has on this
 * device. Two players are the same only if their ids match. Names are never compared.
 */
function mergePlayers(
  restored: Player[],
  roster: Roster,
  hasResults: boolean,
): { roster: Roster; ids: string[] } {
  const isSingleUnnamed = (players: Player[]): boolean => players.length === 1 && !players[0].name;
  const hasOurFirst = restored.some(({ id }) => id === roster.firstInBackup);
  const isDeviceUnnamed = isSingleUnnamed(roster.players) && roster.players[0].id === FIRST_PLAYER;
  const isBackupUnnamed = isSingleUnnamed(restored);
  // The backup's first player is merged into our unnamed player if ours has never played, or if
  // neither has a name.
  const isMergedIntoFirst = !hasOurFirst && isDeviceUnnamed && (!hasResults || isBackupUnnamed);
  const firstId = isMergedIntoFirst ? restored[0].id : roster.firstInBackup;
  const incoming = restored.map(({ id, name, picture }) => ({
    id: id === firstId ? FIRST_PLAYER : id,
    name,
    picture,
  }));
  const existing = roster.players.map((own) =>
    own.name ? own : (incoming.find(({ id, name }) => id === own.id && name) ?? own),
  );
  const added = incoming.filter(({ id }) => !findPlayer(roster, id));
  return {
    roster: {
      ...roster,
      players: [...existing, ...added],
      // Two unnamed players may later be named as different children, so they keep different ids.
      firstInBackup: isBackupUnnamed ? roster.firstInBackup : firstId,
    },
    ids: incoming.map(({ id }) => id),
  };
}

/** Adds an undo function for each write. Returns false at the first item that cannot be stored. */
async function mergeItems(items: BackupItems, store: LocalStore, undos: Undo[]): Promise<boolean> {
  for (const [key, restored] of Object.entries(items)) {
    const own = await readPlayerItem(store, key);
    undos.push(() => writePlayerItem(store, key, own));
    const merged = own ? findStoredFormat(key)!.merge!(own, restored) : restored;
    if (!(await writePlayerItem(store, key, merged))) return false;
  }
  return true;
}

/** Returns a string that identifies each game in every player's history. */
function listGameKeys(local: LocalStore): string[] {
  return listPlayerStores(local).flatMap((store, index) =>
    readHistory(store).games.map(({ at }) => `${index} ${at}`),
  );
}

/** Merges a backup into the stored data. Restoring the same backup again adds nothing. */
export async function restoreBackup(
  backup: Backup,
  local: LocalStore,
): Promise<RestoredCounts | BackupError> {
  const decks = listDecksToAdd(backup.decks, await tryListDecks());
  const oldRoster = readRoster(local);
  const oldGames = new Set(listGameKeys(local));
  const hasResults = oldGames.size > 0 || Boolean(local.read(albumFormat));
  const { roster, ids } = mergePlayers(backup.players, oldRoster, hasResults);
  const count = roster.players.length - MAX_PLAYERS;
  if (count > 0) return { error: 'tooManyPlayers', count };

  const undos: Undo[] = [() => local.write(rosterFormat, oldRoster)];
  async function writeAll(): Promise<boolean> {
    if (!local.write(rosterFormat, roster)) return false;
    for (const [index, { items }] of backup.players.entries()) {
      const store = local.withOwner(ids[index]);
      // The pair lists of an old backup would overwrite any that have not been migrated yet.
      await migratePairLists(store);
      if (!(await mergeItems(items, store, undos))) return false;
    }
    if (!(await mergeItems(backup.shared, local.withOwner(FIRST_PLAYER), undos))) return false;
    // The decks are written last and in one transaction, so they need no undo.
    return decks.length === 0 || (await addDecks(decks)) === 'saved';
  }
  if (!(await writeAll().catch(() => false))) {
    for (const undo of undos.reverse()) await undo();
    return { error: 'notRestored' };
  }
  const newGames = listGameKeys(local).filter((game) => !oldGames.has(game));
  return { games: newGames.length, decks: decks.length };
}
