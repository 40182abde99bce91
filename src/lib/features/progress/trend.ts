// The trend of the memory score. A large board is harder than a small one, so only games with the
// same board key are compared.
import type { PastGame } from './history';

const MAX_CHARTED_GAMES = 30;
const MAX_AVERAGED_GAMES = 5;

export interface Trend {
  board: string;
  /** The scores of the latest games on this board, oldest first. */
  scores: number[];
  /** When the first of these games was won, in ms since 1970. */
  since: number;
  /** The average of the last few scores. */
  average: number;
  /** `average` less that of as many scores at the start. Undefined if there is only one game. */
  change: number | undefined;
}

const getAverage = (scores: number[]): number =>
  Math.round(scores.reduce((sum, score) => sum + score) / scores.length);

function createTrend(board: string, allGames: PastGame[]): Trend {
  const games = allGames.filter((game) => game.board === board).slice(-MAX_CHARTED_GAMES);
  const scores = games.map(({ score }) => score!);
  // The two averages share no game.
  const count = Math.min(MAX_AVERAGED_GAMES, Math.floor(scores.length / 2));
  const average = getAverage(scores.slice(-Math.max(1, count)));
  const change = count ? average - getAverage(scores.slice(0, count)) : undefined;
  return { board, scores, since: games[0].at, average, change };
}

/** Returns a trend for each board. The board that was played most in recent games comes first. */
export function listTrends(games: PastGame[]): Trend[] {
  const scored = games.filter(({ score }) => score !== undefined);
  const recent = scored.slice(-MAX_CHARTED_GAMES);
  const countRecent = (board: string): number =>
    recent.filter((game) => game.board === board).length;
  return [...new Set(scored.map(({ board }) => board).reverse())]
    .sort((a, b) => countRecent(b) - countRecent(a))
    .map((board) => createTrend(board, scored));
}
