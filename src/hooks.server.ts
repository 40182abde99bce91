import type { Handle } from '@sveltejs/kit';
import { scriptJson } from '$lib/features/classroom/markup';
import { buildArt } from '$lib/server/art';
import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';

/** Just the faces for a very first board, which then waits for no file of art. */
function openingFaces(): string {
  const faces = buildArt(DEFAULT_DECK, ['en']).slice(0, getBoardSize(DEFAULT_SIZE).pairs);
  return `<script type="application/json" id="opening">${scriptJson(faces)}</script>`;
}

/** Runs while prerendering. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) =>
      html
        .replace('%early.script%', () => EARLY_SCRIPT)
        .replace('%opening.faces%', () => (event.route.id === '/(game)' ? openingFaces() : '')),
  });
