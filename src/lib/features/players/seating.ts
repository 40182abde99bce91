import { MAX_SEATS } from '$lib/game/seats';
import type { Roster } from './roster';

export const GUEST = '';

/** The ids from the second seat on. The others fill up in turn, until the host has chosen. */
export function seatedWith(host: string, { players, seated }: Roster): string[] {
  const others = players.map(({ id }) => id).filter((id) => id !== host);
  const chosen = seated?.[host] ?? others;
  const seats = Array.from({ length: MAX_SEATS - 1 }, (_, place) => chosen[place]);
  return seats.map((id) => (others.includes(id) ? id : GUEST));
}

/** Whoever sat elsewhere changes places. */
export function reseated(seated: string[], place: number, id: string): string[] {
  return seated.map((other) => (id && other === id ? seated[place] : other)).with(place, id);
}
