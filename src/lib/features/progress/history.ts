import * as v from 'valibot';
import { countSchema, durationSchema } from '$lib/storage/format';
import type { LocalStore, LocalFormat } from '$lib/storage/localStore';
import { countHints, type GameLog } from '$lib/game/log';
import { getResult, getPar } from '$lib/game/scoring';
import { judgeMoves, getMemoryScore } from '$lib/game/verdicts';

const MAX_TIMESTAMP = 8.64e15;

export const pastGameSchema = v.object({
  /** When the game was won, in ms since 1970. */
  at: v.pipe(countSchema, v.maxValue(MAX_TIMESTAMP)),
  board: v.string(),
  moves: countSchema,
  time: durationSchema,
  hints: countSchema,
  /** `score` and `par` are absent if the cards were face up, shown first or known from a try. */
  score: v.optional(v.pipe(countSchema, v.maxValue(100))),
  par: v.optional(countSchema),
  ranked: v.boolean(),
});

export type PastGame = v.InferOutput<typeof pastGameSchema>;

/** Returns the history entry for a won game. `board` is its board key. */
export function summarizeGame(
  log: GameLog,
  board: string,
  at: number,
  isRetry?: boolean,
): PastGame {
  return {
    at,
    board,
    ...getResult(log),
    hints: countHints(log),
    ...(!log.deal.look && !isRetry && { score: getMemoryScore(judgeMoves(log)), par: getPar(log) }),
    ranked: log.deal.ranked,
  };
}

export const MAX_HISTORY_GAMES = 1000;

const schema = v.object({
  /** Games that were played alone, oldest first. */
  games: v.optional(v.array(pastGameSchema), []),
  /** The number of games by board key, including those with several seats and dropped ones. */
  played: v.optional(v.record(v.string(), countSchema), {}),
  /** How many of the played games ended in a tie or were won by another seat. */
  notWon: v.optional(countSchema),
});

export type GameHistory = v.InferOutput<typeof schema>;

export const historyFormat: LocalFormat<GameHistory> = { key: 'history', version: 3, schema };

export function readHistory(local: LocalStore): GameHistory {
  return local.read(historyFormat) ?? { games: [], played: {} };
}

/** Counts a game without listing it, as for a game with several seats, which has no score. */
export function countGame(history: GameHistory, board: string, isWon: boolean): GameHistory {
  const played = { ...history.played, [board]: (history.played[board] ?? 0) + 1 };
  return { ...history, played, notWon: isWon ? history.notWon : (history.notWon ?? 0) + 1 };
}

export function addToHistory(history: GameHistory, game: PastGame): GameHistory {
  const games = [...history.games, game].slice(-MAX_HISTORY_GAMES);
  return { ...countGame(history, game.board, true), games };
}

/** A game that is in both histories counts once, so a backup can be restored twice. */
export function mergeHistories(own: GameHistory, other: GameHistory): GameHistory {
  const getId = ({ at, board, moves, time }: PastGame): string => [at, board, moves, time].join();
  const games = [
    ...new Map([...own.games, ...other.games].map((game) => [getId(game), game])).values(),
  ];
  const played = new Map<string, number>();
  for (const { board } of games) played.set(board, (played.get(board) ?? 0) + 1);
  for (const [board, total] of [own, other].flatMap((history) => Object.entries(history.played))) {
    played.set(board, Math.max(total, played.get(board) ?? 0));
  }
  return {
    games: games.sort((a, b) => a.at - b.at).slice(-MAX_HISTORY_GAMES),
    played: Object.fromEntries(played),
    notWon: Math.max(own.notWon ?? 0, other.notWon ?? 0) || undefined,
  };
}
