// Which pairs a learner is dealt.
import type { Deck } from '$lib/decks/deck';
import { capacityOf, dealCards, familyOf, pairOf, type Candidate } from '$lib/game/deal';
import { seededRandom, shuffled } from '$lib/game/random';
import { MAX_PAIRS, MIN_PAIRS } from '$lib/game/sizes';
import { dueDay, memoriesOf, type Schedule } from './schedule';

/** The most that "Today's words" deals, however long the player was away. */
const DAILY = { boards: 5, pairsOnBoard: 8, newPairs: 8 };

type Sitting = NonNullable<Schedule['sitting']>;

export function sittingOn(day: number, { sitting }: Schedule): Sitting {
  return sitting?.day === day ? sitting : { day, boards: 0, newPairs: 0 };
}

/** Adds the offered pairs in turn, but none that clashes. */
function filled(start: Candidate[], offered: Candidate[], size: number): Candidate[] {
  const hand = [...start];
  for (const candidate of offered) {
    if (hand.length >= size) break;
    const fits = !hand.includes(candidate) && capacityOf([...hand, candidate]) > hand.length;
    if (fits) hand.push(candidate);
  }
  return hand;
}

/** For when the wanted pairs shut out so many others that the board would stay short. */
function anyHand({ candidates }: Deck, size: number, seed: string): Candidate[] {
  const dealt = new Set(dealCards(candidates, size, seed).map(pairOf));
  return candidates.filter(({ pair }) => dealt.has(pair));
}

/** In a list that is sorted by its answers, they take turns. Other lists keep their order. */
function answersInTurn(candidates: Candidate[]): Candidate[] {
  const counts = new Map<number, number>();
  const turns: Candidate[][] = [];
  for (const candidate of candidates) {
    const turn = counts.get(familyOf(candidate)) ?? 0;
    counts.set(familyOf(candidate), turn + 1);
    (turns[turn] ??= []).push(candidate);
  }
  return turns.flat();
}

type Needs = Record<'missed' | 'due' | 'unmet' | 'met', Candidate[]>;

/** In each list the most urgent pair comes first. The deck's order settles ties. */
export function needsOf(deck: Deck, schedule: Schedule, day: number): Needs {
  const memories = memoriesOf(schedule, deck);
  const of = ({ pair }: Candidate): Schedule['pairs'][string] => memories[pair]!;
  const met = deck.candidates.filter(of).sort((a, b) => of(a).at - of(b).at);
  return {
    missed: met.filter((each) => of(each).misses).sort((a, b) => of(b).misses - of(a).misses),
    due: met
      .filter((each) => dueDay(of(each)) <= day)
      .sort((a, b) => of(b).misses - of(a).misses || dueDay(of(a)) - dueDay(of(b))),
    unmet: deck.candidates.filter((each) => !of(each)),
    met,
  };
}

/** For an ordinary deal: the missed, the due, the new, and then those played longest ago. */
export function neededHand(
  deck: Deck,
  size: number,
  schedule: Schedule,
  day: number,
  seed: string,
): Candidate[] {
  const candidates = shuffled(deck.candidates, seededRandom(seed));
  const { missed, due, unmet, met } = needsOf({ ...deck, candidates }, schedule, day);
  const hand = filled([], [...missed, ...due, ...unmet, ...met], size);
  return hand.length === size ? hand : anyHand(deck, size, seed);
}

/** Those of the listed pairs that fit on one board, filled up only to the smallest with a choice. */
export function practiceHand(deck: Deck, listed: number[], fillers = deck.candidates): number[] {
  const wanted = listed.flatMap((place) => deck.candidates.filter(({ pair }) => pair === place));
  const held = filled([], wanted, MAX_PAIRS);
  const heldFamilies = new Set(held.map(familyOf));
  const others = fillers.filter((each) => !heldFamilies.has(familyOf(each)));
  const size = Math.min(held.length + MIN_PAIRS - heldFamilies.size, MAX_PAIRS);
  const hand = filled(filled(held, others, size), fillers, MIN_PAIRS);
  return (hand.length < MIN_PAIRS ? anyHand(deck, MIN_PAIRS, '') : hand).map(({ pair }) => pair);
}

/** The next board of "Today's words". Undefined where that is all for today. */
export function todaysHand(deck: Deck, schedule: Schedule, day: number): number[] | undefined {
  const { boards, newPairs } = sittingOn(day, schedule);
  if (boards >= DAILY.boards) return undefined;
  const { due, unmet, met } = needsOf(deck, schedule, day);
  const reviews = filled([], due, DAILY.pairsOnBoard);
  const size = Math.min(DAILY.pairsOnBoard, reviews.length + DAILY.newPairs - newPairs);
  const hand = filled(reviews, answersInTurn(unmet), size).map(({ pair }) => pair);
  return hand.length ? practiceHand(deck, hand, [...met, ...unmet]) : undefined;
}
