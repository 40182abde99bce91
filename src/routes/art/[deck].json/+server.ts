import { json } from '@sveltejs/kit';
import { buildArt } from '$lib/server/art';
import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/builtIn';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => Object.keys(BUILT_IN_DECKS).map((deck) => ({ deck }));

export const GET: RequestHandler = ({ params }) => json(buildArt(params.deck as BuiltInId));
