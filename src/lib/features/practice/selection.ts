// Uses a player's schedule to select the pairs for a board.
import type { Deck } from '$lib/decks/deck';
import { fillSelection, selectPracticePairs, selectRandomPairs } from '$lib/decks/selectPairs';
import { getAnswerGroup, type Candidate } from '$lib/game/deal';
import { createRandom, shuffle } from '$lib/game/random';
import {
  getDailyCounts,
  getDueDay,
  listPairHistories,
  type PairHistory,
  type Schedule,
} from './schedule';

/** The limits of "Today's words". They keep a day short even after a long break. */
const DAILY_LIMITS = { boards: 5, pairsOnBoard: 8, newPairs: 8 };

/** Alternates between pairs with different answers, for decks that are sorted by their answers. */
function interleaveAnswers(candidates: Candidate[]): Candidate[] {
  const counts = new Map<number, number>();
  const rounds: Candidate[][] = [];
  for (const candidate of candidates) {
    const round = counts.get(getAnswerGroup(candidate)) ?? 0;
    counts.set(getAnswerGroup(candidate), round + 1);
    (rounds[round] ??= []).push(candidate);
  }
  return rounds.flat();
}

type UrgencyGroups = Record<'missed' | 'due' | 'unseen' | 'seen', Candidate[]>;

/** In each group the most urgent pair comes first. Equally urgent pairs keep the deck's order. */
export function groupByUrgency(deck: Deck, schedule: Schedule, day: number): UrgencyGroups {
  const histories = listPairHistories(schedule, deck);
  const getHistory = ({ pair }: Candidate): PairHistory => histories[pair]!;
  const getDue = (candidate: Candidate): number => getDueDay(getHistory(candidate), day);
  const byMisses = (a: Candidate, b: Candidate): number =>
    getHistory(b).misses - getHistory(a).misses;
  const seen = deck.candidates
    .filter(getHistory)
    .sort((a, b) => getHistory(a).at - getHistory(b).at);
  return {
    missed: seen.filter((candidate) => getHistory(candidate).misses).sort(byMisses),
    due: seen
      .filter((candidate) => getDue(candidate) <= day)
      .sort((a, b) => byMisses(a, b) || getDue(a) - getDue(b)),
    unseen: deck.candidates.filter((candidate) => !getHistory(candidate)),
    seen,
  };
}

/** Selects the pairs of an ordinary game: missed, then due, then new, then least recently played. */
export function selectUrgentPairs(
  deck: Deck,
  size: number,
  schedule: Schedule,
  day: number,
  seed: string,
): Candidate[] {
  const candidates = shuffle(deck.candidates, createRandom(seed));
  const { missed, due, unseen, seen } = groupByUrgency({ ...deck, candidates }, schedule, day);
  const selected = fillSelection([], [...missed, ...due, ...unseen, ...seen], size);
  return selected.length === size ? selected : selectRandomPairs(deck, size, seed);
}

/** Returns the pairs of the next board of "Today's words", or undefined if today's are done. */
export function selectTodaysPairs(
  deck: Deck,
  schedule: Schedule,
  day: number,
): number[] | undefined {
  const { boards, newPairs } = getDailyCounts(day, schedule);
  if (boards >= DAILY_LIMITS.boards) return undefined;
  const { due, unseen, seen } = groupByUrgency(deck, schedule, day);
  const reviews = fillSelection([], due, DAILY_LIMITS.pairsOnBoard);
  const size = Math.min(
    DAILY_LIMITS.pairsOnBoard,
    reviews.length + DAILY_LIMITS.newPairs - newPairs,
  );
  const selected = fillSelection(reviews, interleaveAnswers(unseen), size).map(({ pair }) => pair);
  return selected.length ? selectPracticePairs(deck, selected, [...seen, ...unseen]) : undefined;
}
