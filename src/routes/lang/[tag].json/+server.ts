import { json } from '@sveltejs/kit';
import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/builtIn';
import { listCardNames } from '$lib/server/cardNames';
import { compileCatalog, listLanguageTags } from '$lib/server/messages.js';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  listLanguageTags().flatMap((tag) => (tag === 'en' ? [] : [{ tag }]));

export const GET: RequestHandler = ({ params: { tag } }) => {
  const decks = Object.keys(BUILT_IN_DECKS) as BuiltInId[];
  const names = Object.fromEntries(decks.map((deck) => [deck, listCardNames(deck, tag)]));
  // The `card` section is dropped, because its overrides are already applied in `cardNames`.
  return json({ ...compileCatalog(tag), card: undefined, cardNames: names });
};
