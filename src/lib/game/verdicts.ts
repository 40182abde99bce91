import { getPair, countOccurrences } from './deal';
import { type GameLog, isMove, listSteps, type Move } from './log';
import { getAskedPair, isMatch, findTwins } from './matching';

/**
 * A match is "recalled" if the player could know it, "hinted" after a hint, and otherwise "lucky".
 * A miss is a "slip" if the player had seen enough to avoid it, and otherwise "explored".
 */
export const VERDICTS = ['recalled', 'lucky', 'explored', 'slip', 'hinted'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JudgedMove extends Move {
  verdict: Verdict;
  /** For a slip: the card that the player had seen and could have remembered. */
  forgotten?: { card: 'twin' | 'second'; position: number; movesAgo: number };
  /** For a slip: the position of a card that matches the first card. */
  twin?: number;
  /** For a slip: the pair that was forgotten. */
  slipped?: number;
}

/** Returns the finished moves, each with its verdict. */
export function judgeMoves(log: GameLog): JudgedMove[] {
  const { deal } = log;
  const moves: JudgedMove[] = [];
  // With hearts, cards that were shown before play count as seen. In free play they do not.
  const shownFirst = deal.hasHearts && deal.look === 'first' ? deal.cards : [];
  const lastSeenMove = new Map(shownFirst.map((_, position) => [position, -1]));
  const found = new Set<number>();
  const hintedPairs = new Set<number>();

  function judgeMatch(first: number, second: number): Verdict {
    if (hintedPairs.has(getAskedPair(deal, first, second)!)) return 'hinted';
    const isSure = deal.cards.every((_, at) => lastSeenMove.has(at) || isMatch(deal, first, at));
    return lastSeenMove.has(second) || isSure ? 'recalled' : 'lucky';
  }

  function findSeen(card: 'twin' | 'second', position: number): JudgedMove['forgotten'] {
    const move = lastSeenMove.get(position);
    return move === undefined ? undefined : { card, position, movesAgo: moves.length - move };
  }

  function judgeMove(move: Move): JudgedMove {
    const { first, second } = move;
    if (move.isMatch) return { ...move, verdict: judgeMatch(first, second) };
    const twins = findTwins(deal, first).filter((at) => !found.has(at));
    const twin = twins.find((at) => lastSeenMove.has(at)) ?? twins[0];
    const forgotten = findSeen('twin', twin) ?? findSeen('second', second);
    if (!forgotten) return { ...move, verdict: 'explored' };
    const slipped = getAskedPair(deal, forgotten.position, first);
    return { ...move, verdict: 'slip', forgotten, twin, slipped };
  }

  for (const step of listSteps(log)) {
    if (isMove(step)) {
      lastSeenMove.set(step.first, moves.length);
      const judged = judgeMove(step);
      lastSeenMove.set(step.second, moves.length);
      moves.push(judged);
      if (step.isMatch) found.add(step.first).add(step.second);
    } else if (step.type === 'hint') hintedPairs.add(getPair(deal.cards[step.position]));
  }
  return moves;
}

export function countVerdicts(moves: readonly JudgedMove[], verdict: Verdict): number {
  return moves.filter((move) => move.verdict === verdict).length;
}

/** Returns each forgotten pair with its number of slips, the highest number first. */
export function listSlippedPairs(moves: readonly JudgedMove[]): [pair: number, slips: number][] {
  return [...countOccurrences(moves.flatMap(({ slipped }) => slipped ?? []))].sort(
    ([, a], [, b]) => b - a,
  );
}

/** Returns the recalled moves as a whole percentage of the recalled moves and slips. */
export function getMemoryScore(moves: readonly JudgedMove[]): number {
  const recalled = countVerdicts(moves, 'recalled');
  const chances = recalled + countVerdicts(moves, 'slip');
  return chances ? Math.round((100 * recalled) / chances) : 100;
}

/** How a pupil did on one pair. */
export interface PairMark {
  pair: number;
  isRight: boolean;
  /** The first miss that counts against the pair. */
  mistake?: JudgedMove;
}

/**
 * Returns the pair that a move counts against. If the cards were shown, every miss is a wrong
 * answer to its first card. If they were hidden, only a slip counts.
 */
function getMistakenPair({ deal }: GameLog, move: JudgedMove): number | undefined {
  if (move.isMatch) return undefined;
  return deal.look ? getAskedPair(deal, move.first, move.second) : move.slipped;
}

/** Returns, for each move, the pair that it is the first mistake on, or undefined. */
export function listFirstMistakes(
  log: GameLog,
  moves: readonly JudgedMove[],
): (number | undefined)[] {
  const known = new Set<number>();
  return moves.map((move) => {
    const pair = getMistakenPair(log, move);
    if (pair === undefined || known.has(pair)) return undefined;
    known.add(pair);
    return pair;
  });
}

/** Returns a mark for each dealt pair, in the deck's order. A hinted pair is not right. */
export function markPairs(log: GameLog): PairMark[] {
  const { cards } = log.deal;
  const moves = judgeMoves(log);
  const mistakes = listFirstMistakes(log, moves);
  const hints = log.entries.filter(({ type }) => type === 'hint');
  const hinted = new Set(hints.map(({ position }) => getPair(cards[position])));
  const pairs = [...new Set(cards.map(getPair))].sort((a, b) => a - b);
  return pairs.map((pair) => {
    const mistake: JudgedMove | undefined = moves[mistakes.indexOf(pair)];
    return { pair, mistake, isRight: !mistake && !hinted.has(pair) };
  });
}

export function getPercentRight(marks: readonly PairMark[]): number {
  return Math.round((100 * marks.filter(({ isRight }) => isRight).length) / marks.length);
}
