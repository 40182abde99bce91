import type { Cast } from '$lib/board/seatAppearance';
import { findPlayer } from './roster';
import { players } from './players.svelte';
import { settings } from './settings.svelte';
import { iconUrl } from '$lib/ui/urls';
import { pictureUrl } from './pictures.svelte';

/** This tab's player has the first seat, and those with these ids the rest. */
export function siteCast(ids: string[] = []): Cast {
  const seated = [players.current, ...ids.map((id) => findPlayer(players.roster, id))];
  return { iconUrl, names: settings.current.names, named: { seated, pictureUrl } };
}
