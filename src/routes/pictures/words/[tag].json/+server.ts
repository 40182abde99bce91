import { json } from '@sveltejs/kit';
import { LANGUAGES } from '$messages/languages';
import { buildVocabulary } from '$lib/server/library';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => Object.keys(LANGUAGES).map((tag) => ({ tag }));

export const GET: RequestHandler = ({ params }) => json(buildVocabulary(params.tag));
