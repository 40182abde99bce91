import { iconBody } from '$lib/server/art';
import { COUNTED, COVERS } from '$lib/decks/faces/covers';
import { svgOf } from '$lib/decks/faces/svg';
import { PLAYER_ICONS } from '$lib/board/seatAppearance';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  [...new Set([...Object.values(COVERS).flat(), ...COUNTED, ...PLAYER_ICONS])].map((icon) => ({
    icon,
  }));

export const GET: RequestHandler = ({ params }) =>
  new Response(svgOf(iconBody(params.icon)), { headers: { 'content-type': 'image/svg+xml' } });
