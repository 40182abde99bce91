// Decides which player on this device gets the data of each player in a backup.
import { readStickers, type Stickers } from '$lib/features/album/album';
import {
  findFreePicture,
  FIRST_PLAYER,
  readRoster,
  type Player,
  type Roster,
} from '$lib/features/players/roster';
import { readHistory, type GameHistory } from '$lib/features/progress/history';
import { createSeed } from '$lib/game/random';
import type { LocalStore } from '$lib/storage/localStore';
import type { Backup } from './file';

type BackupPlayer = Backup['players'][number];

/** For each player in a backup: the id of the player here to join, or undefined to add them. */
export type JoinTargets = (string | undefined)[];

export function getBackupStickers({ items }: BackupPlayer): Stickers {
  return (items.album as { stickers: Stickers } | undefined)?.stickers ?? {};
}

const getBackupId = ({ id }: Player, { firstInBackup }: Roster): string | undefined =>
  id === FIRST_PLAYER ? firstInBackup : id;

/** Whether the store's owner already has every game and sticker of a backup's player. */
function hasAllResults(store: LocalStore, restored: BackupPlayer): boolean {
  const times = new Set(readHistory(store).games.map(({ at }) => at));
  const stickers = readStickers(store);
  const games = (restored.items.history as GameHistory | undefined)?.games ?? [];
  return (
    games.every(({ at }) => times.has(at)) &&
    Object.keys(getBackupStickers(restored)).every((id) => stickers[id])
  );
}

/** Whether the device has only the player that it started with, who has no name and no win. */
function isDeviceUnused(local: LocalStore): boolean {
  const [{ id, name }, ...others] = readRoster(local).players;
  const store = local.withOwner(id);
  const hasWon = readHistory(store).games.length || Object.keys(readStickers(store)).length;
  return id === FIRST_PLAYER && !name && !others.length && !hasWon;
}

/**
 * Returns the choices that the restore dialog starts with. It suggests a join only for players
 * with the same id, or where a join cannot mix two people's results. Names are never compared.
 */
export function suggestTargets(restored: BackupPlayer[], local: LocalStore): JoinTargets {
  const roster = readRoster(local);
  const targets = restored.map(
    ({ id }) => roster.players.find((own) => getBackupId(own, roster) === id)?.id,
  );
  if (isDeviceUnused(local) && !targets.includes(FIRST_PLAYER)) targets[0] = FIRST_PLAYER;
  // The only player of an old backup has no id, and is recognised by their results.
  if (restored.length === 1 && !restored[0].name) {
    targets[0] ??= roster.players.find(({ id }) =>
      hasAllResults(local.withOwner(id), restored[0]),
    )?.id;
  }
  return targets;
}

/** Returns the roster after a restore, and the id that each of the backup's players has in it. */
export function mergePlayers(
  restored: Player[],
  targets: JoinTargets,
  roster: Roster,
): { roster: Roster; ids: string[] } {
  let { players, firstInBackup } = roster;
  const ids = restored.map(({ id: backupId, name, picture }, index) => {
    const isIdTaken =
      backupId === FIRST_PLAYER || players.some((own) => getBackupId(own, roster) === backupId);
    const id = targets[index] ?? (isIdTaken ? createSeed() : backupId);
    const joined = players.find((own) => own.id === id);
    // A joined player keeps their name and picture, unless only the backup has a name.
    if (joined && (joined.name || !name)) return id;
    const others = players.filter((own) => own !== joined);
    const player = { id, name, picture: findFreePicture(others, picture) };
    players = joined ? players.with(players.indexOf(joined), player) : [...players, player];
    // With the backup's id, our first player is recognised when data goes back and forth.
    if (id === FIRST_PLAYER && !isIdTaken) firstInBackup = backupId;
    return id;
  });
  return { roster: { ...roster, players, firstInBackup }, ids };
}
