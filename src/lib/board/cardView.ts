import { getFace, type Deck, type Face } from '$lib/decks/deck';
import { type Deal, getPair, getSide } from '$lib/game/deal';
import type { JudgedMove } from '$lib/game/verdicts';
import type { boardTexts } from '$messages/board';
import { getGrid, getRowAndColumn } from '$lib/game/sizes';
import type { GameLog } from '$lib/game/log';
import { getPlaces } from '$lib/game/places';
import type { GameSnapshot } from '$lib/game/machine';
import { isAnswer, getCanonicalCard } from '$lib/game/matching';
import type { SeatAppearance } from './seatAppearance';
import type { MessageKey, Translate } from '$lib/i18n/translate';

export type BoardTranslate = Translate<MessageKey<typeof boardTexts>>;

/** What `Card` renders. A face-down card has no `pair`, and a `face` only if `isRevealed`. */
export interface CardView {
  state: 'down' | 'up' | 'matched';
  face?: Face;
  /** All cards that share an answer have the same number. */
  pair?: number;
  /** Whether the card is its pair's second side. It is set only on a board with equal answers. */
  isAnswer?: boolean;
  owner?: SeatAppearance;
  /** `hand` shows a small child where to tap. */
  mark?: 'hint' | 'miss' | 'hand';
  /** Whether the face is visible although the card is down, as when all cards are shown first. */
  isRevealed?: boolean;
  /** Whether the card has the back design that marks a pair's second side, if the deal uses one. */
  hasSecondBack?: boolean;
  /** The review fades the cards that were matched in earlier moves. */
  isFaded?: boolean;
  /** Screen readers read this after the card's name. */
  note?: string;
}

/** All face-down cards share these objects, so that a card that stays down is not updated. */
export const FACE_DOWN: CardView = { state: 'down' };
const SECOND_FACE_DOWN: CardView = { state: 'down', hasSecondBack: true };

/** Returns the row and column at which the card is shown after the moves in `log`. */
export function formatPlace(position: number, log: GameLog, t: BoardTranslate): string {
  return t('place', getRowAndColumn(getPlaces(log)[position], getGrid(log.deal).columns));
}

function getPairAttributes(deal: Deal, position: number): Pick<CardView, 'pair' | 'isAnswer'> {
  return { pair: getPair(getCanonicalCard(deal, position)), isAnswer: isAnswer(deal, position) };
}

export function createCardViews(
  snapshot: GameSnapshot,
  deck: Deck,
  t: BoardTranslate,
  seats: readonly SeatAppearance[] = [],
  isCalm: boolean = false,
): CardView[] {
  const { deal, owners, faceUp, hinted } = snapshot.context;
  const isHidden = snapshot.hasTag('facesHidden');
  const areAllRevealed = !isHidden && (snapshot.hasTag('facesShown') || deal.look === 'open');
  const hint = isHidden ? undefined : 'hint';
  const miss = !isCalm && snapshot.matches({ playing: 'unmatched' }) ? 'miss' : undefined;
  return deal.cards.map((card, position) => {
    const note = hinted.includes(position) ? t('hinted') : undefined;
    const seat = owners[position];
    const down = deal.twoBacks && getSide(card) ? SECOND_FACE_DOWN : FACE_DOWN;
    if (seat === null && (isHidden || !faceUp.includes(position))) {
      if (!note && !areAllRevealed) return down;
      const face = areAllRevealed ? getFace(deck, card) : undefined;
      return { ...down, face, isRevealed: areAllRevealed, note, mark: note ? hint : undefined };
    }
    const turned = {
      ...down,
      face: isHidden ? undefined : getFace(deck, card),
      ...getPairAttributes(deal, position),
      note,
    };
    return seat === null
      ? { ...turned, state: 'up', mark: miss }
      : { ...turned, state: 'matched', owner: seats[seat] };
  });
}

/** Marks the first face-down card with the hand. It knows no more about the cards than the player. */
export function addHand(cards: CardView[]): CardView[] {
  const position = cards.findIndex(({ state }) => state === 'down');
  return cards.with(position, { ...cards[position], mark: 'hand' });
}

/** Replaces each unchanged view by its object in `before`, so that Svelte skips that card. */
export function reuseUnchangedViews(cards: CardView[], before: readonly CardView[]): CardView[] {
  return cards.map((card, position) => {
    const old = before[position];
    if (!old || old === card) return card;
    const fields = Object.keys({ ...old, ...card }) as (keyof CardView)[];
    return fields.every((field) => old[field] === card[field]) ? old : card;
  });
}

/** Returns the board after the move at `index`. After a slip it also shows the matching card. */
export function createReviewViews(
  deal: Deal,
  deck: Deck,
  moves: readonly JudgedMove[],
  index: number,
  twinNote: string,
): CardView[] {
  const { first, second, isMatch, verdict, twin } = moves[index];
  const matches = moves.slice(0, index).filter((move) => move.isMatch);
  const found = new Set(matches.flatMap((move) => [move.first, move.second]));
  return deal.cards.map((card, position): CardView => {
    const shown = { face: getFace(deck, card), ...getPairAttributes(deal, position) };
    if (found.has(position)) return { ...shown, state: 'matched', isFaded: true };
    if (position === twin) return { ...shown, state: 'up', mark: 'hint', note: twinNote };
    if (position !== first && position !== second) return { state: 'down' };
    if (isMatch) return { ...shown, state: 'matched' };
    return { ...shown, state: 'up', mark: verdict === 'slip' ? 'miss' : undefined };
  });
}
