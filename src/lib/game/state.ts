import type { StateValue } from 'xstate';
import type { Card, Deal } from './deal';
import { listFlips, type GameLog } from './log';
import { isCopy, isMatch, getCanonicalCard, findTwins } from './matching';
import { isDoubleTap } from './doubleTap';
import { getNextSeat, type Owners, type Skill } from './seats';
import { getElapsed, startStopwatch, stopStopwatch, type Stopwatch } from './stopwatch';

export const HINT_PENALTY_MS = 5000;

/** The log and the state of the cards after it. This is the main part of the machine's context. */
export interface GameState extends GameLog {
  /** The positions that have been flipped in the current move. */
  faceUp: number[];
  owners: Owners;
  /** The index of the seat whose turn it is. */
  turn: number;
  /** The positions of the hinted pair, until the next move ends. */
  hinted: number[];
  stopwatch: Stopwatch;
  /** The phase to resume in. It is set from loading a saved game until its first RESUME. */
  savedIn: PlayingPhase | undefined;
}

/** What the computer player may know. It says nothing about a card that was never flipped. */
export interface OpponentView {
  skill: Skill;
  /** The positions still in play. */
  inPlay: number[];
  /** Every flip so far, oldest first. */
  shown: { position: number; card: Card }[];
  /** Whether the last of `shown` is the first card of this move. */
  isMidMove: boolean;
}

/** The machine's deal until the first game has loaded. */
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

export function isWaitingForTap(state: GameState & { untilTap: boolean }): boolean {
  return state.untilTap && !isComputersTurn(state);
}

/** Whether a tap is the second tap of a double tap on the card that was just flipped. */
export function repeatsLastFlip(
  state: GameState,
  position: number | undefined,
  now: number,
): boolean {
  const last = state.entries.at(-1)!;
  return isDoubleTap(
    { target: last.position, now: last.time },
    { target: position, now: getElapsed(state.stopwatch, now) },
  );
}

export function isFaceDown({ owners, faceUp }: GameState, position: number): boolean {
  return owners[position] === null && !faceUp.includes(position);
}

/** Whether a card is face up or found, and its face is not hidden by a pause. */
export function isShowingTurnedCard(state: GameState, position: number): boolean {
  const isPaused = state.stopwatch.since === null && !isSolved(state);
  return position in state.owners && !isFaceDown(state, position) && !isPaused;
}

export function isShowingMatch({ deal, faceUp }: GameState): boolean {
  return faceUp.length === 2 && isMatch(deal, faceUp[0], faceUp[1]);
}

export function countFoundPairs({ owners }: GameState): number {
  return owners.filter((owner) => owner !== null).length / 2;
}

/** Whether no card is face down. It is true from the last flip on, before that pair is claimed. */
export function isSolved(state: GameState): boolean {
  return state.owners.every((_, position) => !isFaceDown(state, position));
}

export function applyFlip(state: GameState, position: number, now: number): GameState {
  const stopwatch = startStopwatch(state.stopwatch, now);
  const next: GameState = {
    ...state,
    stopwatch,
    faceUp: [...state.faceUp, position],
    entries: [...state.entries, { type: 'flip', position, time: getElapsed(stopwatch, now) }],
  };
  return isSolved(next) ? applyPause(next, now) : next;
}

export function applyPutBack(state: GameState, now: number): GameState {
  const time = getElapsed(state.stopwatch, now);
  const entry = { type: 'putBack', position: state.faceUp[0], time } as const;
  return { ...state, faceUp: [], entries: [...state.entries, entry] };
}

/** The logged card is never a copy, so that the log identifies the hinted pair. */
export function applyHint(state: GameState, now: number): GameState {
  const { deal, owners } = state;
  const position = owners.findIndex((owner, at) => owner === null && !isCopy(deal, at));
  const twin = findTwins(deal, position).find((at) => owners[at] === null)!;
  const stopwatch = startStopwatch(state.stopwatch, now);
  return {
    ...state,
    hinted: [position, twin],
    entries: [...state.entries, { type: 'hint', position, time: getElapsed(stopwatch, now) }],
    stopwatch: { ...stopwatch, banked: stopwatch.banked + HINT_PENALTY_MS },
  };
}

export function applyMatch(state: GameState): GameState {
  const { owners, faceUp, turn } = state;
  return {
    ...state,
    owners: owners.map((owner, position) => (faceUp.includes(position) ? turn : owner)),
    faceUp: [],
    hinted: [],
  };
}

export function applyMiss(state: GameState): GameState {
  return { ...state, faceUp: [], hinted: [], turn: getNextSeat(state.turn, state.deal.seats) };
}

export function applyPause(state: GameState, now: number): GameState {
  return { ...state, stopwatch: stopStopwatch(state.stopwatch, now) };
}

export function applyResume(state: GameState, now: number): GameState {
  const stopwatch = isSolved(state) ? state.stopwatch : startStopwatch(state.stopwatch, now);
  return { ...state, stopwatch, savedIn: undefined };
}

/** Returns null on a person's turn. */
export function getOpponentView(state: GameState): OpponentView | null {
  const { deal, owners, faceUp, turn } = state;
  const skill = deal.seats[turn];
  if (skill === 'person') return null;
  return {
    skill,
    inPlay: owners.flatMap((owner, position) => (owner === null ? [position] : [])),
    shown: listFlips(state).map((position) => ({
      position,
      card: getCanonicalCard(deal, position),
    })),
    isMidMove: faceUp.length === 1,
  };
}

export const PLAYING_PHASES = [
  'idle',
  'oneFaceUp',
  'evaluating',
  'matched',
  'unmatched',
  'hinting',
  'swapping',
] as const;
export type PlayingPhase = (typeof PLAYING_PHASES)[number];

export type Phase =
  | PlayingPhase
  | 'loading'
  | 'failed'
  | 'studying'
  | 'ready'
  | 'paused'
  | 'outOfHearts'
  | 'gameOver';

/** Returns the name of the innermost active state, but `gameOver` for all of its substates. */
export function getPhase({ value }: { value: StateValue }): Phase {
  return (typeof value === 'string' ? value : (value.playing ?? 'gameOver')) as Phase;
}
