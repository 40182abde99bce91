import type { Cast } from '../../players/looks';
import { seatedWith } from '../../storage/seating';
import { players } from '../shell/players.svelte';
import { settings } from '../shell/settings.svelte';
import { iconUrl } from '../shell/urls';
import { pictureUrl } from './pictures.svelte';

/** Who sits where in this tab's games. */
export function siteCast(): Cast {
  const seated = seatedWith(players.current, players.roster);
  return { iconUrl, names: settings.current.names, named: { seated, pictureUrl } };
}
