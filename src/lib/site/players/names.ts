import { gameTexts } from '$messages/game';
import type { NamedPlayer } from '../../storage/roster';
import { translator } from '../shell/language.svelte';

/** A first player who has given no name is called after their picture. */
export function nameOf({ name }: NamedPlayer): string {
  return name || translator.translate(gameTexts, 'seat0');
}
