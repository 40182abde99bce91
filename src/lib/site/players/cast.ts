import type { Cast } from '../../players/looks';
import { findPlayer } from '../../storage/roster';
import { players } from '../shell/players.svelte';
import { settings } from '../shell/settings.svelte';
import { iconUrl } from '../shell/urls';
import { pictureUrl } from './pictures.svelte';

/** This tab's player has the first seat, and those with these ids the rest. */
export function siteCast(ids: string[] = []): Cast {
  const seated = [players.current, ...ids.map((id) => findPlayer(players.roster, id))];
  return { iconUrl, names: settings.current.names, named: { seated, pictureUrl } };
}
