// Runs at build time only: it reads megabytes of icons and names to keep a few kilobytes.
import { optimize } from 'svgo';
import type { LibraryArtwork } from '../decks/faces/artwork';
import type { BuiltInId } from '../decks/faces/builtIn';
import { cardNames } from './cardNames.ts';
import { drawnBody, ICON_IDS } from './fluent.ts';
import { ICON_LISTS } from './iconLists.ts';

/** Whole numbers on a canvas this much finer look as drawn. At 6, eyes begin to squint. */
const FINENESS = 8;

const scaled = (body: string, factor: number): string =>
  `<g transform="scale(${factor})">${body}</g>`;

export function iconBody(icon: string): string {
  const convertPathData = { floatPrecision: 0, utilizeAbsolute: false };
  const { data } = optimize(`<svg>${scaled(drawnBody(icon), FINENESS)}</svg>`, {
    multipass: true,
    plugins: [{ name: 'preset-default', params: { overrides: { convertPathData } } }],
  });
  return scaled(data.replace(/^<svg>|<\/svg>$/g, ''), 1 / FINENESS);
}

/** With names in the given languages. The element holds English and German. */
export function buildArt(deck: BuiltInId, languages: string[] = ['en', 'de']): LibraryArtwork[] {
  const names = languages.map((tag) => cardNames(deck, tag));
  return ICON_LISTS[deck].map((icon, face) => ({
    icon: ICON_IDS.get(icon)!,
    names: Object.fromEntries(languages.map((tag, index) => [tag, names[index][face]])),
    body: iconBody(icon),
  }));
}
