import { listFlips } from './log';
import { areTwins } from './matching';
import { type Random, createSeed, createRandom } from './random';
import type { Skill } from './seats';
import { isShowingMatch, type OpponentView, type GameState } from './state';
import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';
import type { GameEvent } from './setup';

/** The computer waits this long before each flip, so that a child can follow its moves. */
export const THINKING_MS = 900;

type OpponentLogic = CallbackActorLogic<EventObject, OpponentView | null>;

interface Timers {
  setTimeout(callback: () => void, ms: number): unknown;
  clearTimeout(timer: never): void;
}

/** Creates an actor that flips one card. Leaving the state stops it, which cancels the flip. */
export function createOpponent(timers: Timers, now: () => number): OpponentLogic {
  const random = createRandom(createSeed());
  return fromCallback(({ input: view, sendBack }) => {
    if (!view) return;
    const timer = timers.setTimeout(() => {
      const position = chooseCard(view, random);
      sendBack({ type: 'FLIP', position, byComputer: true, now: now() } satisfies GameEvent);
    }, THINKING_MS);
    return () => timers.clearTimeout(timer as never);
  });
}

type ShownCard = OpponentView['shown'][number];

/** How many cards the computer remembers. */
const MEMORY_SPAN: Record<Skill, number> = { easy: 2, medium: 4, hard: Infinity };

/** Returns the cards that the computer remembers from earlier moves and that are still in play. */
function recall({ skill, inPlay, shown, isMidMove }: OpponentView): ShownCard[] {
  const latestFirst = (isMidMove ? shown.slice(0, -1) : [...shown]).reverse();
  const unrecalled = new Set(inPlay);
  return latestFirst
    .filter(({ position }) => unrecalled.delete(position))
    .slice(0, MEMORY_SPAN[skill]);
}

/**
 * Zwick and Paterson, "The memory game" (1993): with n pairs left and k known single cards, a
 * second new card helps the other player more than the mover when n + k is even.
 */
function shouldPlaySafe({ inPlay }: OpponentView, known: readonly ShownCard[]): boolean {
  return known.length >= 1 && (inPlay.length / 2 + known.length) % 2 === 0;
}

/** Returns the position that the computer flips next. */
export function chooseCard(
  view: OpponentView,
  random: Random,
  canPlaySafe: boolean = view.skill === 'hard',
): number {
  const known = recall(view);
  const first = view.isMidMove ? view.shown.at(-1) : undefined;
  const findKnownTwin = ({ card }: ShownCard): ShownCard | undefined =>
    known.find((other) => areTwins(card, other.card));

  const knownMatch = first ? findKnownTwin(first) : known.find(findKnownTwin);
  if (knownMatch) return knownMatch.position;
  if (first && canPlaySafe && shouldPlaySafe(view, known)) {
    return known[random(known.length)].position;
  }
  const unseen = view.inPlay.filter(
    (position) => position !== first?.position && !known.some((card) => card.position === position),
  );
  return unseen[random(unseen.length)];
}

/** Whether the hard computer has just missed on purpose, by flipping a card that it had seen. */
export function isPlayingSafe(state: GameState): boolean {
  const { deal, turn, faceUp } = state;
  if (deal.seats[turn] !== 'hard' || faceUp.length < 2 || isShowingMatch(state)) return false;
  return listFlips(state).slice(0, -1).includes(faceUp[1]);
}
