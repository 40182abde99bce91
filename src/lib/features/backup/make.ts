import { newSeed } from '$lib/game/random';
import { PlayerData } from './playerData';
import type { Database } from '$lib/storage/database';
import type { DeckStore } from '$lib/features/my-decks/deckStore';
import { stamped } from '$lib/storage/format';
import { keptUnder } from './storedFormats';
import { FIRST_PLAYER, type LocalStore } from '$lib/storage/localStore';
import { changeRoster, readRoster } from '$lib/features/players/roster';
import { backupBlob, type Backup, type Items } from './file';

/** What a backup lacks. */
export interface Gaps {
  /** Not even the list of decks could be read. */
  lacksAllDecks: boolean;
  unreadDecks: number;
  /** The names of the decks of which only a part could be read. */
  damagedDecks: string[];
}

async function itemsOf(belongings: PlayerData): Promise<Items> {
  const items: Items = {};
  for (const key of await belongings.keys(({ merge }) => merge)) {
    const value = await belongings.read(key);
    if (value) items[key] = stamped(keptUnder(key)!.format, value);
  }
  return items;
}

/** All but the decks. */
export async function gatherItems(
  local: LocalStore,
  database: Database,
): Promise<Omit<Backup, 'decks'>> {
  const { players, firstInBackup = FIRST_PLAYER } = readRoster(local);
  const withItems = players.map(async (player) => ({
    ...player,
    id: player.id === FIRST_PLAYER ? firstInBackup : player.id,
    items: await itemsOf(new PlayerData(local, database, player.id)),
  }));
  return {
    players: await Promise.all(withItems),
    shared: await itemsOf(new PlayerData(local, database)),
  };
}

/** Chromium may refuse plain blobs past 500 MB in all, but makes room for one from a stream. */
function streamedBlob(text: string): Promise<Blob> {
  return new Response(new Blob([text]).stream()).blob();
}

/** All that can be read, and an account of the rest. */
export async function makeBackup(
  local: LocalStore,
  deckStore: DeckStore,
): Promise<{ file: Blob; gaps: Gaps }> {
  if (!readRoster(local).firstInBackup) changeRoster(local, { firstInBackup: newSeed() });
  const rest = await gatherItems(local, deckStore);
  const ids = await deckStore.ids().catch(() => undefined);
  const gaps: Gaps = { lacksAllDecks: !ids, unreadDecks: 0, damagedDecks: [] };
  const decks: Blob[] = [];
  for (const id of ids ?? []) {
    const reading = await deckStore.inspect(id).catch(() => undefined);
    if (!reading?.value) {
      gaps.unreadDecks++;
      continue;
    }
    if (reading.status === 'damaged') gaps.damagedDecks.push(reading.value.name);
    decks.push(await streamedBlob(JSON.stringify(reading.value)));
  }
  const file = backupBlob(decks, rest);
  // A browser with no room for a blob says so only when it is read.
  await file.slice(-1).text();
  return { file, gaps };
}
