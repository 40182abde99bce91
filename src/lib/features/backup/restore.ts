import { newDecks } from '$lib/decks/own';
import { albumFormat } from '$lib/features/album/album';
import { PlayerData } from './playerData';
import type { DeckStore } from '$lib/features/my-decks/deckStore';
import { readHistory } from '$lib/features/progress/history';
import { keptUnder } from './storedFormats';
import type { LocalStore } from '$lib/storage/localStore';
import { MAX_PLAYERS, readRoster, rosterFormat, storesOfAll } from '$lib/features/players/roster';
import { Schedules } from '$lib/features/practice/schedules';
import type { Backup, Items } from './file';
import { joinPlayers } from './joinPlayers';

export interface Added {
  games: number;
  decks: number;
}

/** `count` is how many players the device has no room for. */
export type RestoreFault = { fault: 'notRestored' } | { fault: 'tooManyPlayers'; count: number };

type Undo = () => unknown;

/** Stops at the first item that cannot be stored. */
async function mergeItems(items: Items, into: PlayerData, undos: Undo[]): Promise<boolean> {
  for (const [key, restored] of Object.entries(items)) {
    const own = await into.read(key);
    undos.push(() => into.write(key, own));
    const merged = own ? keptUnder(key)!.merge!(own, restored) : restored;
    if (!(await into.write(key, merged))) return false;
  }
  return true;
}

function gamesOfAll(local: LocalStore): string[] {
  return storesOfAll(local).flatMap((store, place) =>
    readHistory(store).games.map(({ at }) => `${place} ${at}`),
  );
}

/** Merges: nothing that is here gets lost, and a second restore adds nothing. */
export async function restoreBackup(
  backup: Backup,
  local: LocalStore,
  deckStore: DeckStore,
): Promise<Added | RestoreFault> {
  const decks = newDecks(backup.decks, await deckStore.list());
  const before = readRoster(local);
  const knownGames = new Set(gamesOfAll(local));
  const hasResults = knownGames.size > 0 || Boolean(local.read(albumFormat));
  const { roster, ids } = joinPlayers(backup.players, before, hasResults);
  const count = roster.players.length - MAX_PLAYERS;
  if (count > 0) return { fault: 'tooManyPlayers', count };

  const undos: Undo[] = [() => local.write(rosterFormat, before)];
  async function store(): Promise<boolean> {
    if (!local.write(rosterFormat, roster)) return false;
    for (const [index, { items }] of backup.players.entries()) {
      // The lists of an old backup would take the place of any that are still here.
      await new Schedules(local, deckStore, ids[index]).carryOver();
      const belongings = new PlayerData(local, deckStore, ids[index]);
      if (!(await mergeItems(items, belongings, undos))) return false;
    }
    if (!(await mergeItems(backup.shared, new PlayerData(local, deckStore), undos))) return false;
    // The decks go last: they are written in one transaction, and all else can be undone.
    return decks.length === 0 || (await deckStore.add(decks)) === 'saved';
  }
  if (!(await store().catch(() => false))) {
    for (const undo of undos.reverse()) await undo();
    return { fault: 'notRestored' };
  }
  const games = gamesOfAll(local).filter((game) => !knownGames.has(game));
  return { games: games.length, decks: decks.length };
}
