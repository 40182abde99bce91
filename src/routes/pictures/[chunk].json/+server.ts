import { json } from '@sveltejs/kit';
import { buildChunk } from '$lib/server/library';
import { CHUNK_COUNT } from '$lib/decks/library';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  Array.from({ length: CHUNK_COUNT }, (_, chunk) => ({ chunk: String(chunk) }));

export const GET: RequestHandler = ({ params }) => json(buildChunk(Number(params.chunk)));
