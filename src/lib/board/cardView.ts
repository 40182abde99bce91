import { getFace, type Deck, type Face } from '$lib/decks/deck';
import { type Deal, pairOf, sideOf } from '$lib/game/deal';
import type { JudgedMove } from '$lib/game/verdicts';
import type { boardTexts } from '$messages/board';
import { gridOf, placeIn } from '$lib/game/grid';
import type { GameSnapshot } from '$lib/game/machine';
import { isAnswer, playsAs } from '$lib/game/matching';
import type { SeatAppearance } from './seatAppearance';
import type { MessageKey, Translate } from '$lib/i18n/translate';

export type BoardText = Translate<MessageKey<typeof boardTexts>>;

/** All that a card component is told. A card that is down has no pair, and no face unless shown. */
export interface CardView {
  state: 'down' | 'up' | 'matched';
  face?: Face;
  /** The same for all cards that share an answer. */
  pair?: number;
  isAnswer?: boolean;
  owner?: SeatAppearance;
  mark?: 'hint' | 'miss';
  /** Its face shows although it is down, as in a look at all cards. */
  isShown?: boolean;
  /** In a deck with two backs: whether it has the back of the second sides. */
  hasSecondBack?: boolean;
  /** Steps back behind the cards that matter now. */
  isFaded?: boolean;
  /** Said after the card's name. */
  note?: string;
}

/** One object for all, so that a card which stays down has nothing to update. */
const FACE_DOWN: CardView = { state: 'down' };
const SECOND_FACE_DOWN: CardView = { state: 'down', hasSecondBack: true };

export function createFaceDownViews(pairs: number): CardView[] {
  return Array<CardView>(pairs * 2).fill(FACE_DOWN);
}

export function formatPlace(position: number, deal: Deal, t: BoardText): string {
  return t('place', placeIn(position, gridOf(deal).columns));
}

export function getPairAttributes(
  deal: Deal,
  position: number,
): Pick<CardView, 'pair' | 'isAnswer'> {
  return { pair: pairOf(playsAs(deal, position)), isAnswer: isAnswer(deal, position) };
}

export function createCardViews(
  snapshot: GameSnapshot,
  deck: Deck,
  t: BoardText,
  players: readonly SeatAppearance[] = [],
): CardView[] {
  const { deal, owners, faceUp, hinted } = snapshot.context;
  const isHidden = snapshot.hasTag('facesHidden');
  const areShown = !isHidden && (snapshot.hasTag('facesShown') || deal.look === 'open');
  const hint = snapshot.matches({ playing: 'hinting' }) ? 'hint' : undefined;
  const miss = snapshot.matches({ playing: 'unmatched' }) ? 'miss' : undefined;
  return deal.cards.map((card, position) => {
    const note = hinted.includes(position) ? t('hinted') : undefined;
    const seat = owners[position];
    const down = deal.twoBacks && sideOf(card) ? SECOND_FACE_DOWN : FACE_DOWN;
    if (seat === null && (isHidden || !faceUp.includes(position))) {
      if (!note && !areShown) return down;
      const face = areShown ? getFace(deck, card) : undefined;
      return { ...down, face, isShown: areShown, note, mark: note ? hint : undefined };
    }
    const turned = {
      ...down,
      face: isHidden ? undefined : getFace(deck, card),
      ...getPairAttributes(deal, position),
      note,
    };
    return seat === null
      ? { ...turned, state: 'up', mark: miss }
      : { ...turned, state: 'matched', owner: players[seat] };
  });
}

/** Takes over each view of `before` that still holds, so that its card has nothing to update. */
export function reuseUnchangedViews(cards: CardView[], before: readonly CardView[]): CardView[] {
  return cards.map((card, position) => {
    const old = before[position];
    if (!old || old === card) return card;
    const fields = Object.keys({ ...old, ...card }) as (keyof CardView)[];
    return fields.every((field) => old[field] === card[field]) ? old : card;
  });
}

/** The board at the end of one move. At a slip, the twin that was looked for lies open too. */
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
