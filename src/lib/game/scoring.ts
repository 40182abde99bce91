import { countPairs, type Deal } from './deal';
import { countLostHearts } from './hearts';
import { listFlips, type GameLog, countHints, listMoves, listMisses } from './log';
import { isMatch } from './matching';
import { DIFFICULTIES } from './sizes';

export interface GameResult {
  moves: number;
  /** In ms, including the hint penalties. */
  time: number;
}

/** Returns the most moves that earn three and two stars, interpolated between the difficulties. */
function getStarLimits(pairs: number): [three: number, two: number] {
  const next = DIFFICULTIES.findIndex((difficulty) => difficulty.pairs >= pairs);
  const above = Math.max(1, next);
  const low = DIFFICULTIES[above - 1];
  const high = DIFFICULTIES[above];
  const interpolate = (from: number, to: number): number =>
    Math.round(from + ((to - from) * (pairs - low.pairs)) / (high.pairs - low.pairs));
  return [interpolate(low.threeStars, high.threeStars), interpolate(low.twoStars, high.twoStars)];
}

export function getStars(pairs: number, moves: number): number {
  return 1 + getStarLimits(pairs).filter((limit) => moves <= limit).length;
}

/** Returns the most moves that earn three stars. With open cards, every move must be a match. */
export function getThreeStarLimit(deal: Deal): number {
  const pairs = countPairs(deal);
  return deal.look === 'open' ? pairs : getStarLimits(pairs)[0];
}

/** With open cards, stars depend only on misses, since no pair has to be searched for. */
function getOpenCardStars(pairs: number, misses: number): number {
  return 1 + [0, Math.ceil(pairs / 4)].filter((limit) => misses <= limit).length;
}

/** The most hearts that a game can lose and still earn three and two stars. */
const LOST_HEART_LIMITS = [0, 2];

/** Returns the stars that the game earns if no further move misses. */
export function getReachableStars(log: GameLog): number {
  if (log.deal.hasHearts) {
    return 1 + LOST_HEART_LIMITS.filter((limit) => countLostHearts(log) <= limit).length;
  }
  const pairs = countPairs(log.deal);
  const misses = listMisses(log).length;
  const stars =
    log.deal.look === 'open' ? getOpenCardStars(pairs, misses) : getStars(pairs, pairs + misses);
  return Math.min(stars, countHints(log) ? 2 : 3);
}

export function getResult(log: GameLog): GameResult {
  return { moves: listMoves(log).length, time: log.entries.at(-1)?.time ?? 0 };
}

/** The daily puzzle is not ranked, but nobody knows its cards before their first try. */
export function canSetRecords(
  log: GameLog,
  mode: { daily?: string; isRetry?: boolean } = {},
): boolean {
  const { ranked, seats, look } = log.deal;
  const isUnknownDeal = ranked || (mode.daily !== undefined && !mode.isRetry);
  return isUnknownDeal && seats.length === 1 && !look && !countHints(log);
}

/** Sorts better results first: by moves, then by time. */
function compareResults(a: GameResult, b: GameResult): number {
  return a.moves - b.moves || a.time - b.time;
}

/** Compares two results on the same deal. Fewer hints come first, whatever the moves. */
export function compareSharedResults(
  a: GameResult & { hints?: number },
  b: GameResult & { hints?: number },
): number {
  return (a.hints ?? 0) - (b.hints ?? 0) || compareResults(a, b);
}

/** Returns the fewest moves and the shortest time, which may come from different games. */
export function mergeBest(result: GameResult, other: GameResult = result): GameResult {
  return { moves: Math.min(result.moves, other.moves), time: Math.min(result.time, other.time) };
}

/** A first result breaks no record. */
export function listBrokenRecords(
  result: GameResult,
  best: GameResult | undefined,
): (keyof GameResult)[] {
  return (['moves', 'time'] as const).filter((figure) => best && result[figure] < best[figure]);
}

/** Returns the moves that a perfect memory needs, flipping new cards in the player's order. */
export function getPar(log: GameLog): number {
  const newCards = [...new Set(listFlips(log))];
  const unmatched = new Set<number>();
  const takeTwin = (position: number): boolean =>
    [...unmatched].some((other) => isMatch(log.deal, position, other) && unmatched.delete(other));
  let misses = 0;
  for (let next = 0; next < newCards.length;) {
    const first = newCards[next++];
    if (takeTwin(first)) continue;
    const second = newCards[next++];
    if (isMatch(log.deal, first, second)) continue;
    misses++;
    unmatched.add(first);
    if (!takeTwin(second)) unmatched.add(second);
  }
  return countPairs(log.deal) + misses;
}
