export const SKILLS = ['easy', 'medium', 'hard'] as const;
export type Skill = (typeof SKILLS)[number];

/** Who sits there: a person, or the computer at some skill. */
export type Seat = 'person' | Skill;

export const MAX_SEATS = 4;

/** By position: the seat that found the card, or null while it is in play. */
export type Owners = readonly (number | null)[];

export function people(count: number): Seat[] {
  return Array<Seat>(count).fill('person');
}

export function seatAfter(seat: number, seats: readonly Seat[]): number {
  return (seat + 1) % seats.length;
}

export function pairsBySeat(owners: Owners, seats: readonly Seat[]): number[] {
  return seats.map((_, seat) => owners.filter((owner) => owner === seat).length / 2);
}

/** The seats with the most pairs; more than one is a tie. */
export function leaders(pairs: readonly number[]): number[] {
  const most = Math.max(...pairs);
  return pairs.flatMap((count, seat) => (count === most ? [seat] : []));
}

/** The tally of wins after a game that ended with these pairs. A tie counts for nobody. */
export function tallied(wins: readonly number[], pairs: readonly number[]): number[] {
  const [winner, ...tied] = leaders(pairs);
  return pairs.map((_, seat) => (wins[seat] ?? 0) + Number(seat === winner && !tied.length));
}
