import { FIRST_PLAYER } from '$lib/storage/localStore';
import { findPlayer, type NamedPlayer, type Roster } from '$lib/features/players/roster';

const isNobody = (players: NamedPlayer[]): boolean =>
  players.length === 1 && players[0].id === FIRST_PLAYER && !players[0].name;

/**
 * The roster with a backup's players, and the id that each of them has here. Only the id says that
 * two are one child, never the name.
 */
export function joinPlayers(
  arriving: NamedPlayer[],
  roster: Roster,
  hasResults: boolean,
): { roster: Roster; ids: string[] } {
  const isKnown = arriving.some(({ id }) => id === roster.firstInBackup);
  const areBothUnnamed = arriving.length === 1 && !arriving[0].name;
  // Whoever has no name here gives way on an unused device, or meets their like from another.
  const takesFirst = !isKnown && isNobody(roster.players) && (!hasResults || areBothUnnamed);
  const first = takesFirst ? arriving[0].id : roster.firstInBackup;
  const joining = arriving.map(({ id, name, picture }) => ({
    id: id === first ? FIRST_PLAYER : id,
    name,
    picture,
  }));
  const staying = roster.players.map((own) =>
    own.name ? own : (joining.find(({ id, name }) => id === own.id && name) ?? own),
  );
  const added = joining.filter(({ id }) => !findPlayer(roster, id));
  return {
    roster: {
      ...roster,
      players: [...staying, ...added],
      // Two without a name may yet turn out to be two children, so they share no id.
      firstInBackup: areBothUnnamed ? roster.firstInBackup : first,
    },
    ids: joining.map(({ id }) => id),
  };
}
