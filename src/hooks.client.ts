import type { ClientInit } from '@sveltejs/kit';
import { applyLinkLanguage } from '$lib/app/language';

/** Loads the player's language before the app starts. Until then, CSS hides the English text. */
export const init: ClientInit = () => applyLinkLanguage(new URL(location.href));
