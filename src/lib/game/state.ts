import type { Card, Deal } from './deal';
import { flipsOf, type GameLog } from './log';
import { isCopy, isMatch, playsAs, twinsOf } from './matching';
import type { PlayingPhase } from './phase';
import { BOUNCE_MS } from './press';
import { seatAfter, type Owners, type Skill } from './seats';
import { elapsed, started, stopped, type Stopwatch } from './stopwatch';

export const HINT_PENALTY_MS = 5000;

/** The machine's context: the log, and how the cards lie after it. */
export interface GameState extends GameLog {
  /** The cards of the move under way. */
  faceUp: number[];
  owners: Owners;
  /** The seat to move. */
  turn: number;
  /** The pair of the latest hint, until the next move ends. */
  hinted: number[];
  stopwatch: Stopwatch;
  /** In a saved game that has not been resumed yet: the phase to go on in. */
  savedIn: PlayingPhase | undefined;
}

/** All that a computer player is told. It holds nothing of a card that was never up. */
export interface OpponentView {
  skill: Skill;
  /** The positions still in play. */
  inPlay: number[];
  /** Every flip so far, oldest first. */
  shown: { position: number; card: Card }[];
  /** Whether the last of `shown` is the first card of this move. */
  midMove: boolean;
}

export const NO_DEAL: Deal = {
  deck: '',
  seed: '',
  cards: [],
  seats: ['person'],
  firstSeat: 0,
  ranked: false,
};

export function createGameState(deal: Deal): GameState {
  return {
    deal,
    entries: [],
    faceUp: [],
    owners: deal.cards.map(() => null),
    turn: deal.firstSeat,
    hinted: [],
    stopwatch: { banked: 0, since: null },
    savedIn: undefined,
  };
}

export const isSolo = ({ deal }: GameLog): boolean => deal.seats.length === 1;
export const isComputersTurn = ({ deal, turn }: GameState): boolean =>
  deal.seats[turn] !== 'person';

export function waitsForTap(table: GameState & { untilTap: boolean }): boolean {
  return table.untilTap && !isComputersTurn(table);
}

/** Whether a tap is the second half of a double press on the card that was just turned. */
export function isBounce(table: GameState, position: number | undefined, now: number): boolean {
  const last = table.entries.at(-1)!;
  return position === last.position && elapsed(table.stopwatch, now) - last.time < BOUNCE_MS;
}

export function isFaceDown({ owners, faceUp }: GameState, position: number): boolean {
  return owners[position] === null && !faceUp.includes(position);
}

export function showsPair({ deal, faceUp }: GameState): boolean {
  return faceUp.length === 2 && isMatch(deal, faceUp[0], faceUp[1]);
}

export function pairsFound({ owners }: GameState): number {
  return owners.filter((owner) => owner !== null).length / 2;
}

/** True from the last flip on, before its pair is claimed. */
export function isSolved(table: GameState): boolean {
  return table.owners.every((_, position) => !isFaceDown(table, position));
}

export function afterFlip(table: GameState, position: number, now: number): GameState {
  const stopwatch = started(table.stopwatch, now);
  const next: GameState = {
    ...table,
    stopwatch,
    faceUp: [...table.faceUp, position],
    entries: [...table.entries, { type: 'flip', position, time: elapsed(stopwatch, now) }],
  };
  return isSolved(next) ? afterPause(next, now) : next;
}

export function afterPutBack(table: GameState, now: number): GameState {
  const time = elapsed(table.stopwatch, now);
  const entry = { type: 'putBack', position: table.faceUp[0], time } as const;
  return { ...table, faceUp: [], entries: [...table.entries, entry] };
}

/** It starts from a card that is no copy, so that the log says which pair was hinted. */
export function afterHint(table: GameState, now: number): GameState {
  const { deal, owners } = table;
  const position = owners.findIndex((owner, at) => owner === null && !isCopy(deal, at));
  const twin = twinsOf(deal, position).find((at) => owners[at] === null)!;
  const stopwatch = started(table.stopwatch, now);
  return {
    ...table,
    hinted: [position, twin],
    entries: [...table.entries, { type: 'hint', position, time: elapsed(stopwatch, now) }],
    stopwatch: { ...stopwatch, banked: stopwatch.banked + HINT_PENALTY_MS },
  };
}

export function afterMatch(table: GameState): GameState {
  const { owners, faceUp, turn } = table;
  return {
    ...table,
    owners: owners.map((owner, position) => (faceUp.includes(position) ? turn : owner)),
    faceUp: [],
    hinted: [],
  };
}

export function afterMiss(table: GameState): GameState {
  return { ...table, faceUp: [], hinted: [], turn: seatAfter(table.turn, table.deal.seats) };
}

export function afterPause(table: GameState, now: number): GameState {
  return { ...table, stopwatch: stopped(table.stopwatch, now) };
}

export function afterResume(table: GameState, now: number): GameState {
  const stopwatch = isSolved(table) ? table.stopwatch : started(table.stopwatch, now);
  return { ...table, stopwatch, savedIn: undefined };
}

/** Null on a person's turn. */
export function opponentView(table: GameState): OpponentView | null {
  const { deal, owners, faceUp, turn } = table;
  const skill = deal.seats[turn];
  if (skill === 'person') return null;
  return {
    skill,
    inPlay: owners.flatMap((owner, position) => (owner === null ? [position] : [])),
    shown: flipsOf(table).map((position) => ({ position, card: playsAs(deal, position) })),
    midMove: faceUp.length === 1,
  };
}
