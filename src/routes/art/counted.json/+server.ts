import { json } from '@sveltejs/kit';
import { iconBody } from '$lib/server/art';
import { COUNTED } from '$lib/decks/faces/covers';
import { ICON_IDS } from '$lib/server/fluent';
import type { RequestHandler } from './$types';

export const prerender = true;

export const GET: RequestHandler = () =>
  json(Object.fromEntries(COUNTED.map((icon) => [ICON_IDS.get(icon), iconBody(icon)])));
