import { pairOf, type Deal } from './deal';
import { isMatch } from './matching';

/** A flip, a hint at the card in `position` and its twin, or an open card that is put back. */
export interface Entry {
  type: 'flip' | 'hint' | 'putBack';
  position: number;
  /** Play time in ms, with the penalties of earlier hints. */
  time: number;
}

/** The record of a game. Saved games, records and the review derive from it. */
export interface GameLog {
  deal: Deal;
  entries: Entry[];
}

export interface Move {
  first: number;
  second: number;
  isMatch: boolean;
}

export function flipsOf({ entries }: GameLog): number[] {
  return entries.filter(({ type }) => type === 'flip').map(({ position }) => position);
}

/** A finished move, a hint, or at the very end a first flip that waits for its second. */
export type Play = Move | Entry;

export const isMove = (play: Play): play is Move => 'isMatch' in play;

/** The log, with every two flips joined into a move. A card that was put back is left out. */
export function playsOf({ deal, entries }: GameLog): Play[] {
  const plays: Play[] = [];
  let waiting: Entry | undefined;
  for (const entry of entries) {
    if (entry.type === 'hint') plays.push(entry);
    else if (entry.type === 'putBack') waiting = undefined;
    else if (!waiting) waiting = entry;
    else {
      const first = waiting.position;
      const second = entry.position;
      plays.push({ first, second, isMatch: isMatch(deal, first, second) });
      waiting = undefined;
    }
  }
  return waiting ? [...plays, waiting] : plays;
}

export function movesOf(log: GameLog): Move[] {
  return playsOf(log).filter(isMove);
}

export function wrongMoves(log: GameLog): Move[] {
  return movesOf(log).filter((move) => !move.isMatch);
}

/** The matches since the latest miss. */
export function matchesInARow(log: GameLog): number {
  const moves = movesOf(log);
  return moves.length - 1 - moves.findLastIndex((move) => !move.isMatch);
}

export function hintedPairs({ deal, entries }: GameLog): Set<number> {
  const hints = entries.filter(({ type }) => type === 'hint');
  return new Set(hints.map(({ position }) => pairOf(deal.cards[position])));
}

export function hintCount({ entries }: GameLog): number {
  return entries.filter(({ type }) => type === 'hint').length;
}

/** The one or two cards of the latest move. */
export function lastTurned(log: GameLog): number[] {
  const last = playsOf(log).findLast((play) => isMove(play) || play.type === 'flip');
  if (!last) return [];
  return isMove(last) ? [last.first, last.second] : [last.position];
}

/** The entries from a person's first on: what the computer plays before that is nobody's game. */
export function playedCount(log: GameLog): number {
  const { deal, entries } = log;
  if (deal.seats[deal.firstSeat] === 'person') return entries.length;
  const firstMiss = movesOf(log).findIndex((move) => !move.isMatch);
  return firstMiss < 0 ? 0 : entries.length - 2 * (firstMiss + 1);
}
