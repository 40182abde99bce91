import { MAX_SEATS } from '../game/seats';
import { findPlayer, type NamedPlayer, type Roster } from './roster';

/** By seat. The host has the first; the others fill up in turn, until the host has chosen. */
export function seatedWith(host: NamedPlayer, roster: Roster): (NamedPlayer | undefined)[] {
  const chosen = roster.seated?.[host.id]?.map((id) => findPlayer(roster, id));
  const others = chosen ?? roster.players.filter(({ id }) => id !== host.id);
  return Array.from({ length: MAX_SEATS }, (_, seat) => (seat ? others[seat - 1] : host));
}

/** The ids from the second seat on, with this one seated. Whoever sat elsewhere changes places. */
export function reseated(seated: (NamedPlayer | undefined)[], seat: number, id: string): string[] {
  const ids = seated.map((player) => player?.id ?? '');
  const vacated = ids.map((other) => (id && other === id ? ids[seat] : other));
  return vacated.with(seat, id).slice(1);
}
