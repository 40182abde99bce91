import type { gameTexts } from '$messages/game';
import { countMatchesInARow, getLastTurned, listMoves } from '$lib/game/log';
import {
  isComputersTurn,
  type GameState,
  isSolo,
  isSolved,
  countFoundPairs,
  isWaitingForTap,
  getPhase,
} from '$lib/game/state';
import { isPlayingSafe } from '$lib/game/computer';
import type { SeatAppearance } from './seatAppearance';
import type { MessageKey, Translate } from '$lib/i18n/translate';
import { getFace, type Deck } from '$lib/decks/deck';
import { countPairs } from '$lib/game/deal';
import type { GameSnapshot } from '$lib/game/machine';
import { isAnswer } from '$lib/game/matching';
import { formatPlace, type BoardTranslate } from './cardView';
import { getTaggedName, removeLanguageTags } from './languageTags';

type StatusKey = Parameters<BoardTranslate>[0];

/** Returns a text to show in place of the default for `key`, or undefined to keep the default. */
export type Rewording = (key: StatusKey, state: GameState) => string | undefined;

export interface Status {
  text: string;
  /** Describes the turned cards for screen readers. It starts with a separator. */
  detail: string;
  isMiss: boolean;
  /** Whether screen readers skip the text, which they would otherwise read after every miss. */
  isQuiet: boolean;
}

/** Returns `mark` and a space, or only a space if `before` already ends in punctuation. */
const getSeparator = (before: string, mark: string): string =>
  /\p{P}\u2069?$/u.test(removeLanguageTags(before)) ? ' ' : `${mark} `;

/**
 * Screen readers read every change of the status, so short phases keep the previous text:
 * `evaluating` has the text of `oneFaceUp`, and the phase after `matched` has that of `matched`.
 */
function getStatusKey(
  snapshot: GameSnapshot,
  deck: Deck,
  t: BoardTranslate,
): [key: StatusKey, detail?: string] {
  const state = snapshot.context;
  const getPlace = (position: number): string => formatPlace(position, state, t);
  const getName = (position: number): string => {
    const name = getTaggedName(getFace(deck, state.deal.cards[position]));
    // The place is added only for the computer's cards, since people know which card they chose.
    return isComputersTurn(state) ? `${name} (${getPlace(position)})` : name;
  };
  const joinBoth = ([first, second]: string[]): string => t('both', { first, second });

  const phase = getPhase(snapshot);
  const lastEntry = state.entries.at(-1)?.type;
  if (phase === 'paused') return [phase];
  if (!lastEntry) return [phase === 'studying' ? phase : 'pickCard', deck.instruction];
  if (phase === 'hinting') return [phase, joinBoth(state.hinted.map(getPlace))];
  if (phase === 'oneFaceUp' || phase === 'evaluating')
    return ['pickTwin', getName(state.faceUp[0])];
  if (phase === 'unmatched') {
    return [isWaitingForTap(state) ? 'missWaits' : 'miss', joinBoth(state.faceUp.map(getName))];
  }
  const names = joinBoth(getLastTurned(state).map(getName));
  if (isSolved(state)) return ['won', names];
  if (lastEntry === 'putBack') return [lastEntry];
  if (lastEntry !== 'flip' || !listMoves(state).at(-1)?.isMatch) return ['pickCard'];
  const found = t('pairsFound', { found: countFoundPairs(state), pairs: countPairs(state.deal) });
  return ['match', names + getSeparator(names, '.') + found];
}

/** On a board with equal answers, explains a miss of two questions or of two answers. */
function explainMiss({ deal, faceUp }: GameState, t: BoardTranslate): string {
  const [first, second] = faceUp.map((position) => isAnswer(deal, position));
  if (first === undefined || first !== second) return '';
  return `${t(first ? 'twoAnswers' : 'twoQuestions')} `;
}

export function getStatus(
  snapshot: GameSnapshot,
  deck: Deck | undefined,
  t: BoardTranslate,
  reword?: Rewording,
): Status {
  const state = snapshot.context;
  const [key, detail] = deck ? getStatusKey(snapshot, deck, t) : (['dealing'] as const);
  const reworded = reword?.(key, state);
  const isMiss = key === 'miss' || key === 'missWaits';
  const reason = isMiss ? explainMiss(state, t) : '';
  const text = reason + (reworded ?? (snapshot.matches('failed') ? '' : t(key)));
  return {
    text,
    detail: detail ? getSeparator(text, ':') + detail : '',
    isMiss,
    isQuiet: key === 'pickCard' && isSolo(state) && state.entries.length > 0,
  };
}

type GameTextKey = MessageKey<typeof gameTexts>;

function getTurnKey(key: StatusKey, state: GameState): GameTextKey | undefined {
  const isComputer = isComputersTurn(state);
  const keys: Partial<Record<StatusKey, GameTextKey | undefined>> = {
    pickCard: isComputer ? 'computerMoves' : 'turn',
    pickTwin: isComputer ? 'computerMoves' : undefined,
    match: 'turnAgain',
    miss: isPlayingSafe(state) ? 'playingSafe' : 'turnMissed',
  };
  return keys[key];
}

const CALM_KEYS: Partial<Record<GameTextKey | StatusKey, GameTextKey>> = {
  miss: 'calmMiss',
  turnMissed: 'calmMiss',
  missWaits: 'calmMissWaits',
};

/**
 * Returns texts that name whose turn it is, count matches in a row, soften a calm miss, and tell a
 * newcomer the rule.
 */
export function createRewording(
  seats: readonly SeatAppearance[],
  isCalm: boolean,
  t: Translate<GameTextKey>,
  isNewcomer: boolean = false,
): Rewording {
  return (key, state) => {
    const isRuleDue = isNewcomer && isSolo(state) && state.deal.look !== 'open';
    if (key === 'pickCard' && isRuleDue) return t('rule');
    const name = seats[state.turn]?.name;
    const count = key === 'match' && !isCalm ? countMatchesInARow(state) : 0;
    if (count > 1) return t(name ? 'turnInARow' : 'inARow', { count, name });
    const turn = seats.length ? getTurnKey(key, state) : undefined;
    const reworded = (isCalm && CALM_KEYS[turn ?? key]) || turn;
    return reworded && t(reworded, { name });
  };
}
