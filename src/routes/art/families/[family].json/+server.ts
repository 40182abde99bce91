import { json } from '@sveltejs/kit';
import type { FamilyId } from '$lib/decks/builtIn';
import { buildFamily } from '$lib/server/art';
import { FAMILY_ICONS } from '$lib/server/icons';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  Object.keys(FAMILY_ICONS).map((family) => ({ family }));

export const GET: RequestHandler = ({ params }) => json(buildFamily(params.family as FamilyId));
