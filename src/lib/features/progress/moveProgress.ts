import { historyFormat, mergeHistories, readHistory } from './history';
import type { LocalStore } from '$lib/storage/localStore';
import { saveRecords, readRecords, recordsFormat } from './records';

/** Moves the records and history of deck `from` to the deck `to`, which replaces it. */
export function moveProgress(local: LocalStore, from: string, to: string): void {
  const renameKey = (key: string): string =>
    key.split('/')[0] === from ? to + key.slice(from.length) : key;

  /** Returns the entries of other decks, and those of this deck under their new keys. */
  function split<Value>(all: Record<string, Value>): Record<string, Value>[] {
    const entries = Object.entries(all);
    return [
      entries.filter(([key]) => renameKey(key) === key),
      entries
        .filter(([key]) => renameKey(key) !== key)
        .map(([key, value]) => [renameKey(key), value]),
    ].map(Object.fromEntries);
  }

  const [boards, movedBoards] = split(readRecords(local));
  local.write(recordsFormat, { boards });
  saveRecords(local, movedBoards);

  const history = readHistory(local);
  const games = history.games.map((game) => ({ ...game, board: renameKey(game.board) }));
  const [played, movedPlayed] = split(history.played);
  local.write(historyFormat, mergeHistories({ games, played }, { games: [], played: movedPlayed }));
}
