// Writes the exported web page: one HTML file with the game, its deck, texts and fonts.
import type { Face } from '$lib/decks/deck';
import { getChecksum } from '$lib/decks/linkEncoding';
import type { SizeChoice } from '$lib/game/sizes';
import { composeAccents } from '$lib/i18n/fonts';
import type { Catalog } from '$lib/i18n/format';
import type { PlayOptions } from '$lib/session/savedGame';
import { escapeMarkup, toScriptJson } from './markup';
import type { PageDeck } from './pageDeck';

/** One `@font-face` rule, with the font file as a data URL. */
export interface EmbeddedFont {
  family: string;
  rule: string;
  /** The source of a regular expression that matches each character in the font. */
  letters: string;
}

/** The build output of `src/standalone`. It is the same for every deck and language. */
export interface PageTemplate {
  /** The bundled script, which starts with the licence notices. */
  script: string;
  /**
   * The hash for the content security policy. It is computed at build time because browsers offer
   * no `crypto.subtle` on plain HTTP.
   */
  scriptHash: string;
  style: string;
  fonts: EmbeddedFont[];
  /** The sections of the message files that the script reads. */
  sections: string[];
}

/** The deck and the options that an exported page plays with. */
export interface PageGame {
  name: string;
  deck: PageDeck;
  size: SizeChoice;
  players: number;
  /** The seat icons by name, as data URLs. */
  icons: Record<string, string>;
  options: PlayOptions;
  /** The lowest score that is reported to a learning platform as "passed". */
  passMark?: number;
  /** Switch scanning, with its pace in ms. */
  scan?: { mode: 'oneSwitch' | 'twoSwitches'; pace: number };
  /** The task's id, if results are collected. `classPage` is then the URL that collects them. */
  task?: string;
  classPage?: string;
}

interface PageLanguage {
  tag: string;
  dir: string;
  families: string[];
  catalog: Catalog;
  /** The message that stays visible if the script does not run. */
  noScriptText: string;
}

/** The JSON in the page's `#game` element, which its script reads at the start. */
export interface PageData extends PageGame {
  edition: string;
  catalog: Catalog;
}

/** Two pages have the same edition only if a game that was saved in one can resume in the other. */
export function computeEdition({ deck, size, players, options, task = '' }: PageGame): string {
  const getPhotoLength = (face: Face): number | null =>
    face.kind === 'photo' ? face.picture.length : null;
  const sides = deck.pairs.map((pair) =>
    pair.map((face) => (typeof face === 'string' ? face : [face.name, getPhotoLength(face)])),
  );
  const revealMode = options.look ?? deck.revealMode;
  return getChecksum(JSON.stringify([sides, size, players, revealMode, ...deck.copies]) + task);
}

function writeSecurityPolicy({ scriptHash }: PageTemplate): string {
  const media = ['img-src', 'media-src', 'font-src'].map((kind) => `${kind} data:`);
  const code = [`script-src '${scriptHash}'`, "style-src 'unsafe-inline'"];
  const forbidden = ['default-src', 'base-uri', 'form-action'].map((kind) => `${kind} 'none'`);
  return [...forbidden, ...code, ...media].join('; ');
}

/** Returns the HTML of a page that makes no network request. */
export function writeWebPage(
  template: PageTemplate,
  game: PageGame,
  language: PageLanguage,
): string {
  const sections = Object.entries(language.catalog).filter(([name]) =>
    template.sections.includes(name),
  );
  const catalog = Object.fromEntries(sections);
  const json = toScriptJson({ ...game, edition: computeEdition(game), catalog } satisfies PageData);
  const text = composeAccents(json + language.noScriptText);
  const fonts = selectFontRules(text, language.families, template.fonts);
  return `<!doctype html>
<html lang="${escapeMarkup(language.tag)}" dir="${escapeMarkup(language.dir)}" data-font data-live>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${writeSecurityPolicy(template)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(game.name)}</title>
<link rel="icon" href="data:,">
<style>${fonts}${template.style}</style>
</head>
<body>
<script type="application/json" id="game">${json}</script>
<script type="module">${template.script}</script>
<p id="advice" style="max-width: 30em; margin: auto; padding: 2em 1em">${escapeMarkup(language.noScriptText)}</p>
</body>
</html>
`;
}

/**
 * Returns the `@font-face` rules that this text needs. A later family is included only if it has a
 * character that the earlier ones lack.
 */
export function selectFontRules(
  text: string,
  families: string[],
  fonts: readonly EmbeddedFont[],
): string {
  const coversAny = (font: EmbeddedFont, letters: string): boolean =>
    new RegExp(font.letters, 'u').test(letters);
  // The text may hold megabytes of base64 photos, so one "a" represents all ASCII characters.
  const used = [...new Set(text.match(/\P{ASCII}/gu)), 'a'].join('');
  let uncovered = used;
  const selected = families.flatMap((family) => {
    const familyFonts = fonts.filter((font) => font.family === family);
    if (!familyFonts.some((font) => coversAny(font, uncovered))) return [];
    for (const { letters } of familyFonts)
      uncovered = uncovered.replace(new RegExp(`${letters}+`, 'gu'), '');
    return familyFonts.filter((font) => coversAny(font, used));
  });
  return selected.map(({ rule }) => rule).join('');
}

/**
 * Returns the font families that the style sheet uses for this language, in order of preference. It
 * reads them from a temporary iframe, so that the browser applies the `:lang()` rules.
 */
export function readFontFamilies(style: string, language: string): string[] {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const root = frame.contentDocument!.documentElement;
  root.lang = language;
  root.dataset.font = '';
  root.append(Object.assign(document.createElement('style'), { textContent: style }));
  const computed = getComputedStyle(root);
  const lists = ['--font', '--extended-font'].map((name) => computed.getPropertyValue(name));
  frame.remove();
  return lists.flatMap((list) => list.split(',')).map((family) => family.trim());
}
