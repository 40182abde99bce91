import { faceOf, type Deck } from '$lib/decks/deck';
import { pairCount } from '$lib/game/deal';
import { lastTurned, movesOf } from '$lib/game/log';
import type { GameSnapshot } from '$lib/game/machine';
import { isAnswer } from '$lib/game/matching';
import { phaseOf } from '$lib/game/phase';
import {
  isComputersTurn,
  isSolved,
  pairsFound,
  waitsForTap,
  type GameState,
} from '$lib/game/state';
import { placeName, type BoardText } from './cardView';
import { spokenName, unmarked } from './spoken';

export type StatusKey = Parameters<BoardText>[0];

/** A host's own words for a status, if it has any. */
export type Rewording = (key: StatusKey, table: GameState) => string | undefined;

export interface Status {
  text: string;
  /** For screen readers: what the others see on the board, with the mark that joins it on. */
  detail: string;
  isMiss: boolean;
  /** A prompt that is shown and not said: nobody wants to hear it after every miss. */
  isQuiet: boolean;
}

/** What goes between two phrases. One that ends in a mark of its own gets no second. */
const joint = (before: string, mark: string): string =>
  /\p{P}\u2069?$/u.test(unmarked(before)) ? ' ' : `${mark} `;

/**
 * A live region speaks at every change, so the short phases borrow a neighbour's words:
 * evaluating those of oneFaceUp, and the phase after a match those of matched.
 */
function newsOf(
  snapshot: GameSnapshot,
  deck: Deck,
  t: BoardText,
): [key: StatusKey, detail?: string] {
  const table = snapshot.context;
  const place = (position: number): string => placeName(position, table.deal, t);
  const name = (position: number): string => {
    const name = spokenName(faceOf(deck, table.deal.cards[position]));
    // A person knows which card they turned.
    return isComputersTurn(table) ? `${name} (${place(position)})` : name;
  };
  const both = ([first, second]: string[]): string => t('both', { first, second });

  const phase = phaseOf(snapshot);
  const last = table.entries.at(-1)?.type;
  if (phase === 'paused') return [phase];
  if (!last) return [phase === 'studying' ? phase : 'pickCard', deck.instruction];
  if (phase === 'hinting') return [phase, both(table.hinted.map(place))];
  if (phase === 'oneFaceUp' || phase === 'evaluating') return ['pickTwin', name(table.faceUp[0])];
  if (phase === 'unmatched') {
    return [waitsForTap(table) ? 'missWaits' : 'miss', both(table.faceUp.map(name))];
  }
  if (isSolved(table)) return ['won'];
  if (last === 'putBack') return [last];
  if (last !== 'flip' || !movesOf(table).at(-1)?.isMatch) return ['pickCard'];
  const names = both(lastTurned(table).map(name));
  const found = t('pairsFound', { found: pairsFound(table), pairs: pairCount(table.deal) });
  return ['match', names + joint(names, '.') + found];
}

/** Why a miss could not have been a match, where the board has equal answers. */
function reasonFor({ deal, faceUp }: GameState, t: BoardText): string {
  const [first, second] = faceUp.map((position) => isAnswer(deal, position));
  if (first === undefined || first !== second) return '';
  return `${t(first ? 'twoAnswers' : 'twoQuestions')} `;
}

export function statusOf(
  snapshot: GameSnapshot,
  deck: Deck | undefined,
  t: BoardText,
  reword?: Rewording,
): Status {
  const table = snapshot.context;
  const [key, detail] = deck ? newsOf(snapshot, deck, t) : (['dealing'] as const);
  const own = reword?.(key, table);
  const isMiss = key === 'miss' || key === 'missWaits';
  const reason = isMiss ? reasonFor(table, t) : '';
  const text = reason + (own ?? (snapshot.matches('failed') ? '' : t(key)));
  return {
    text,
    detail: detail ? joint(text, ':') + detail : '',
    isMiss,
    isQuiet: key === 'pickCard' && !own && table.entries.length > 0,
  };
}
