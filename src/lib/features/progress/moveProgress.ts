import { historyFormat, mergeHistories, readHistory } from './history';
import type { LocalStore } from '$lib/storage/localStore';
import { saveRecords, readRecords, recordsFormat } from './records';

/** Hands a deck's records and history on to the deck that replaces it. */
export function moveProgress(local: LocalStore, from: string, to: string): void {
  const renamed = (key: string): string =>
    key.split('/')[0] === from ? to + key.slice(from.length) : key;

  /** What stays, and what moves under its new key. */
  function split<Value>(all: Record<string, Value>): Record<string, Value>[] {
    const entries = Object.entries(all);
    return [
      entries.filter(([key]) => renamed(key) === key),
      entries.filter(([key]) => renamed(key) !== key).map(([key, value]) => [renamed(key), value]),
    ].map(Object.fromEntries);
  }

  const [boards, movedBoards] = split(readRecords(local));
  local.write(recordsFormat, { boards });
  saveRecords(local, movedBoards);

  const history = readHistory(local);
  const games = history.games.map((game) => ({ ...game, board: renamed(game.board) }));
  const [played, movedPlayed] = split(history.played);
  local.write(historyFormat, mergeHistories({ games, played }, { games: [], played: movedPlayed }));
}
