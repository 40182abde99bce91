import { newSeed } from '$lib/game/random';
import { PlayerData } from '$lib/features/backup/playerData';
import { Database } from '$lib/storage/database';
import { readRoster, type NamedPlayer } from './roster';
import { players } from './players.svelte';
import { settings } from './settings.svelte';
import { local, reportTrouble } from './stores';

export type Likeness = Omit<NamedPlayer, 'id'>;

/** They begin with nothing but the language, and play next. */
export function addPlayer(likeness: Likeness): void {
  const { language } = settings.current;
  const id = newSeed();
  players.change({ players: [...readRoster(local).players, { id, ...likeness }] });
  players.switchTo(id);
  settings.change({ language });
}

export function changeOwn(likeness: Likeness): void {
  const { id } = players.current;
  const changed = (player: NamedPlayer): NamedPlayer =>
    player.id === id ? { id, ...likeness } : player;
  players.change({ players: readRoster(local).players.map(changed) });
}

/** With all that they own. The last player stays. */
export async function removePlayer(id: string): Promise<void> {
  const others = readRoster(local).players.filter((player) => player.id !== id);
  if (!others.length) return;
  // Whoever was chosen last must exist: the early script does not check.
  const { current, seated } = readRoster(local);
  players.change({
    players: others,
    current: others.some((player) => player.id === current) ? current : others[0].id,
    seated: Object.fromEntries(Object.entries(seated ?? {}).filter(([host]) => host !== id)),
  });
  await new PlayerData(local, new Database(reportTrouble), id).erase(() => true);
}
