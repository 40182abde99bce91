import { json } from '@sveltejs/kit';
import { buildChunk } from '$lib/server/library';
import { CHUNKS } from '$lib/decks/faces/iconId';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  Array.from({ length: CHUNKS }, (_, chunk) => ({ chunk: String(chunk) }));

export const GET: RequestHandler = ({ params }) => json(buildChunk(Number(params.chunk)));
