import { buildIconBody } from '$lib/server/art';
import { COUNTING_ICONS, COVER_ICONS, wrapInSvg } from '$lib/decks/builtIn';
import { PLAYER_ICONS } from '$lib/board/seatAppearance';
import { TWIST_ICONS } from '$lib/features/levels/levels';
import { SCENERY_ICONS } from '$lib/features/levels/mapLayout';
import { PRESET_ICONS } from '$lib/features/players/presets';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

const ICONS = [
  ...Object.values(COVER_ICONS).flat(),
  ...COUNTING_ICONS,
  ...PLAYER_ICONS,
  ...Object.values(PRESET_ICONS),
  ...Object.values(TWIST_ICONS),
  ...Object.values(SCENERY_ICONS).flat(),
  // The level map and Progress show these.
  ...['crown', 'triangular-flag', 'fire', 'trophy'],
];

export const entries: EntryGenerator = () => [...new Set(ICONS)].map((icon) => ({ icon }));

export const GET: RequestHandler = ({ params }) =>
  new Response(wrapInSvg(buildIconBody(params.icon)), {
    headers: { 'content-type': 'image/svg+xml' },
  });
