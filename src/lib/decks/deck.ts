import { capacityOf, copiesAmong, pairOf, sideOf } from '../game/deal';
import type { Candidate, Card, Deal, RevealMode, RevealChoice } from '../game/deal';
import {
  DEFAULT_SIZE,
  getBoardSize,
  listBoardSizesUpTo,
  MAX_PAIRS,
  sizeWith,
  type SizeChoice,
} from '../game/sizes';
import type { OwnDeck } from './model';
import { isBuiltIn } from './faces/builtIn';

/** What a face of any kind may have. */
interface Voice {
  /** What a screen reader says. */
  name: string;
  language?: string;
  /** The address of a recording, played as the card turns. */
  sound?: string;
}

/**
 * What is on a card. An `icon` is the id of a library picture. A `drawing` is its markup, from the
 * build: nothing from a user, link or file may go there.
 */
export type Face = Voice &
  (
    | { kind: 'text' }
    | { kind: 'photo'; picture: string }
    | { kind: 'drawing'; icon: string; drawing: string }
    /** A library picture whose drawing is not at hand. */
    | { kind: 'emoji'; icon: string }
    /** So many of one thing. */
    | { kind: 'heap'; icon: string; drawing?: string; count: number }
    | { kind: 'clock'; hour: number; minute: number }
    /** A circle in equal parts. */
    | { kind: 'fraction'; coloured: number; parts: number }
    /** Shows that it has a sound, and not its name. */
    | { kind: 'sound'; sound: string }
  );

export type FaceOfKind<Kind extends Face['kind']> = Extract<Face, { kind: Kind }>;

export const textFace = (name: string, language?: string): Face => ({
  kind: 'text',
  name,
  language,
});

/** For those who cannot hear: a sound alone shows its name. */
export function captioned(face: Face): Face {
  return face.kind === 'sound' ? { ...face, kind: 'text' } : face;
}

export interface Deck {
  id: string;
  pairs: [Face, Face][];
  candidates: Candidate[];
  /** One line that says what to match. */
  instruction?: string;
  /** First and second sides get different backs. */
  twoBacks?: boolean;
  /** Holds where no link asks for another. */
  look?: RevealMode;
  /** What it was made from, unless it is built in. */
  own?: OwnDeck;
}

export function faceOf(deck: Deck, card: Card): Face {
  return deck.pairs[pairOf(card)][sideOf(card)];
}

/** The part of a deal that follows from its deck. */
export function dealtFrom(
  deck: Deck,
  cards: Card[],
  choice: RevealChoice | undefined = deck.look,
): Pick<Deal, 'deck' | 'cards' | 'look' | 'twoBacks' | 'copies'> {
  const { id, twoBacks, candidates } = deck;
  const look = choice === 'down' ? undefined : choice;
  return { deck: id, cards, look, twoBacks, copies: copiesAmong(candidates, cards) };
}

/** A deck in which each face pairs with itself. */
export function deckOfFaces(id: string, faces: readonly Face[]): Deck {
  return {
    id,
    pairs: faces.map((face) => [face, face]),
    candidates: faces.map((_, pair) => ({ pair, keys: [] })),
  };
}

/** What a deck can fill. */
export interface DeckCapacity {
  capacity: number;
  isOwn: boolean;
}

export function reachOf(deck: Deck): DeckCapacity {
  return { capacity: capacityOf(deck.candidates), isOwn: Boolean(deck.own) };
}

function playsWhole({ capacity, isOwn }: DeckCapacity): boolean {
  return isOwn && capacity <= MAX_PAIRS;
}

/** The sizes on offer, smallest first. */
export function sizesFor(reach: DeckCapacity): SizeChoice[] {
  const sizes = listBoardSizesUpTo(reach.capacity).map(({ size }) => size);
  return playsWhole(reach) && sizeWith(reach.capacity) === 'whole' ? [...sizes, 'whole'] : sizes;
}

/** The pairs to deal: the size asked for, or else the nearest that the deck allows. */
export function pairsFor(size: SizeChoice, reach: DeckCapacity): number {
  const wanted =
    size === 'whole' && playsWhole(reach)
      ? Infinity
      : getBoardSize(size === 'whole' ? DEFAULT_SIZE : size).pairs;
  if (playsWhole(reach)) return Math.min(wanted, reach.capacity);
  return listBoardSizesUpTo(Math.min(wanted, reach.capacity)).at(-1)!.pairs;
}

/** Names what records and history are kept for. The built-in decks share theirs. */
export function boardKey(deck: string, pairs: number): string {
  return `${isBuiltIn(deck) ? 'built-in' : deck}/${pairs}`;
}

export function parseBoardKey(key: string): { ownDeck: string | undefined; pairs: number } {
  const [deck, pairs] = key.split('/');
  return { ownDeck: deck === 'built-in' ? undefined : deck, pairs: Number(pairs) };
}
