import type { gameTexts } from '$messages/game';
import { matchesInARow, lastTurned, movesOf } from '$lib/game/log';
import {
  isComputersTurn,
  type GameState,
  isSolved,
  pairsFound,
  waitsForTap,
} from '$lib/game/state';
import { isPlayingSafe } from '$lib/game/computerStrategy';
import type { SeatAppearance } from './seatAppearance';
import type { MessageKey, Translate } from '$lib/i18n/translate';
import { getFace, type Deck } from '$lib/decks/deck';
import { pairCount } from '$lib/game/deal';
import type { GameSnapshot } from '$lib/game/machine';
import { isAnswer } from '$lib/game/matching';
import { phaseOf } from '$lib/game/phase';
import { formatPlace, type BoardText } from './cardView';
import { getTaggedName, removeLanguageTags } from './languageTags';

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
const getSeparator = (before: string, mark: string): string =>
  /\p{P}\u2069?$/u.test(removeLanguageTags(before)) ? ' ' : `${mark} `;

/**
 * A live region speaks at every change, so the short phases borrow a neighbour's words:
 * evaluating those of oneFaceUp, and the phase after a match those of matched.
 */
function getStatusKey(
  snapshot: GameSnapshot,
  deck: Deck,
  t: BoardText,
): [key: StatusKey, detail?: string] {
  const table = snapshot.context;
  const place = (position: number): string => formatPlace(position, table.deal, t);
  const name = (position: number): string => {
    const name = getTaggedName(getFace(deck, table.deal.cards[position]));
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
  return ['match', names + getSeparator(names, '.') + found];
}

/** Why a miss could not have been a match, where the board has equal answers. */
function explainMiss({ deal, faceUp }: GameState, t: BoardText): string {
  const [first, second] = faceUp.map((position) => isAnswer(deal, position));
  if (first === undefined || first !== second) return '';
  return `${t(first ? 'twoAnswers' : 'twoQuestions')} `;
}

export function getStatus(
  snapshot: GameSnapshot,
  deck: Deck | undefined,
  t: BoardText,
  reword?: Rewording,
): Status {
  const table = snapshot.context;
  const [key, detail] = deck ? getStatusKey(snapshot, deck, t) : (['dealing'] as const);
  const own = reword?.(key, table);
  const isMiss = key === 'miss' || key === 'missWaits';
  const reason = isMiss ? explainMiss(table, t) : '';
  const text = reason + (own ?? (snapshot.matches('failed') ? '' : t(key)));
  return {
    text,
    detail: detail ? getSeparator(text, ':') + detail : '',
    isMiss,
    isQuiet: key === 'pickCard' && !own && table.entries.length > 0,
  };
}

type Key = MessageKey<typeof gameTexts>;

function getTurnKey(key: StatusKey, table: GameState): Key | undefined {
  const isComputer = isComputersTurn(table);
  const keys: Partial<Record<StatusKey, Key | undefined>> = {
    pickCard: isComputer ? 'computerMoves' : 'turn',
    pickTwin: isComputer ? 'computerMoves' : undefined,
    match: 'turnAgain',
    miss: isPlayingSafe(table) ? 'playingSafe' : 'turnMissed',
  };
  return keys[key];
}

const CALM: Partial<Record<Key | StatusKey, Key>> = {
  miss: 'calmMiss',
  turnMissed: 'calmMiss',
  missWaits: 'calmMissWaits',
};

/** The status line counts matches in a row and says whose turn it is. In calm mode it encourages. */
export function createRewording(
  players: readonly SeatAppearance[],
  isCalm: boolean,
  t: Translate<Key>,
): Rewording {
  return (key, table) => {
    const name = players[table.turn]?.name;
    const count = key === 'match' && !isCalm ? matchesInARow(table) : 0;
    if (count > 1) return t(name ? 'turnInARow' : 'inARow', { count, name });
    const turn = players.length ? getTurnKey(key, table) : undefined;
    const own = (isCalm && CALM[turn ?? key]) || turn;
    return own && t(own, { name });
  };
}
