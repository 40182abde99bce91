import { pairOf } from './deal';
import { hintedPairs, type GameLog } from './log';
import { pairAsked } from './matching';
import { judge, type JudgedMove } from './verdicts';

/** How a pupil did on one pair. */
export interface Mark {
  pair: number;
  isRight: boolean;
  /** The first miss that counts against the pair. */
  mistake?: JudgedMove;
}

/**
 * The pair that a move counts against. Where all cards were shown, every miss is
 * a wrong answer to its first card. Where they were hidden, only a slip is anyone's fault.
 */
function blamed({ deal }: GameLog, move: JudgedMove): number | undefined {
  if (move.isMatch) return undefined;
  return deal.look ? pairAsked(deal, move.first, move.second) : move.slipped;
}

/** For each move, the pair that it is the first to count against, if any. */
export function firstMistakes(log: GameLog, moves: readonly JudgedMove[]): (number | undefined)[] {
  const known = new Set<number>();
  return moves.map((move) => {
    const pair = blamed(log, move);
    if (pair === undefined || known.has(pair)) return undefined;
    known.add(pair);
    return pair;
  });
}

/** One for each pair on the board, in the deck's order. A hinted pair is not right. */
export function marksOf(log: GameLog): Mark[] {
  const { cards } = log.deal;
  const moves = judge(log);
  const mistakes = firstMistakes(log, moves);
  const hinted = hintedPairs(log);
  const pairs = [...new Set(cards.map(pairOf))].sort((a, b) => a - b);
  return pairs.map((pair) => {
    const mistake: JudgedMove | undefined = moves[mistakes.indexOf(pair)];
    return { pair, mistake, isRight: !mistake && !hinted.has(pair) };
  });
}

/** The whole percentage of pairs that are right. */
export function scoreOf(marks: readonly Mark[]): number {
  return Math.round((100 * marks.filter(({ isRight }) => isRight).length) / marks.length);
}
