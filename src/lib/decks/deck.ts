// The deck as the game plays it, whatever its kind, and the board sizes that it can fill.
import { getCapacity, findCopies, getPair, getSide } from '../game/deal';
import type { Candidate, Card, Deal, RevealMode, RevealChoice } from '../game/deal';
import {
  DEFAULT_SIZE,
  getBoardSize,
  listBoardSizesUpTo,
  MAX_PAIRS,
  getSizeChoice,
  type SizeChoice,
} from '../game/sizes';
import { isBuiltIn } from './builtIn';
import type { OwnDeck } from './schema';

interface FaceBase {
  /** What a screen reader says. */
  name: string;
  language?: string;
  /** The URL of a recording that plays when the card is flipped. */
  sound?: string;
}

/**
 * What a card shows. `icon` is the id of a library picture, and `drawing` is its SVG. The SVG is
 * inserted as HTML, so it must come from the build and never from a user, link or file.
 */
export type Face = FaceBase &
  (
    | { kind: 'text' }
    | { kind: 'photo'; picture: string }
    | { kind: 'drawing'; icon: string; drawing: string }
    /** A library picture whose SVG has not been loaded. */
    | { kind: 'emoji'; icon: string }
    /** Several copies of one picture, for counting. */
    | { kind: 'counting'; icon: string; drawing?: string; count: number }
    | { kind: 'clock'; hour: number; minute: number }
    /** A circle divided into equal parts. */
    | { kind: 'fraction'; coloured: number; parts: number }
    /** A card that only plays a sound, and hides its name. */
    | { kind: 'sound'; sound: string }
  );

export type FaceOfKind<Kind extends Face['kind']> = Extract<Face, { kind: Kind }>;

export const createTextFace = (name: string, language?: string): Face => ({
  kind: 'text',
  name,
  language,
});

/** Shows the name of a sound-only card, for players who cannot hear it. */
export function showSoundAsText(face: Face): Face {
  return face.kind === 'sound' ? { ...face, kind: 'text' } : face;
}

export interface Deck {
  id: string;
  pairs: [Face, Face][];
  /** One for each pair. Their keys say which pairs must not be dealt together. */
  candidates: Candidate[];
  /** One line that says what to match. */
  instruction?: string;
  /** First and second sides get different backs. */
  twoBacks?: boolean;
  /** The default, which a link can override. */
  revealMode?: RevealMode;
  /** The user's deck that this was created from. Built-in and ready decks have none. */
  own?: OwnDeck;
}

export function getFace(deck: Deck, card: Card): Face {
  return deck.pairs[getPair(card)][getSide(card)];
}

/** Returns the fields of a deal that depend on its deck. */
export function getDealFields(
  deck: Deck,
  cards: Card[],
  choice: RevealChoice | undefined = deck.revealMode,
): Pick<Deal, 'deck' | 'cards' | 'look' | 'twoBacks' | 'copies'> {
  const { id, twoBacks, candidates } = deck;
  const look = choice === 'down' ? undefined : choice;
  return { deck: id, cards, look, twoBacks, copies: findCopies(candidates, cards) };
}

/** A deck in which each face pairs with itself. */
export function createDeckFromFaces(id: string, faces: readonly Face[]): Deck {
  return {
    id,
    pairs: faces.map((face) => [face, face]),
    candidates: faces.map((_, pair) => ({ pair, keys: [] })),
  };
}

export interface DeckCapacity {
  /** The most pairs that can be dealt together. */
  capacity: number;
  isOwn: boolean;
}

export function getDeckCapacity(deck: Deck): DeckCapacity {
  return { capacity: getCapacity(deck.candidates), isOwn: Boolean(deck.own) };
}

/** A user's deck that fits on one board can be played whole, even if no grid has its size. */
function canPlayWhole({ capacity, isOwn }: DeckCapacity): boolean {
  return isOwn && capacity <= MAX_PAIRS;
}

/** Returns the board sizes that the deck can fill, smallest first. */
export function listSizeChoices(limits: DeckCapacity): SizeChoice[] {
  const sizes = listBoardSizesUpTo(limits.capacity).map(({ size }) => size);
  return canPlayWhole(limits) && getSizeChoice(limits.capacity) === 'whole'
    ? [...sizes, 'whole']
    : sizes;
}

/** Returns the pair count of the requested size, or of the nearest one that the deck can fill. */
export function countPairsToDeal(size: SizeChoice, limits: DeckCapacity): number {
  if (size === 'whole' && canPlayWhole(limits)) return limits.capacity;
  const wanted = getBoardSize(size === 'whole' ? DEFAULT_SIZE : size).pairs;
  if (canPlayWhole(limits)) return Math.min(wanted, limits.capacity);
  return listBoardSizesUpTo(Math.min(wanted, limits.capacity)).at(-1)!.pairs;
}

/**
 * Records and history are stored under this key. All built-in decks share one key per size. Two
 * backs make a board easier, so such games have a key of their own.
 */
export function getBoardKey(deck: string, pairs: number, twoBacks?: boolean): string {
  return `${isBuiltIn(deck) ? 'built-in' : deck}/${pairs}${twoBacks ? '/two-backs' : ''}`;
}

export function parseBoardKey(key: string): {
  ownDeck: string | undefined;
  pairs: number;
  twoBacks: boolean;
} {
  const [deck, pairs, twoBacks] = key.split('/');
  const ownDeck = deck === 'built-in' ? undefined : deck;
  return { ownDeck, pairs: Number(pairs), twoBacks: Boolean(twoBacks) };
}
