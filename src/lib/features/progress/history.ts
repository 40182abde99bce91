import * as v from 'valibot';
import { pastGameSchema, type PastGame } from './summary';
import { count } from '$lib/storage/format';
import type { LocalStore, LocalFormat } from '$lib/storage/localStore';

export const HISTORY_CAP = 1000;

const schema = v.object({
  /** Oldest first. */
  games: v.optional(v.array(pastGameSchema), []),
  /** By board key; it goes on counting past the cap. */
  played: v.optional(v.record(v.string(), count), {}),
});

export type History = v.InferOutput<typeof schema>;

export const historyFormat: LocalFormat<History> = { key: 'history', version: 2, schema };

export function readHistory(local: LocalStore): History {
  return local.read(historyFormat) ?? { games: [], played: {} };
}

export function withGame({ games, played }: History, game: PastGame): History {
  return {
    games: [...games, game].slice(-HISTORY_CAP),
    played: { ...played, [game.board]: (played[game.board] ?? 0) + 1 },
  };
}

/** Merging the same history again changes nothing. */
export function mergedHistory(own: History, other: History): History {
  const idOf = ({ at, board, moves, time }: PastGame): string => [at, board, moves, time].join();
  const games = [
    ...new Map([...own.games, ...other.games].map((game) => [idOf(game), game])).values(),
  ];
  const listed = new Map<string, number>();
  for (const { board } of games) listed.set(board, (listed.get(board) ?? 0) + 1);
  const played = new Map(listed);
  for (const [board, total] of [own, other].flatMap((history) => Object.entries(history.played))) {
    played.set(board, Math.max(total, played.get(board) ?? 0));
  }
  return {
    games: games.sort((a, b) => a.at - b.at).slice(-HISTORY_CAP),
    played: Object.fromEntries(played),
  };
}
