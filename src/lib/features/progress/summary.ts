import * as v from 'valibot';
import { hintCount, type GameLog } from '$lib/game/log';
import { resultOf } from '$lib/game/scoring';
import { count, duration } from '$lib/storage/format';
import { parOf } from '$lib/game/par';
import { judge, memoryScore } from '$lib/game/verdicts';

const LATEST_DATE = 8.64e15;

export const pastGameSchema = v.object({
  /** When it was won, in ms since 1970. */
  at: v.pipe(count, v.maxValue(LATEST_DATE)),
  board: v.string(),
  moves: count,
  time: duration,
  hints: count,
  /** Both are absent where the cards were open, or shown first. */
  score: v.optional(v.pipe(count, v.maxValue(100))),
  par: v.optional(count),
  ranked: v.boolean(),
});

export type PastGame = v.InferOutput<typeof pastGameSchema>;

/** What the history keeps of a won game. */
export function summaryOf(log: GameLog, board: string, at: number): PastGame {
  return {
    at,
    board,
    ...resultOf(log),
    hints: hintCount(log),
    ...(!log.deal.look && { score: memoryScore(judge(log)), par: parOf(log) }),
    ranked: log.deal.ranked,
  };
}
