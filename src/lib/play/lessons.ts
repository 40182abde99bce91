import { textFace, type Deck, type Face } from '../decks/deck';
import { pairKey } from '../decks/pairKey';
import { capacityOf, dealCards, pairOf, type Candidate } from '../game/deal';
import { hintedPairs, type GameLog } from '../game/log';
import { seededRandom, shuffled } from '../game/random';
import { missesOf } from '../learning/misses';
import { mergedLearning, type DeckLearning, type Learning } from '../storage/learning';
import { clipped } from '../decks/model';

/** Enough to know a pair by, and short enough for 500 missed pairs to fit the cap. */
const NAME_LENGTH = 80;

/** A missed pair stays missed until a game finds it with no miss and no hint. */
export function withLesson(
  learning: Learning | undefined,
  log: GameLog,
  deck: Deck,
  now: number,
): Learning {
  const { cards } = log.deal;
  const known = learning?.decks[deck.id];
  const misses = missesOf(log);
  const hinted = hintedPairs(log);
  // A clock that was set back must not make this game the earlier one.
  const at = Math.max(now, known?.at ?? 0);
  const lesson: DeckLearning = {
    at,
    name: deck.own?.name,
    pairCount: deck.pairs.length,
    seen: [],
    missed: [],
  };
  for (const pair of new Set(cards.map(pairOf))) {
    const [front, back] = deck.pairs[pair];
    const key = pairKey([front, back]);
    const before = known?.missed.find((missed) => missed.key === key)?.misses ?? 0;
    lesson.seen.push(key);
    if (misses.has(pair) || (before && hinted.has(pair))) {
      lesson.missed.push({
        key,
        misses: before + (misses.get(pair) ?? 0),
        names: [clipped(front.name, NAME_LENGTH), clipped(back.name, NAME_LENGTH)],
      });
    }
  }
  return mergedLearning(learning, { decks: { [deck.id]: lesson } });
}

/** The most missed, then the unseen, then those seen longest ago. The seed settles ties. */
function byNeed(deck: Deck, known: DeckLearning | undefined, seed: string): Candidate[] {
  const ranks = new Map([
    ...(known?.seen ?? []).map((key, index) => [key, index + 1] as const),
    ...(known?.missed ?? []).map(({ key, misses }) => [key, -misses] as const),
  ]);
  return shuffled(deck.candidates, seededRandom(seed))
    .map((candidate) => ({ candidate, rank: ranks.get(pairKey(deck.pairs[candidate.pair])) ?? 0 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate);
}

/** The pairs for the next board, none of which clash. */
export function nextHand(
  deck: Deck,
  pairs: number,
  known: DeckLearning | undefined,
  seed: string,
): Candidate[] {
  const hand: Candidate[] = [];
  for (const candidate of byNeed(deck, known, seed)) {
    if (capacityOf([...hand, candidate]) > hand.length) hand.push(candidate);
    if (hand.length === pairs) return hand;
  }
  // The needed pairs shut out so many others that the board would stay short.
  const dealt = new Set(dealCards(deck.candidates, pairs, seed).map(pairOf));
  return deck.candidates.filter(({ pair }) => dealt.has(pair));
}

export interface Standing {
  pairCount: number;
  seen: number;
  /** The most missed first. */
  missed: { faces: Face[]; misses: number }[];
}

/** With the deck at hand, a pair that was edited away no longer counts. */
export function standingOf(known: DeckLearning, deck: Deck | undefined): Standing {
  const present = deck && new Map(deck.pairs.map((faces) => [pairKey(faces), faces]));
  const pairCount = present?.size ?? known.pairCount;
  const missed = known.missed
    .filter(({ key }) => present?.has(key) ?? true)
    .map(({ key, names, misses }) => ({
      faces: present?.get(key) ?? names.map((name) => textFace(name)),
      misses,
    }));
  const seen = known.seen.filter((key) => present?.has(key) ?? true).length;
  return {
    pairCount,
    seen: Math.min(seen, pairCount),
    missed: missed.sort((a, b) => b.misses - a.misses),
  };
}
