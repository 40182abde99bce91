import { type SavedGame, savedGamesFormat, tabGameFormat, type SavedGames } from './savedGame';
import type { GameSession } from './gameSession';
import { countPlayedEntries } from '$lib/game/log';
import { createSeed } from '$lib/game/random';
import type { Seat } from '$lib/game/seats';
import type { LocalStore } from '$lib/storage/localStore';

const MAX_UNFINISHED_GAMES = 5;
const MAX_FINISHED_IDS = 50;
/** Saving waits this long after a change, so that the flip is painted first. */
const SAVE_DELAY_MS = 60;
/** A browser can be killed without any event, so a running game is also saved at this interval. */
const SAVE_INTERVAL_MS = 1000;

/** Whether a person has played in this game. */
export const isUnderWay = (game: SavedGame | undefined): boolean =>
  Boolean(game && countPlayedEntries(game));

function isFurther(game: SavedGame, other: SavedGame): boolean {
  return (game.entries.length - other.entries.length || game.playTime - other.playTime) > 0;
}

/**
 * Returns `count` of the games, in their order. The game that was just left always stays: the one
 * that Undo returns to, and the latest. Of the rest, those with the fewest entries are dropped.
 */
function selectGamesToKeep(games: SavedGame[], count: number, undoId?: string): SavedGame[] {
  const isJustLeft = (game: SavedGame): number => Number(game.id === undoId || game === games[0]);
  const kept = games
    .toSorted(
      (a, b) => isJustLeft(b) - isJustLeft(a) || countPlayedEntries(b) - countPlayedEntries(a),
    )
    .slice(0, count);
  return games.filter((game) => kept.includes(game));
}

export interface StoredGames {
  /** The game of this tab. */
  current: SavedGame | undefined;
  /** Latest first. */
  unfinished: SavedGame[];
  /** The ids of the latest won or lost games. */
  finished: string[];
}

/** Stores the unfinished games, which all tabs share, and the current game of this tab. */
export class GameStore {
  readonly #shared: LocalStore;
  readonly #tab: LocalStore;

  constructor(shared: LocalStore, tab: LocalStore) {
    this.#shared = shared;
    this.#tab = tab;
  }

  /** Latest first. */
  listUnfinished(): SavedGame[] {
    return this.#read().games.filter(isUnderWay);
  }

  /** Returns this tab's game with any progress from other tabs. A new tab gets the latest game. */
  getCurrent(): SavedGame | undefined {
    const { games } = this.#read();
    const tabGame = this.#tab.read(tabGameFormat)?.game;
    // An unplayed deal gets a new id, so that two tabs that start from it play separate games.
    if (!tabGame)
      return isUnderWay(games[0]) ? games[0] : games[0] && { ...games[0], id: createSeed() };
    return games.find((game) => game.id === tabGame.id && isFurther(game, tabGame)) ?? tabGame;
  }

  readAll(): StoredGames {
    const { finished } = this.#read();
    return { current: this.getCurrent(), unfinished: this.listUnfinished(), finished };
  }

  /** Returns the stored wins if they belong to these seats. Older data has no player ids. */
  getWins(seats: readonly Seat[], seated?: string[]): number[] | undefined {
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
    // A deal from a link is shared with other tabs only once it has been played.
    if (game.isFromLink && !isUnderWay(game)) return;
    const { games, finished, tally } = this.#read();
    const stored = games.find(({ id }) => id === game.id);
    if (finished.includes(game.id) || (stored && isFurther(stored, game))) return;
    const others = games.filter((other) => other !== stored && isUnderWay(other));
    const count = MAX_UNFINISHED_GAMES - Number(isUnderWay(game));
    const remaining = selectGamesToKeep(others, count, game.replaced);
    this.#shared.write(savedGamesFormat, { games: [game, ...remaining], finished, tally });
  }

  /** Marks a game as won or lost. Returns false if another tab has already done so. */
  finish(id: string, tally?: SavedGames['tally']): boolean {
    const { games, finished, tally: before } = this.#read();
    if (finished.includes(id)) return false;
    this.#shared.write(savedGamesFormat, {
      games: games.filter((game) => game.id !== id),
      finished: [id, ...finished].slice(0, MAX_FINISHED_IDS),
      tally: tally ?? before,
    });
    return true;
  }

  #read(): SavedGames {
    return this.#shared.read(savedGamesFormat) ?? { games: [], finished: [] };
  }
}

/** Saves the game after each change until it ends. Returns a function that stops saving. */
export function autosave(session: GameSession, save: (game: SavedGame) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function saveNow(): void {
    clearTimeout(timer);
    const snapshot = session.actor.getSnapshot();
    if (!session.getLoaded(snapshot) || snapshot.hasTag('ended')) return;
    save(session.getSavedGame());
    if (snapshot.hasTag('clockRuns')) timer = setTimeout(saveNow, SAVE_INTERVAL_MS);
  }

  const changes = session.actor.subscribe((snapshot) => {
    if (!snapshot.hasTag('clockRuns')) return;
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_DELAY_MS);
  });
  const dealt = session.actor.on('dealt', saveNow);
  const paused = session.actor.on('paused', saveNow);
  return () => {
    clearTimeout(timer);
    for (const subscription of [changes, dealt, paused]) subscription.unsubscribe();
  };
}
