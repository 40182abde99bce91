// The picture library has a drawing for most emoji, in JSON files called chunks. A picture's id is
// the code points of its emoji in hexadecimal: `1f98a` is 🦊.
import { wrapInSvg } from './builtIn.ts';
import type { Deck, Face, FaceOfKind } from './deck';

/** Maps picture ids to the content of a 32×32 SVG. */
export type LibraryChunk = Record<string, string>;

/** A name means exactly this picture, and a keyword is related to it. The first name is shown. */
export type VocabularyEntry = [id: string, names: string[], keywords: string[]];

/** One language's words for the library's pictures, as served in `pictures/words/<tag>.json`. */
export interface Vocabulary {
  language: string;
  /** An article that ends in a hyphen or an apostrophe is attached to its noun. */
  articles: string[];
  plurals: [pluralEnding: string, singularEnding: string][];
  entries: VocabularyEntry[];
}

/** Fetches and parses a file, given its path from the site's root. */
type FetchJson = (path: string) => Promise<unknown>;

const SINGLE_CHUNKS = 128;
const SEQUENCE_CHUNKS = 32;
export const CHUNK_COUNT = SINGLE_CHUNKS + SEQUENCE_CHUNKS;

const parseCodePoints = (id: string): number[] => id.split('-').map((hex) => parseInt(hex, 16));

export const getEmoji = (id: string): string => String.fromCodePoint(...parseCodePoints(id));

/** Removes leading zeros and variation selectors, which the library's ids do not have. */
export const normalizeIconId = (id: string): string => id.replace(/^0+(?=\w)|-fe0f/g, '');

/**
 * Neighbours in Unicode share a chunk, because a deck usually has one topic. Emoji of several code
 * points, mostly large drawings of people, have chunks of their own. Browsers cache the chunks
 * across releases, so this rule must not change.
 */
export function getChunkNumber(id: string): number {
  const points = parseCodePoints(normalizeIconId(id));
  const sum = points.reduce((total, point) => total + point);
  return points.length > 1 ? SINGLE_CHUNKS + (sum % SEQUENCE_CHUNKS) : (sum >> 2) % SINGLE_CHUNKS;
}

export function listChunkPaths(ids: readonly string[]): string[] {
  return [...new Set(ids.map((id) => `pictures/${getChunkNumber(id)}.json`))];
}

/** Returns the SVG of each id that is in the library. Rejects if a chunk cannot be fetched. */
export async function fetchDrawings(
  ids: readonly string[],
  fetchJson: FetchJson,
): Promise<Map<string, string>> {
  const chunks = await Promise.all(listChunkPaths(ids).map((path) => fetchJson(path)));
  const bodies = new Map(chunks.flatMap((chunk) => Object.entries(chunk as LibraryChunk)));
  const knownIds = ids.filter((id) => bodies.has(normalizeIconId(id)));
  return new Map(knownIds.map((id) => [id, wrapInSvg(bodies.get(normalizeIconId(id))!)]));
}

const needsDrawing = (face: Face): face is FaceOfKind<'emoji' | 'counting'> =>
  face.kind === 'emoji' || face.kind === 'counting';

/** Returns the deck with a drawing on each face that refers to a library picture. */
export async function addDrawings(deck: Deck, fetchJson: FetchJson): Promise<Deck> {
  const ids = deck.pairs.flat().flatMap((face) => (needsDrawing(face) ? face.icon : []));
  const drawings = await fetchDrawings(ids, fetchJson);
  function addDrawing(face: Face): Face {
    const drawing = needsDrawing(face) && drawings.get(face.icon);
    if (!drawing) return face;
    return face.kind === 'counting' ? { ...face, drawing } : { ...face, kind: 'drawing', drawing };
  }
  const pairs = deck.pairs.map(([front, back]): [Face, Face] => {
    const face = addDrawing(front);
    return [face, back === front ? face : addDrawing(back)];
  });
  return { ...deck, pairs };
}
