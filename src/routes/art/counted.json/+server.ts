import { json } from '@sveltejs/kit';
import { buildIconBody } from '$lib/server/art';
import { COUNTING_ICONS } from '$lib/decks/builtIn';
import { ICON_IDS } from '$lib/server/icons';
import type { RequestHandler } from './$types';

export const prerender = true;

export const GET: RequestHandler = () =>
  json(Object.fromEntries(COUNTING_ICONS.map((icon) => [ICON_IDS.get(icon), buildIconBody(icon)])));
