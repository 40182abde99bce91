import { flipsOf } from './log';
import { areTwins } from './matching';
import type { Random } from './random';
import type { Skill } from './seats';
import { showsPair, type OpponentView, type GameState } from './state';

type Shown = OpponentView['shown'][number];

const MEMORY_SPAN: Record<Skill, number> = { easy: 2, medium: 4, hard: Infinity };

/** The latest cards still in play that were shown before this move. */
function recall({ skill, inPlay, shown, midMove }: OpponentView): Shown[] {
  const latestFirst = (midMove ? shown.slice(0, -1) : [...shown]).reverse();
  const unrecalled = new Set(inPlay);
  return latestFirst
    .filter(({ position }) => unrecalled.delete(position))
    .slice(0, MEMORY_SPAN[skill]);
}

/**
 * Zwick and Paterson, "The memory game" (1993): with n pairs left and k known single cards, a
 * second new card helps the other player more than the mover when n + k is even.
 */
function shouldPlaySafe({ inPlay }: OpponentView, known: readonly Shown[]): boolean {
  return known.length >= 1 && (inPlay.length / 2 + known.length) % 2 === 0;
}

/** The position that the computer turns next. */
export function chooseCard(
  view: OpponentView,
  random: Random,
  mayPlaySafe: boolean = view.skill === 'hard',
): number {
  const known = recall(view);
  const first = view.midMove ? view.shown.at(-1) : undefined;
  const knownTwin = ({ card }: Shown): Shown | undefined =>
    known.find((other) => areTwins(card, other.card));

  const sure = first ? knownTwin(first) : known.find(knownTwin);
  if (sure) return sure.position;
  if (first && mayPlaySafe && shouldPlaySafe(view, known)) {
    return known[random(known.length)].position;
  }
  const unknown = view.inPlay.filter(
    (position) => position !== first?.position && !known.some((card) => card.position === position),
  );
  return unknown[random(unknown.length)];
}

/** Whether the miss on the table is on purpose: only then does hard turn a card that it knows. */
export function isPlayingSafe(table: GameState): boolean {
  const { deal, turn, faceUp } = table;
  if (deal.seats[turn] !== 'hard' || faceUp.length < 2 || showsPair(table)) return false;
  return flipsOf(table).slice(0, -1).includes(faceUp[1]);
}
