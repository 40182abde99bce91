import { json } from '@sveltejs/kit';
import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/faces/builtIn';
import { cardNames } from '$lib/server/cardNames';
import { compileCatalog, languageTags } from '$lib/server/messages.js';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  languageTags().flatMap((tag) => (tag === 'en' ? [] : [{ tag }]));

export const GET: RequestHandler = ({ params: { tag } }) => {
  const decks = Object.keys(BUILT_IN_DECKS) as BuiltInId[];
  const names = Object.fromEntries(decks.map((deck) => [deck, cardNames(deck, tag)]));
  // The mended names of `card` are among these.
  return json({ ...compileCatalog(tag), card: undefined, cardNames: names });
};
