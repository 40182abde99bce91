import { playedCount } from '$lib/game/log';
import { newSeed } from '$lib/game/random';
import type { Seat } from '$lib/game/seats';
import type { LocalStore } from '$lib/storage/localStore';
import { savedGamesFormat, tabGameFormat, type SavedGame, type SavedGames } from './savedGame';

const GAMES_KEPT = 5;
const FINISHED_KEPT = 50;

export const isUnderWay = (game: SavedGame | undefined): boolean =>
  Boolean(game && playedCount(game));

function isFurther(game: SavedGame, other: SavedGame): boolean {
  return (game.entries.length - other.entries.length || game.playTime - other.playTime) > 0;
}

/** Drops the least advanced games, and of equals the oldest. The order stays. */
function mostAdvanced(games: SavedGame[], count: number): SavedGame[] {
  const best = games.toSorted((a, b) => playedCount(b) - playedCount(a)).slice(0, count);
  return games.filter((game) => best.includes(game));
}

export interface StoredGames {
  /** This tab's. */
  current: SavedGame | undefined;
  /** Latest first. */
  unfinished: SavedGame[];
  /** The ids of the latest won games. */
  finished: string[];
}

/** The unfinished games of all tabs, and which of them is this tab's. */
export class GameStore {
  readonly #shared: LocalStore;
  readonly #tab: LocalStore;

  constructor(shared: LocalStore, tab: LocalStore) {
    this.#shared = shared;
    this.#tab = tab;
  }

  /** Latest first. */
  unfinished(): SavedGame[] {
    return this.#read().games.filter(isUnderWay);
  }

  /** This tab's game, as far as any tab has played it. A new tab takes up the latest of all. */
  current(): SavedGame | undefined {
    const { games } = this.#read();
    const own = this.#tab.read(tabGameFormat)?.game;
    // Two tabs that began from one untouched deal play two games.
    if (!own) return isUnderWay(games[0]) ? games[0] : games[0] && { ...games[0], id: newSeed() };
    return games.find((game) => game.id === own.id && isFurther(game, own)) ?? own;
  }

  stored(): StoredGames {
    const { finished } = this.#read();
    return { current: this.current(), unfinished: this.unfinished(), finished };
  }

  /** The wins of those who sat down together last, if it is these. An old tally names nobody. */
  winsOf(seats: readonly Seat[], seated?: string[]): number[] | undefined {
    const { tally } = this.#read();
    const areSame = `${tally?.seats} ${tally?.seated ?? seated}` === `${seats} ${seated}`;
    return areSame ? tally?.wins : undefined;
  }

  clearTally(): void {
    const saved = this.#read();
    if (saved.tally) this.#shared.write(savedGamesFormat, { ...saved, tally: undefined });
  }

  save(game: SavedGame): void {
    this.#tab.write(tabGameFormat, { game });
    // Until it is played, a link's deal is no business of other tabs.
    if (game.isFromLink && !isUnderWay(game)) return;
    const { games, finished, tally } = this.#read();
    const stored = games.find(({ id }) => id === game.id);
    if (finished.includes(game.id) || (stored && isFurther(stored, game))) return;
    const others = games.filter((other) => other !== stored && isUnderWay(other));
    const kept = mostAdvanced(others, GAMES_KEPT - Number(isUnderWay(game)));
    this.#shared.write(savedGamesFormat, { games: [game, ...kept], finished, tally });
  }

  /** Gives false where another tab has finished this game already. */
  finish(id: string, tally?: SavedGames['tally']): boolean {
    const { games, finished, tally: before } = this.#read();
    if (finished.includes(id)) return false;
    this.#shared.write(savedGamesFormat, {
      games: games.filter((game) => game.id !== id),
      finished: [id, ...finished].slice(0, FINISHED_KEPT),
      tally: tally ?? before,
    });
    return true;
  }

  #read(): SavedGames {
    return this.#shared.read(savedGamesFormat) ?? { games: [], finished: [] };
  }
}
