export const SKILLS = ['easy', 'medium', 'hard'] as const;
export type Skill = (typeof SKILLS)[number];

/** A seat is taken by a person, or by the computer at some skill. */
export type Seat = 'person' | Skill;

export const MAX_SEATS = 4;

/** For each position, the seat that found the card, or null while the card is in play. */
export type Owners = readonly (number | null)[];

export function createPersonSeats(count: number): Seat[] {
  return Array<Seat>(count).fill('person');
}

export function getNextSeat(seat: number, seats: readonly Seat[]): number {
  return (seat + 1) % seats.length;
}

export function countPairsBySeat(owners: Owners, seats: readonly Seat[]): number[] {
  return seats.map((_, seat) => owners.filter((owner) => owner === seat).length / 2);
}

/** Returns the seats with the most pairs. More than one seat means a tie. */
export function findLeaders(pairs: readonly number[]): number[] {
  const most = Math.max(...pairs);
  return pairs.flatMap((count, seat) => (count === most ? [seat] : []));
}

/** Returns each seat's wins after a game that ended with these pairs. A tie counts for nobody. */
export function addWin(wins: readonly number[], pairs: readonly number[]): number[] {
  const [winner, ...tied] = findLeaders(pairs);
  return pairs.map((_, seat) => (wins[seat] ?? 0) + Number(seat === winner && !tied.length));
}

export const COMPANIES = ['solo', 'friends', 'computer'] as const;
export const FRIEND_COUNTS = [2, 3, 4] as const;
export const MAX_NAME_LENGTH = 20;

/** Who plays, as chosen in the settings or by a link. */
export interface Players {
  company: (typeof COMPANIES)[number];
  /** The number of people, if `company` is "friends". */
  friends: (typeof FRIEND_COUNTS)[number];
  /** The computer's skill, if `company` is "computer". */
  skill: Skill;
}

export function getSeats({ company, friends, skill }: Players): Seat[] {
  if (company === 'computer') return ['person', skill];
  return createPersonSeats(company === 'friends' ? friends : 1);
}
