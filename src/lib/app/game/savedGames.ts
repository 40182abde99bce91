import { createSeed } from '$lib/game/random';
import { getUndoGameId } from '$lib/session/dealing';
import { GameStore, isUnderWay } from '$lib/session/gameStore';
import { local, tab } from '$lib/features/players/stores';

export const gameStore = new GameStore(local, tab);

/** Replaces this tab's game with an unplayed one, so that the game page deals from the settings. */
export function leaveGame(): void {
  const game = gameStore.getCurrent();
  if (!game) return;
  const { deal, size, revision } = game;
  const unplayed = { deal, size, revision, entries: [], phase: 'ready' as const, playTime: 0 };
  gameStore.save({ ...unplayed, id: createSeed(), replaced: getUndoGameId(game) });
}

/** Call this after changing a setting that must not interrupt a game that has been started. */
export function leaveUnplayedGame(): void {
  if (!isUnderWay(gameStore.getCurrent())) leaveGame();
}
