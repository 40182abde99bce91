import type { Deck, Face, FaceOfKind } from '../deck';
import { chunkOf, plainId } from './iconId';
import { svgOf } from './svg';

/** Fetches and parses one of the site's own files, by its path from the site's root. */
export type FetchJson = (path: string) => Promise<unknown>;

/** One file of the library: the inside of a 32×32 SVG for each id. */
export type Chunk = Record<string, string>;

const pathOf = (id: string): string => `pictures/${chunkOf(id)}.json`;

/** The files that hold these pictures. */
export function chunkPaths(ids: readonly string[]): string[] {
  return [...new Set(ids.map(pathOf))];
}

/** The markup for each id that the library knows. Rejects where a file cannot be fetched. */
export async function fetchDrawings(
  ids: readonly string[],
  fetchJson: FetchJson,
): Promise<Map<string, string>> {
  const chunks = await Promise.all(chunkPaths(ids).map((path) => fetchJson(path)));
  const bodies = new Map(chunks.flatMap((chunk) => Object.entries(chunk as Chunk)));
  const known = ids.filter((id) => bodies.has(plainId(id)));
  return new Map(known.map((id) => [id, svgOf(bodies.get(plainId(id))!)]));
}

/** The deck with a drawing on each face that names a library picture. */
export async function withDrawings(deck: Deck, fetchJson: FetchJson): Promise<Deck> {
  const isUndrawn = (face: Face): face is FaceOfKind<'emoji' | 'heap'> =>
    face.kind === 'emoji' || face.kind === 'heap';
  const ids = deck.pairs
    .flat()
    .filter(isUndrawn)
    .map(({ icon }) => icon);
  const drawings = await fetchDrawings(ids, fetchJson);
  function drawn(face: Face): Face {
    const drawing = isUndrawn(face) && drawings.get(face.icon);
    if (!drawing) return face;
    return face.kind === 'heap' ? { ...face, drawing } : { ...face, kind: 'drawing', drawing };
  }
  const pairs = deck.pairs.map(([front, back]): [Face, Face] => {
    const face = drawn(front);
    return [face, back === front ? face : drawn(back)];
  });
  return { ...deck, pairs };
}
