import type { ClientInit } from '@sveltejs/kit';
import { translator } from '$lib/i18n/language.svelte';

/** The prerendered English stays hidden until the player's language is here. */
export const init: ClientInit = () => translator.followLink(new URL(location.href));
