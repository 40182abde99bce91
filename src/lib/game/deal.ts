import { seededRandom, shuffled, type Random } from './random';
import type { Seat } from './seats';
import { MAX_PAIRS, MIN_PAIRS } from './sizes';

/** Twice the pair's index in its deck, plus the side (0 or 1). */
export type Card = number;

/** A pair on offer. Two that have a key in common are never dealt together. */
export interface Candidate {
  pair: number;
  keys: readonly string[];
  /** The deck's first card that equals one of this pair's. Pairs with the same may share keys. */
  copyOf?: Card;
}

/** A look at all cards before play, or cards that stay open throughout. */
export const REVEAL_MODES = ['first', 'open'] as const;
export type RevealMode = (typeof REVEAL_MODES)[number];

/** A link can also insist on neither. */
export const REVEAL_CHOICES = ['down', ...REVEAL_MODES] as const;
export type RevealChoice = (typeof REVEAL_CHOICES)[number];

export interface Deal {
  deck: string;
  seed: string;
  /** By position, row after row. */
  cards: Card[];
  seats: Seat[];
  firstSeat: number;
  /** False where the board could be known beforehand, as with a seed from a link. */
  ranked: boolean;
  /** Chosen at the deal to suit the window, where that is not as `gridOf` would have it. */
  columns?: number;
  look?: RevealMode;
  /** The backs tell the two sides apart, which makes the game easier. */
  twoBacks?: boolean;
  /** Only in a deck with equal answers: each set of cards that can stand in for one another. */
  copies?: Card[][];
}

const DRAW_ATTEMPTS = 20;

export const pairOf = (card: Card): number => card >> 1;
export const sideOf = (card: Card): number => card & 1;
export const pairCount = ({ cards }: Pick<Deal, 'cards'>): number => cards.length / 2;

/** Whether cards from outside make a board: not too few or many, none twice, each with its twin. */
export function isBoard(cards: readonly Card[]): boolean {
  return (
    cards.length >= MIN_PAIRS * 2 &&
    cards.length <= MAX_PAIRS * 2 &&
    new Set(cards).size === cards.length &&
    cards.every((card) => cards.includes(card ^ 1))
  );
}

/** Whether a deck of so many pairs has all of these cards. */
export function areInDeck(cards: readonly Card[], deckSize: number): boolean {
  return cards.every((card) => pairOf(card) < deckSize);
}

/** The `copies` of a deal of these cards. */
export function copiesAmong(candidates: readonly Candidate[], cards: Card[]): Deal['copies'] {
  const sets = new Map<Card, Card[]>();
  for (const { pair, copyOf } of candidates) {
    if (copyOf === undefined) continue;
    const dealt = cards.filter((card) => card === pair * 2 + sideOf(copyOf));
    sets.set(copyOf, [...(sets.get(copyOf) ?? []), ...dealt]);
  }
  return sets.size ? [...sets.values()].filter((set) => set.length > 1) : undefined;
}

/** The same for pairs that may lie on one board whatever their keys. */
export const familyOf = ({ pair, copyOf }: Candidate): number => copyOf ?? pair * 2;

function withoutClashes(candidates: readonly Candidate[]): Candidate[] {
  const takenBy = new Map<string, number>();
  return candidates.filter((candidate) => {
    const family = familyOf(candidate);
    if (candidate.keys.some((key) => (takenBy.get(key) ?? family) !== family)) return false;
    candidate.keys.forEach((key) => takenBy.set(key, family));
    return true;
  });
}

export function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** A large set of pairs that fit on one board: those that clash least go first. */
function fullestHand(candidates: readonly Candidate[]): Candidate[] {
  const uses = tally(candidates.flatMap(({ keys }) => keys));
  const sizes = tally(candidates.map(familyOf));
  const clashes = (candidate: Candidate): number => {
    const kin = sizes.get(familyOf(candidate))!;
    return candidate.keys.reduce((sum, key) => sum + Math.max(0, uses.get(key)! - kin), 0);
  };
  return withoutClashes([...candidates].sort((a, b) => clashes(a) - clashes(b)));
}

/** How many pairs a deal can hold. */
export function capacityOf(candidates: readonly Candidate[]): number {
  return fullestHand(candidates).length;
}

function draw(candidates: readonly Candidate[], pairs: number, random: Random): Candidate[] {
  // An unlucky early pick can shut out two other pairs and leave the hand short.
  for (let attempt = 0; attempt < DRAW_ATTEMPTS; attempt++) {
    const hand = withoutClashes(shuffled(candidates, random));
    if (hand.length >= pairs) return hand.slice(0, pairs);
  }
  return shuffled(fullestHand(candidates), random).slice(0, pairs);
}

/** The same candidates, count and seed give the same cards in every release. */
export function dealCards(candidates: readonly Candidate[], pairs: number, seed: string): Card[] {
  const random = seededRandom(seed);
  const cards = draw(candidates, pairs, random).flatMap(({ pair }) => [pair * 2, pair * 2 + 1]);
  return shuffled(cards, random);
}
