// A part of a deck that a teacher has chosen to share, print or play on the whiteboard.
import { getCapacity } from '../game/deal';
import { MIN_PAIRS } from '../game/sizes';
import type { Deck } from './deck';
import { LIMITS, truncate } from './schema';

/** The first and the last pair of a part of a deck, counted from 1. */
export interface PairRange {
  from?: number;
  to?: number;
}

/** Reads a text such as "21-40". Either number may be missing. */
export function parsePairRange(text: string): PairRange {
  const [from, to] = text.split('-').map((end) => parseInt(end) || undefined);
  return { from, to };
}

export const formatPairRange = ({ from, to }: PairRange): string | undefined =>
  from || to ? `${from ?? ''}-${to ?? ''}` : undefined;

/** Returns the pairs `from` to `to` as a deck whose name ends in that range. */
export function selectPairRange<Named extends { name: string; pairs: unknown[] }>(
  deck: Named,
  { from = 1, to = Infinity }: PairRange,
): Named {
  const pairs = deck.pairs.slice(from - 1, to);
  if (pairs.length === deck.pairs.length) return deck;
  const range = ` (${from}–${from + pairs.length - 1})`;
  return { ...deck, pairs, name: truncate(deck.name, LIMITS.nameLength - range.length) + range };
}

/** Returns the deck with only this range of pairs as candidates, unless they fill no board. */
export function limitCandidates(deck: Deck, range: string | undefined): Deck {
  if (!range) return deck;
  const { from = 1, to } = parsePairRange(range);
  const candidates = deck.candidates.slice(from - 1, to);
  return getCapacity(candidates) < MIN_PAIRS ? deck : { ...deck, candidates };
}
