import { seededRandom, shuffled, type Random } from './random';
import type { Seat } from './seats';
import { MAX_PAIRS, MIN_PAIRS } from './sizes';

/** Twice the pair's index in its deck, plus the side (0 or 1). */
export type Card = number;

/** A pair on offer. Two that have a key in common are never dealt together. */
export interface Candidate {
  pair: number;
  keys: readonly string[];
}

/** A look at all cards before play, or cards that stay open throughout. */
export const LOOKS = ['first', 'open'] as const;
export type Look = (typeof LOOKS)[number];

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
  look?: Look;
  /** The backs tell the two sides apart, which makes the game easier. */
  twoBacks?: boolean;
}

const DRAW_ATTEMPTS = 20;

export const pairOf = (card: Card): number => card >> 1;
export const sideOf = (card: Card): number => card & 1;
export const pairCount = ({ cards }: Pick<Deal, 'cards'>): number => cards.length / 2;

export function twinOf(cards: readonly Card[], position: number): number {
  return cards.indexOf(cards[position] ^ 1);
}

/** Whether cards from outside make a board: not too few or many, none twice, each with its twin. */
export function isBoard(cards: readonly Card[]): boolean {
  return (
    cards.length >= MIN_PAIRS * 2 &&
    cards.length <= MAX_PAIRS * 2 &&
    new Set(cards).size === cards.length &&
    cards.every((_, position) => twinOf(cards, position) >= 0)
  );
}

/** Whether a deck of so many pairs has all of these cards. */
export function areInDeck(cards: readonly Card[], deckSize: number): boolean {
  return cards.every((card) => pairOf(card) < deckSize);
}

function withoutClashes(candidates: readonly Candidate[]): Candidate[] {
  const taken = new Set<string>();
  return candidates.filter(({ keys }) => {
    if (keys.some((key) => taken.has(key))) return false;
    keys.forEach((key) => taken.add(key));
    return true;
  });
}

/** A large set of pairs that fit on one board: those that clash least go first. */
function fullestHand(candidates: readonly Candidate[]): Candidate[] {
  const uses = new Map<string, number>();
  for (const key of candidates.flatMap(({ keys }) => keys)) uses.set(key, (uses.get(key) ?? 0) + 1);
  const clashes = ({ keys }: Candidate): number =>
    keys.reduce((sum, key) => sum + (uses.get(key) ?? 1) - 1, 0);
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
