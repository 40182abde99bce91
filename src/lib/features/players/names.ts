import { gameTexts } from '$messages/game';
import type { NamedPlayer } from './roster';
import { translator } from '$lib/i18n/language.svelte';

/** A first player who has given no name is called after their picture. */
export function nameOf({ name }: NamedPlayer): string {
  return name || translator.translate(gameTexts, 'seat0');
}
