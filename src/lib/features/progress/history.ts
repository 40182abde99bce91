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
  /** `score` and `par` are absent if the cards were face up or were shown first. */
  score: v.optional(v.pipe(countSchema, v.maxValue(100))),
  par: v.optional(countSchema),
  ranked: v.boolean(),
});

export type PastGame = v.InferOutput<typeof pastGameSchema>;

/** Returns the history entry for a won game. `board` is its board key. */
export function summarizeGame(log: GameLog, board: string, at: number): PastGame {
  return {
    at,
    board,
    ...getResult(log),
    hints: countHints(log),
    ...(!log.deal.look && { score: getMemoryScore(judgeMoves(log)), par: getPar(log) }),
    ranked: log.deal.ranked,
  };
}

export const MAX_HISTORY_GAMES = 1000;

const schema = v.object({
  /** Oldest first. */
  games: v.optional(v.array(pastGameSchema), []),
  /** The number of games by board key, including those that were dropped from `games`. */
  played: v.optional(v.record(v.string(), countSchema), {}),
});

export type GameHistory = v.InferOutput<typeof schema>;

export const historyFormat: LocalFormat<GameHistory> = { key: 'history', version: 2, schema };

export function readHistory(local: LocalStore): GameHistory {
  return local.read(historyFormat) ?? { games: [], played: {} };
}

export function addToHistory({ games, played }: GameHistory, game: PastGame): GameHistory {
  return {
    games: [...games, game].slice(-MAX_HISTORY_GAMES),
    played: { ...played, [game.board]: (played[game.board] ?? 0) + 1 },
  };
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
  };
}
