import { pairCount } from './deal';
import { hintCount, movesOf, wrongMoves, type GameLog } from './log';
import { DIFFICULTIES } from './sizes';

export interface Result {
  moves: number;
  /** In ms, with the hint penalties. */
  time: number;
}

/** The most moves for three and for two stars, interpolated between the difficulties. */
function starLimits(pairs: number): [three: number, two: number] {
  const above = Math.max(
    1,
    DIFFICULTIES.findIndex((level) => level.pairs >= pairs),
  );
  const low = DIFFICULTIES[above - 1];
  const high = DIFFICULTIES[above];
  const between = (from: number, to: number): number =>
    Math.round(from + ((to - from) * (pairs - low.pairs)) / (high.pairs - low.pairs));
  return [between(low.threeStars, high.threeStars), between(low.twoStars, high.twoStars)];
}

export function starsFor(pairs: number, moves: number): number {
  return 1 + starLimits(pairs).filter((limit) => moves <= limit).length;
}

/** With the cards open, no miss is needed to find anything. */
function openStars(pairs: number, misses: number): number {
  return 1 + [0, Math.ceil(pairs / 4)].filter((limit) => misses <= limit).length;
}

/** The stars that the game earns if no further move misses. */
export function starsInReach(log: GameLog): number {
  const pairs = pairCount(log.deal);
  const misses = wrongMoves(log).length;
  const stars =
    log.deal.look === 'open' ? openStars(pairs, misses) : starsFor(pairs, pairs + misses);
  return Math.min(stars, hintCount(log) ? 2 : 3);
}

export function resultOf(log: GameLog): Result {
  return { moves: movesOf(log).length, time: log.entries.at(-1)?.time ?? 0 };
}

export function setsRecords(log: GameLog): boolean {
  const { ranked, seats, look, twoBacks } = log.deal;
  return ranked && seats.length === 1 && !look && !twoBacks && !hintCount(log);
}

/** Sorts better results first: by moves, then by time. */
export function compareResults(a: Result, b: Result): number {
  return a.moves - b.moves || a.time - b.time;
}

/** Between two players of one deal, the one with fewer hints is ahead whatever the moves. */
export function compareRivals(
  a: Result & { hints?: number },
  b: Result & { hints?: number },
): number {
  return (a.hints ?? 0) - (b.hints ?? 0) || compareResults(a, b);
}

/** The fewest moves and the shortest time, which may come from different games. */
export function bestOf(result: Result, other: Result = result): Result {
  return { moves: Math.min(result.moves, other.moves), time: Math.min(result.time, other.time) };
}

export function recordsBroken(result: Result, best: Result | undefined): (keyof Result)[] {
  return (['moves', 'time'] as const).filter((figure) => !best || result[figure] < best[figure]);
}
