import { json } from '@sveltejs/kit';
import { deckWords } from '$lib/server/cardNames';
import { wordLanguagesOf } from '$lib/decks/ready/languages';
import { LANGUAGES } from '$messages/languages';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

// No deck is named in more languages than the animals.
export const entries: EntryGenerator = () =>
  wordLanguagesOf('animals').flatMap((tag) => (tag in LANGUAGES ? [] : [{ tag }]));

export const GET: RequestHandler = ({ params }) => json(deckWords(params.tag));
