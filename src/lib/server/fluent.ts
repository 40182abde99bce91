// Runs at build time only: the set is nine megabytes.
import { createRequire } from 'node:module';
import { plainId } from '../decks/faces/iconId.ts';
import { zodiacBody } from './zodiac.ts';

const load = createRequire(import.meta.url);

const SKIN_TONE = /1f3f[b-f]/;

/** The library's id for each of Fluent's names. */
export const ICON_IDS: Map<string, string> = new Map(
  Object.entries<string>(load('@iconify-json/fluent-emoji-flat/chars.json'))
    .filter(([points]) => !SKIN_TONE.test(points))
    .map(([points, icon]) => [icon, plainId(points)]),
);

/** The inside of a 32×32 SVG, as its maker drew it. */
export function drawnBody(icon: string): string {
  const { icons } = load('@iconify-json/fluent-emoji-flat/icons.json');
  const body: string = zodiacBody(icon) ?? icons[icon].body;
  // Drawn inline, two pictures must not give one id to different shapes.
  return body.replace(/ id="|href="#|url\(#/g, `$&${icon}-`);
}
