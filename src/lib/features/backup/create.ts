import { inspectDeck, listDeckIds } from '$lib/features/my-decks/deckStore';
import { FIRST_PLAYER, readRoster, updateRoster } from '$lib/features/players/roster';
import { createSeed } from '$lib/game/random';
import { addVersion } from '$lib/storage/format';
import type { LocalStore } from '$lib/storage/localStore';
import { writeBackup, type Backup, type BackupItems } from './file';
import { listItemKeys, readPlayerItem } from './playerData';
import { findStoredFormat, STORED_FORMATS, type StoredFormat } from './storedFormats';

/** The decks that are missing from a backup, completely or in part. */
export interface BackupGaps {
  /** The list of decks could not be read. */
  lacksAllDecks: boolean;
  unreadDecks: number;
  /** The names of the decks of which only a part could be read. */
  damagedDecks: string[];
}

async function readItems(
  store: LocalStore,
  scope: 'player' | 'shared',
  formats: StoredFormat[],
): Promise<BackupItems> {
  const entries = formats.filter(
    ({ format, merge }) => merge && scope === (format.isShared ? 'shared' : 'player'),
  );
  const items: BackupItems = {};
  for (const key of await listItemKeys(store, entries)) {
    const value = await readPlayerItem(store, key);
    if (value) items[key] = addVersion(findStoredFormat(key)!.format, value);
  }
  return items;
}

/** Returns everything that a backup holds except the decks. */
export async function readAllItems(
  local: LocalStore,
  formats: StoredFormat[] = STORED_FORMATS,
): Promise<Omit<Backup, 'decks'>> {
  const { players, firstInBackup = FIRST_PLAYER } = readRoster(local);
  const playersWithItems = players.map(async (player) => ({
    ...player,
    id: player.id === FIRST_PLAYER ? firstInBackup : player.id,
    items: await readItems(local.withOwner(player.id), 'player', formats),
  }));
  return {
    players: await Promise.all(playersWithItems),
    shared: await readItems(local.withOwner(FIRST_PLAYER), 'shared', formats),
  };
}

/** Whether a backup would hold pupils' names or scores. */
export async function hasPupilData(local: LocalStore): Promise<boolean> {
  const formats = STORED_FORMATS.filter(({ hasPupils }) => hasPupils);
  const { players, shared } = await readAllItems(local, formats);
  return [shared, ...players.map(({ items }) => items)].some((items) => Object.keys(items).length);
}

/** Chromium can refuse ordinary blobs above 500 MB in total, but accepts blobs made from streams. */
function createStreamedBlob(text: string): Promise<Blob> {
  return new Response(new Blob([text]).stream()).blob();
}

/** Returns a file with everything that can be read, and says which decks could not be read. */
export async function createBackup(
  local: LocalStore,
  { omitPupils } = { omitPupils: false },
): Promise<{ file: Blob; gaps: BackupGaps }> {
  if (!readRoster(local).firstInBackup) updateRoster(local, { firstInBackup: createSeed() });
  const formats = STORED_FORMATS.filter(({ hasPupils }) => !(omitPupils && hasPupils));
  const rest = await readAllItems(local, formats);
  const ids = await listDeckIds().catch(() => undefined);
  const gaps: BackupGaps = { lacksAllDecks: !ids, unreadDecks: 0, damagedDecks: [] };
  const decks: Blob[] = [];
  for (const id of ids ?? []) {
    const result = await inspectDeck(id).catch(() => undefined);
    if (!result?.value) {
      gaps.unreadDecks++;
      continue;
    }
    if (result.status === 'damaged') gaps.damagedDecks.push(result.value.name);
    decks.push(await createStreamedBlob(JSON.stringify(result.value)));
  }
  const file = writeBackup(decks, rest);
  // A browser that has no room for a blob reports the error only when the blob is read.
  await file.slice(-1).text();
  return { file, gaps };
}
