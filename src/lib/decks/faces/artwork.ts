import type { Catalog } from '../../i18n/message';
import type { BuiltInId } from './builtIn';

/** One face of a built-in deck, as the build writes it. */
export interface Artwork {
  /** By language; English is always there. */
  names: Record<string, string>;
  /** The inside of a 32×32 SVG. */
  body: string;
}

/** With its id in the picture library. */
export type LibraryArtwork = Artwork & { icon: string };

/** The names that a language's file brings for a deck, in the deck's order. English has none. */
export function namesIn(catalog: Catalog, id: BuiltInId): string[] | undefined {
  return catalog.cardNames?.[id] as string[] | undefined;
}
