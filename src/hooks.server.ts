import type { Handle } from '@sveltejs/kit';
import { toScriptJson } from '$lib/features/classroom/export/markup';
import { buildArt } from '$lib/server/art';
import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
import { DEFAULT_DECK } from '$lib/decks/builtIn';

/** Embeds the pictures of a first visit's board in the page, so that it waits for no request. */
function renderFirstFaces(): string {
  const faces = buildArt(DEFAULT_DECK).slice(0, getBoardSize(DEFAULT_SIZE).pairs);
  return `<script type="application/json" id="opening">${toScriptJson(faces)}</script>`;
}

const SCRIPT_TAGS = Object.values(INLINE_SCRIPTS).map((code) => `<script>${code}</script>`);

/** Fills the placeholders of app.html during prerendering. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) =>
      html
        .replace('%inline.scripts%', () => SCRIPT_TAGS.join(''))
        .replace('%first.faces%', () => (event.route.id === '/(game)' ? renderFirstFaces() : '')),
  });
