// Builds the minified pictures of the built-in decks.
import { optimize } from 'svgo';
import type { BuiltInPicture, BuiltInId, FamilyId, FamilyPicture } from '../decks/builtIn';
import { createLabelLookup, listCardNames } from './cardNames.ts';
import { readIconBody, ICON_IDS, DECK_ICONS, FAMILY_ICONS } from './icons.ts';
import { listLanguageTags } from './messages.js';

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

/** The names in all languages are in the same file, so that a level works offline in any of them. */
export function buildFamily(family: FamilyId): FamilyPicture[] {
  const languages = listLanguageTags().map((tag) => ({ tag, findLabel: createLabelLookup(tag) }));
  return FAMILY_ICONS[family].map((icon) => ({
    icon: ICON_IDS.get(icon)!,
    names: Object.fromEntries(
      languages.map(({ tag, findLabel }) => [tag, findLabel(icon)!.names[0]]),
    ),
    body: buildIconBody(icon),
  }));
}
