import { createRandom, shuffle, type Random } from './random';
import type { Seat } from './seats';
import { MAX_PAIRS, MIN_PAIRS } from './sizes';

/** A card is a number: twice its pair's index in the deck, plus its side (0 or 1). */
export type Card = number;

/** A pair that can be dealt. */
export interface Candidate {
  pair: number;
  /** One key for each thing that its cards show. Pairs that share a key are never dealt together. */
  keys: readonly string[];
  /**
   * If other pairs have the same answer: the first card in the deck that shows it. Pairs with the
   * same `copyOf` can be dealt together although they share a key.
   */
  copyOf?: Card;
}

/** "first" shows all cards before play starts. "open" shows them during the whole game. */
export const REVEAL_MODES = ['first', 'open'] as const;
export type RevealMode = (typeof REVEAL_MODES)[number];

/** A link can also ask for "down", which overrides the player's reveal mode. */
export const REVEAL_CHOICES = ['down', ...REVEAL_MODES] as const;
export type RevealChoice = (typeof REVEAL_CHOICES)[number];

export interface Deal {
  deck: string;
  seed: string;
  /** The cards by position, row after row. */
  cards: Card[];
  seats: Seat[];
  firstSeat: number;
  /** False if the player could know the board beforehand, as with a seed from a link. */
  ranked: boolean;
  /** Set only if the window's shape called for another grid than the default one. */
  columns?: number;
  look?: RevealMode;
  /** Whether the two sides of a pair have different backs, which makes the game easier. */
  twoBacks?: boolean;
  /** The sets of cards that show the same answer. Undefined if the deck has no equal answers. */
  copies?: Card[][];
  /** Whether each slip costs a heart, so that the game can be lost. */
  hasHearts?: boolean;
  /** Whether the two cards of a miss trade places. */
  hasSwaps?: boolean;
  noHints?: boolean;
}

const DRAW_ATTEMPTS = 20;

export const getPair = (card: Card): number => card >> 1;
export const getSide = (card: Card): number => card & 1;
export const countPairs = ({ cards }: Pick<Deal, 'cards'>): number => cards.length / 2;

/** Whether stored cards make a board: a valid count, no card twice, and every pair complete. */
export function isValidBoard(cards: readonly Card[]): boolean {
  return (
    cards.length >= MIN_PAIRS * 2 &&
    cards.length <= MAX_PAIRS * 2 &&
    new Set(cards).size === cards.length &&
    cards.every((card) => cards.includes(card ^ 1))
  );
}

/** Whether a deck of `deckSize` pairs has all of these cards. */
export function areInDeck(cards: readonly Card[], deckSize: number): boolean {
  return cards.every((card) => getPair(card) < deckSize);
}

/** Returns the value of `Deal.copies` for these cards. */
export function findCopies(candidates: readonly Candidate[], cards: Card[]): Deal['copies'] {
  const sets = new Map<Card, Card[]>();
  for (const { pair, copyOf } of candidates) {
    if (copyOf === undefined) continue;
    const dealt = cards.filter((card) => card === pair * 2 + getSide(copyOf));
    sets.set(copyOf, [...(sets.get(copyOf) ?? []), ...dealt]);
  }
  return sets.size ? [...sets.values()].filter((set) => set.length > 1) : undefined;
}

/** Returns a number that is equal for pairs that have the same answer. */
export const getAnswerGroup = ({ pair, copyOf }: Candidate): number => copyOf ?? pair * 2;

function removeClashes(candidates: readonly Candidate[]): Candidate[] {
  const groupByKey = new Map<string, number>();
  return candidates.filter((candidate) => {
    const group = getAnswerGroup(candidate);
    if (candidate.keys.some((key) => (groupByKey.get(key) ?? group) !== group)) return false;
    candidate.keys.forEach((key) => groupByKey.set(key, group));
    return true;
  });
}

export function countOccurrences<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Returns a large set of pairs that can be dealt together, preferring those with few clashes. */
function findLargestHand(candidates: readonly Candidate[]): Candidate[] {
  const uses = countOccurrences(candidates.flatMap(({ keys }) => keys));
  const sizes = countOccurrences(candidates.map(getAnswerGroup));
  const countClashes = (candidate: Candidate): number => {
    const groupSize = sizes.get(getAnswerGroup(candidate))!;
    return candidate.keys.reduce((sum, key) => sum + Math.max(0, uses.get(key)! - groupSize), 0);
  };
  return removeClashes([...candidates].sort((a, b) => countClashes(a) - countClashes(b)));
}

/** Returns how many of these pairs can be dealt together. */
export function getCapacity(candidates: readonly Candidate[]): number {
  return findLargestHand(candidates).length;
}

function drawPairs(candidates: readonly Candidate[], pairs: number, random: Random): Candidate[] {
  // A pair that is picked early can clash with two others and leave too few, so try several times.
  for (let attempt = 0; attempt < DRAW_ATTEMPTS; attempt++) {
    const hand = removeClashes(shuffle(candidates, random));
    if (hand.length >= pairs) return hand.slice(0, pairs);
  }
  return shuffle(findLargestHand(candidates), random).slice(0, pairs);
}

/** The same candidates, count and seed must return the same cards in every release. */
export function dealCards(candidates: readonly Candidate[], pairs: number, seed: string): Card[] {
  const random = createRandom(seed);
  const hand = drawPairs(candidates, pairs, random);
  const cards = hand.flatMap(({ pair }) => [pair * 2, pair * 2 + 1]);
  return shuffle(cards, random);
}
