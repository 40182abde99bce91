// Gathers what an exported page needs, and downloads the page alone or as a SCORM package.
import { PLAYER_ICONS } from '$lib/board/seatAppearance';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import { fetchCatalog } from '$lib/i18n/siteTranslator.svelte';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { downloadFile } from '$lib/ui/share';
import { fetchSiteJson, getAbsoluteUrl, getIconUrl } from '$lib/ui/urls';
import { classroomTexts } from '$messages/classroom';
import { LANGUAGES } from '$messages/languages';
import { loadNamedDeck } from '../share/namedDeck';
import type { SharedGame } from '../share/shareOptions';
import { toPageDeck } from './pageDeck';
import { readFontFamilies, writeWebPage, type PageTemplate } from './webPage';

async function fetchSeatIcons(players: number): Promise<Record<string, string>> {
  const icons = PLAYER_ICONS.slice(0, players > 1 ? players : 0).map(async (icon) => {
    const response = await fetch(getIconUrl(icon));
    if (!response.ok) throw new Error(`${icon}: HTTP ${response.status}`);
    return [icon, `data:image/svg+xml;base64,${btoa(await response.text())}`];
  });
  return Object.fromEntries(await Promise.all(icons));
}

/** `html` downloads the page alone, and `zip` downloads it as a SCORM package. */
export async function downloadPage(format: 'html' | 'zip', shared: SharedGame): Promise<void> {
  const { choices, task, lang: tag } = shared;
  // Defaults are left to the page. Naming them would change its edition, and a game that a pupil
  // suspended in an earlier export of the same deck would not resume.
  const { size = 'whole', friends: players = 1, look, calm, numbers, speak, passMark } = choices;
  const { scanning: mode = 'off', scanPace: pace = DEFAULT_SETTINGS.scanPace } = choices;
  const scan = mode === 'off' ? undefined : { mode, pace };
  const options = { look, calm, numbers, speak };
  const [template, catalog, icons] = await Promise.all([
    fetchSiteJson<PageTemplate>('standalone.json'),
    fetchCatalog(tag),
    fetchSeatIcons(players),
  ]);
  const texts = createTranslator(tag, catalog);
  const { name, deck } = await loadNamedDeck(shared.ready ?? shared.deck, texts);
  const game = {
    ...{ name, deck: toPageDeck(deck), size, players, icons, options, passMark, scan },
    ...(task && { task, classPage: getAbsoluteUrl('class/') }),
  };
  const noScriptText = bindTexts(texts, classroomTexts)('noScript');
  const families = readFontFamilies(template.style, tag);
  const language = { tag, catalog, dir: LANGUAGES[tag].dir, families, noScriptText };
  const html = writeWebPage(template, game, language);
  const file =
    format === 'html'
      ? new Blob([html], { type: 'text/html' })
      : await (await import('./scorm/package')).createScormPackage(game, html);
  downloadFile(name, format, file);
}
