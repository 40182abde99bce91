import type { Face } from '$lib/decks/deck';
import { hash } from '$lib/game/random';
import type { SizeChoice } from '$lib/game/sizes';
import type { PlayOptions } from '$lib/session/savedGame';
import { composed } from '$lib/i18n/lettering';
import type { Catalog } from '$lib/i18n/message';
import { fontsFor, type Font } from './fonts';
import { escapeMarkup, scriptJson } from './markup';
import type { PageDeck } from './pageDeck';

/** What the build makes of `src/standalone`: all of a web page but its deck and its language. */
export interface Kit {
  /** With the licences at its top. */
  script: string;
  /** For the content security policy. A browser on plain HTTP could not work it out. */
  scriptHash: string;
  style: string;
  fonts: Font[];
  /** The sections of the message files that the script reads. */
  sections: string[];
}

/** The game that a web page plays. */
export interface PageGame {
  name: string;
  deck: PageDeck;
  size: SizeChoice;
  players: number;
  /** The seats' pictures, as data addresses. */
  icons: Record<string, string>;
  options: PlayOptions;
  /** The score from which a platform is told "passed". */
  passMark?: number;
  /** Switch scanning, with its pace in ms. */
  scan?: { mode: 'oneSwitch' | 'twoSwitches'; pace: number };
  /** The id of a task, and the address at which its results are collected. */
  task?: string;
  classPage?: string;
}

export interface PageLanguage {
  tag: string;
  dir: string;
  families: string[];
  catalog: Catalog;
  /** What to do where the script does not run. */
  advice: string;
}

/** What the page's script finds in `#game`. */
export interface PageData extends PageGame {
  edition: string;
  catalog: Catalog;
}

/** Differs between two pages unless a game begun on one can go on in the other. */
export function editionOf({ deck, size, players, options, task = '' }: PageGame): string {
  const photoLength = (face: Face): number | null =>
    face.kind === 'photo' ? face.picture.length : null;
  const sides = deck.pairs.map((pair) =>
    pair.map((face) => (typeof face === 'string' ? face : [face.name, photoLength(face)])),
  );
  const text = JSON.stringify([sides, size, players, options.look ?? deck.look, ...deck.copies]);
  return (hash(text + task, 1) >>> 0).toString(36);
}

function policyOf({ scriptHash }: Kit): string {
  const inside = ['img-src', 'media-src', 'font-src'].map((kind) => `${kind} data:`);
  const code = [`script-src '${scriptHash}'`, "style-src 'unsafe-inline'"];
  const nothing = ['default-src', 'base-uri', 'form-action'].map((kind) => `${kind} 'none'`);
  return [...nothing, ...code, ...inside].join('; ');
}

/** One HTML file that asks for nothing else. */
export function webPage(kit: Kit, game: PageGame, language: PageLanguage): string {
  const sections = Object.entries(language.catalog).filter(([name]) => kit.sections.includes(name));
  const catalog = Object.fromEntries(sections);
  const json = scriptJson({ ...game, edition: editionOf(game), catalog } satisfies PageData);
  const fonts = fontsFor(composed(json + language.advice), language.families, kit.fonts);
  return `<!doctype html>
<html lang="${escapeMarkup(language.tag)}" dir="${escapeMarkup(language.dir)}" data-font data-live>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(kit)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(game.name)}</title>
<link rel="icon" href="data:,">
<style>${fonts}${kit.style}</style>
</head>
<body>
<script type="application/json" id="game">${json}</script>
<script type="module">${kit.script}</script>
<p id="advice" style="max-width: 30em; margin: auto; padding: 2em 1em">${escapeMarkup(language.advice)}</p>
</body>
</html>
`;
}
