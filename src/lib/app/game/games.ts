import { newSeed } from '$lib/game/random';
import { replacedBy } from '$lib/session/dealing';
import { GameStore, isUnderWay } from '$lib/session/gameStore';
import { local, tab } from '$lib/features/players/stores';

export const games = new GameStore(local, tab);

/** Leaves the tab's game for an untouched one, which is dealt by the settings when it opens. */
export function leaveGame(): void {
  const game = games.current();
  if (!game) return;
  const { deal, size, revision } = game;
  const untouched = { deal, size, revision, entries: [], phase: 'ready' as const, playTime: 0 };
  games.save({ ...untouched, id: newSeed(), replaced: replacedBy(game) });
}

/** After a choice that is only for games still to begin. */
export function leaveUnplayedGame(): void {
  if (!isUnderWay(games.current())) leaveGame();
}
