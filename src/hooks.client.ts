import type { ClientInit } from '@sveltejs/kit';
import { translator } from '$lib/site/shell/language.svelte';

/** An observer's first report comes just after the next frame. */
function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(document.body);
  });
}

export const init: ClientInit = async () => {
  // From the offline copy the app comes so soon that it would hold up the board and its first tap.
  const isBoardFirst = 'early' in document.documentElement.dataset && !document.hidden;
  // The prerendered English stays hidden until the player's language is here.
  await Promise.all([translator.followLink(new URL(location.href)), isBoardFirst && nextPaint()]);
};
