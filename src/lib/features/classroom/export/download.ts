// Gathers what an exported page needs, and downloads the page alone or as a SCORM package.
import { PLAYER_ICONS } from '$lib/board/seatAppearance';
import { fetchCatalog, translator } from '$lib/i18n/siteTranslator.svelte';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { downloadFile } from '$lib/ui/share';
import { fetchSiteJson, getAbsoluteUrl, getIconUrl } from '$lib/ui/urls';
import { classroomTexts } from '$messages/classroom';
import { LANGUAGES } from '$messages/languages';
import { loadNamedOwnDeck, loadNamedReadyDeck } from '../share/namedDeck';
import type { ShareOptions, DeckToShare } from '../share/shareOptions';
import { toPageDeck } from './pageDeck';
import { readFontFamilies, writeWebPage, type PageTemplate, type PageGame } from './webPage';

async function fetchSeatIcons(players: number): Promise<Record<string, string>> {
  const icons = PLAYER_ICONS.slice(0, players > 1 ? players : 0).map(async (icon) => {
    const response = await fetch(getIconUrl(icon));
    if (!response.ok) throw new Error(`${icon}: HTTP ${response.status}`);
    return [icon, `data:image/svg+xml;base64,${btoa(await response.text())}`];
  });
  return Object.fromEntries(await Promise.all(icons));
}

async function buildPage(
  shared: DeckToShare,
  shareOptions: ShareOptions,
): Promise<{ game: PageGame; html: string }> {
  const {
    size = 'whole',
    friends = 1,
    lang: tag = translator.language,
    options,
    task,
  } = shareOptions;
  const [template, catalog, icons] = await Promise.all([
    fetchSiteJson<PageTemplate>('standalone.json'),
    fetchCatalog(tag),
    fetchSeatIcons(friends),
  ]);
  const texts = createTranslator(tag, catalog);
  const ready = shared.ready && (await loadNamedReadyDeck(shared.ready, texts));
  const { name, deck } = ready ?? (await loadNamedOwnDeck(shared.deck, texts));
  const game = {
    ...{ name, deck: toPageDeck(deck), size, players: friends, icons, options },
    passMark: shareOptions.passMark,
    scan: shareOptions.scan,
    ...(task && { task, classPage: getAbsoluteUrl('class/') }),
  };
  const noScriptText = bindTexts(texts, classroomTexts)('noScript');
  const families = readFontFamilies(template.style, tag);
  const language = { tag, catalog, dir: LANGUAGES[tag].dir, families, noScriptText };
  return { game, html: writeWebPage(template, game, language) };
}

export async function saveWebPage(shared: DeckToShare, shareOptions: ShareOptions): Promise<void> {
  const { game, html } = await buildPage(shared, shareOptions);
  downloadFile(game.name, 'html', new Blob([html], { type: 'text/html' }));
}

export async function saveScormPackage(
  shared: DeckToShare,
  shareOptions: ShareOptions,
): Promise<void> {
  const [{ game, html }, { createScormPackage }] = await Promise.all([
    buildPage(shared, shareOptions),
    import('./scorm/package'),
  ]);
  downloadFile(game.name, 'zip', await createScormPackage(game, html));
}
