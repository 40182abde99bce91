import { historyFormat, mergeHistories, readHistory } from './history';
import type { LocalStore } from '$lib/storage/localStore';
import { mergeBest } from '$lib/game/scoring';
import { readRecords, recordsFormat, type Records } from './records';

/** Moves the records and history of deck `from` to the deck `to`, which replaces it. */
export function moveProgress(local: LocalStore, from: string, to: string): void {
  const renameKey = (key: string): string =>
    key.split('/')[0] === from ? to + key.slice(from.length) : key;

  const boards: Records = {};
  for (const [key, result] of Object.entries(readRecords(local))) {
    boards[renameKey(key)] = mergeBest(result, boards[renameKey(key)]);
  }
  local.write(recordsFormat, { boards });

  const history = readHistory(local);
  const games = history.games.map((game) => ({ ...game, board: renameKey(game.board) }));
  const played: Record<string, number> = {};
  for (const [key, count] of Object.entries(history.played)) {
    played[renameKey(key)] = Math.max(count, played[renameKey(key)] ?? 0);
  }
  // Merging counts the games again, in case both decks have some.
  local.write(
    historyFormat,
    mergeHistories({ ...history, games, played }, { games: [], played: {} }),
  );
}
