// Builds the minified pictures of the built-in decks.
import { optimize } from 'svgo';
import type { BuiltInPicture, BuiltInId } from '../decks/builtIn';
import { listCardNames } from './cardNames.ts';
import { readIconBody, ICON_IDS, DECK_ICONS } from './icons.ts';

/** Paths are scaled up by this factor and rounded to integers. At 6, animals' eyes get distorted. */
const ROUNDING_SCALE = 8;

const scale = (body: string, factor: number): string =>
  `<g transform="scale(${factor})">${body}</g>`;

export function buildIconBody(icon: string): string {
  const convertPathData = { floatPrecision: 0, utilizeAbsolute: false };
  const { data } = optimize(`<svg>${scale(readIconBody(icon), ROUNDING_SCALE)}</svg>`, {
    multipass: true,
    plugins: [{ name: 'preset-default', params: { overrides: { convertPathData } } }],
  });
  return scale(data.replace(/^<svg>|<\/svg>$/g, ''), 1 / ROUNDING_SCALE);
}

/** Returns a deck's pictures with their English names. The language files hold the other names. */
export function buildArt(deck: BuiltInId): BuiltInPicture[] {
  const names = listCardNames(deck, 'en');
  return DECK_ICONS[deck].map((icon, index) => ({
    icon: ICON_IDS.get(icon)!,
    name: names[index],
    body: buildIconBody(icon),
  }));
}
