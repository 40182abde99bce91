import type { Deal } from './deal';
import { isMatch } from './matching';

/** One thing that a player did. A hint names one card of the hinted pair. */
export interface LogEntry {
  type: 'flip' | 'hint' | 'putBack';
  position: number;
  /** The play time in ms, including the penalties of earlier hints. */
  time: number;
}

/** Everything that happened in a game. Saved games, records and the review are derived from it. */
export interface GameLog {
  deal: Deal;
  entries: LogEntry[];
}

export interface Move {
  first: number;
  second: number;
  isMatch: boolean;
}

export function listFlips({ entries }: GameLog): number[] {
  return entries.filter(({ type }) => type === 'flip').map(({ position }) => position);
}

/** A finished move, a hint, or (as the last step only) the first flip of an unfinished move. */
export type LogStep = Move | LogEntry;

export const isMove = (step: LogStep): step is Move => 'isMatch' in step;

/** Returns the log with every two flips joined into a move, and without cards that were put back. */
export function listSteps({ deal, entries }: GameLog): LogStep[] {
  const steps: LogStep[] = [];
  let firstFlip: LogEntry | undefined;
  for (const entry of entries) {
    if (entry.type === 'hint') steps.push(entry);
    else if (entry.type === 'putBack') firstFlip = undefined;
    else if (!firstFlip) firstFlip = entry;
    else {
      const first = firstFlip.position;
      const second = entry.position;
      steps.push({ first, second, isMatch: isMatch(deal, first, second) });
      firstFlip = undefined;
    }
  }
  return firstFlip ? [...steps, firstFlip] : steps;
}

export function listMoves(log: GameLog): Move[] {
  return listSteps(log).filter(isMove);
}

export function listMisses(log: GameLog): Move[] {
  return listMoves(log).filter((move) => !move.isMatch);
}

/** Counts the matches since the latest miss. */
export function countMatchesInARow(log: GameLog): number {
  const moves = listMoves(log);
  return moves.length - 1 - moves.findLastIndex((move) => !move.isMatch);
}

export function countHints({ entries }: GameLog): number {
  return entries.filter(({ type }) => type === 'hint').length;
}

/** Returns the positions of the one or two cards of the latest move. */
export function getLastTurned(log: GameLog): number[] {
  const last = listSteps(log).findLast((step) => isMove(step) || step.type === 'flip');
  if (!last) return [];
  return isMove(last) ? [last.first, last.second] : [last.position];
}

/** Counts the entries since a person first played. The computer's opening moves do not count. */
export function countPlayedEntries(log: GameLog): number {
  const { deal, entries } = log;
  if (deal.seats[deal.firstSeat] === 'person') return entries.length;
  const firstMiss = listMoves(log).findIndex((move) => !move.isMatch);
  return firstMiss < 0 ? 0 : entries.length - 2 * (firstMiss + 1);
}
