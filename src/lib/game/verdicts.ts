import { pairOf, tally } from './deal';
import { isMove, playsOf, type GameLog, type Move } from './log';
import { isMatch, pairAsked, twinsOf } from './matching';

export const VERDICTS = ['recalled', 'lucky', 'explored', 'slip', 'hinted'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JudgedMove extends Move {
  verdict: Verdict;
  /** At a slip: the card that could have been remembered. */
  forgotten?: { card: 'twin' | 'second'; position: number; movesAgo: number };
  /** At a slip: where a match for the first card lay, and the pair that slipped. */
  twin?: number;
  slipped?: number;
}

/** One verdict for each finished move. */
export function judge(log: GameLog): JudgedMove[] {
  const { deal } = log;
  const moves: JudgedMove[] = [];
  const lastSeenIn = new Map<number, number>();
  const found = new Set<number>();
  const hintedPairs = new Set<number>();

  function matchVerdict(first: number, second: number): Verdict {
    if (hintedPairs.has(pairAsked(deal, first, second)!)) return 'hinted';
    const isSure = deal.cards.every((_, at) => lastSeenIn.has(at) || isMatch(deal, first, at));
    return lastSeenIn.has(second) || isSure ? 'recalled' : 'lucky';
  }

  function ifSeen(card: 'twin' | 'second', position: number): JudgedMove['forgotten'] {
    const move = lastSeenIn.get(position);
    return move === undefined ? undefined : { card, position, movesAgo: moves.length - move };
  }

  function judgeMove(move: Move): JudgedMove {
    const { first, second } = move;
    if (move.isMatch) return { ...move, verdict: matchVerdict(first, second) };
    const twins = twinsOf(deal, first).filter((at) => !found.has(at));
    const twin = twins.find((at) => lastSeenIn.has(at)) ?? twins[0];
    const forgotten = ifSeen('twin', twin) ?? ifSeen('second', second);
    if (!forgotten) return { ...move, verdict: 'explored' };
    const slipped = pairAsked(deal, forgotten.position, first);
    return { ...move, verdict: 'slip', forgotten, twin, slipped };
  }

  for (const play of playsOf(log)) {
    if (isMove(play)) {
      lastSeenIn.set(play.first, moves.length);
      const judged = judgeMove(play);
      lastSeenIn.set(play.second, moves.length);
      moves.push(judged);
      if (play.isMatch) found.add(play.first).add(play.second);
    } else if (play.type === 'hint') hintedPairs.add(pairOf(deal.cards[play.position]));
  }
  return moves;
}

export function countOf(moves: readonly JudgedMove[], verdict: Verdict): number {
  return moves.filter((move) => move.verdict === verdict).length;
}

/** Each pair that was forgotten, and how often. The worst comes first. */
export function slippedPairs(moves: readonly JudgedMove[]): [pair: number, slips: number][] {
  return [...tally(moves.flatMap(({ slipped }) => slipped ?? []))].sort(([, a], [, b]) => b - a);
}

/** A whole percentage. */
export function memoryScore(moves: readonly JudgedMove[]): number {
  const recalled = countOf(moves, 'recalled');
  const chances = recalled + countOf(moves, 'slip');
  return chances ? Math.round((100 * recalled) / chances) : 100;
}
