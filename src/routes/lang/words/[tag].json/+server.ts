import { json } from '@sveltejs/kit';
import { buildDeckWords } from '$lib/server/cardNames';
import { listWordLanguages } from '$lib/decks/ready/definitions';
import { LANGUAGES } from '$messages/languages';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

// The animals deck has every word language. The site's own have their words in `lang/<tag>.json`.
export const entries: EntryGenerator = () =>
  listWordLanguages('animals').flatMap((tag) => (tag in LANGUAGES ? [] : [{ tag }]));

export const GET: RequestHandler = ({ params }) => json(buildDeckWords(params.tag));
