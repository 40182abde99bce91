import { pairOf, twinOf } from '../game/deal';
import { isMatch, type GameLog, type Move } from '../game/log';

export const VERDICTS = ['recalled', 'lucky', 'explored', 'slip', 'hinted'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JudgedMove extends Move {
  verdict: Verdict;
  /** At a slip: the card that could have been remembered. */
  forgotten?: { card: 'twin' | 'second'; position: number; movesAgo: number };
}

/** One verdict for each finished move. */
export function judge({ deal, entries }: GameLog): JudgedMove[] {
  const moves: JudgedMove[] = [];
  const lastSeenIn = new Map<number, number>();
  const hintedPairs = new Set<number>();

  function matchVerdict(first: number, second: number): Verdict {
    if (hintedPairs.has(pairOf(deal.cards[first]))) return 'hinted';
    const unseen = deal.cards.length - lastSeenIn.size;
    return lastSeenIn.has(second) || unseen === 1 ? 'recalled' : 'lucky';
  }

  function ifSeen(card: 'twin' | 'second', position: number): JudgedMove['forgotten'] {
    const move = lastSeenIn.get(position);
    return move === undefined ? undefined : { card, position, movesAgo: moves.length - move };
  }

  function judgeMove(first: number, second: number): JudgedMove {
    const move = { first, second, isMatch: isMatch(deal, first, second) };
    if (move.isMatch) return { ...move, verdict: matchVerdict(first, second) };
    const forgotten = ifSeen('twin', twinOf(deal.cards, first)) ?? ifSeen('second', second);
    return { ...move, verdict: forgotten ? 'slip' : 'explored', forgotten };
  }

  let first: number | undefined;
  for (const { type, position } of entries) {
    if (type === 'hint') {
      hintedPairs.add(pairOf(deal.cards[position]));
      continue;
    }
    const move = first === undefined ? undefined : judgeMove(first, position);
    lastSeenIn.set(position, moves.length);
    if (move) moves.push(move);
    first = move ? undefined : position;
  }
  return moves;
}

export function countOf(moves: readonly JudgedMove[], verdict: Verdict): number {
  return moves.filter((move) => move.verdict === verdict).length;
}

/** A whole percentage. */
export function memoryScore(moves: readonly JudgedMove[]): number {
  const recalled = countOf(moves, 'recalled');
  const chances = recalled + countOf(moves, 'slip');
  return chances ? Math.round((100 * recalled) / chances) : 100;
}
