import { fetchSiteJson } from '$lib/ui/files';
import { fetchCatalog, translator } from '$lib/i18n/language.svelte';
import { absoluteUrl, iconUrl } from '$lib/ui/urls';
import type { Terms } from '../choices';
import { familiesFor } from '../fonts';
import { toPageDeck } from '../pageDeck';
import { webPage, type Kit, type PageGame } from '../webPage';
import { saveFile } from '$lib/ui/share';
import { PLAYER_ICONS } from '$lib/board/seatAppearance';
import { textsOf, translatorOf } from '$lib/i18n/translate';
import { classroomTexts } from '$messages/classroom';
import { LANGUAGES } from '$messages/languages';
import { ownDeck, readyDeck } from './namedDeck';
import type { Shared } from './shared';

async function seatIcons(players: number): Promise<Record<string, string>> {
  const icons = PLAYER_ICONS.slice(0, players > 1 ? players : 0).map(async (icon) => {
    const reply = await fetch(iconUrl(icon));
    if (!reply.ok) throw new Error(`${icon}: HTTP ${reply.status}`);
    return [icon, `data:image/svg+xml;base64,${btoa(await reply.text())}`];
  });
  return Object.fromEntries(await Promise.all(icons));
}

async function pageOf(shared: Shared, terms: Terms): Promise<{ game: PageGame; html: string }> {
  const { size = 'whole', friends = 1, lang: tag = translator.language, options, task } = terms;
  const [kit, catalog, icons] = await Promise.all([
    fetchSiteJson<Kit>('standalone.json'),
    fetchCatalog(tag),
    seatIcons(friends),
  ]);
  const texts = translatorOf(tag, catalog);
  const ready = shared.ready && (await readyDeck(shared.ready, texts));
  const { name, deck } = ready ?? (await ownDeck(shared.deck, texts));
  const game = {
    ...{ name, deck: toPageDeck(deck), size, players: friends, icons, options },
    passMark: terms.passMark,
    scan: terms.scan,
    ...(task && { task, classPage: absoluteUrl('class/') }),
  };
  const advice = textsOf(texts, classroomTexts)('noScript');
  const families = familiesFor(kit.style, tag);
  const language = { tag, catalog, dir: LANGUAGES[tag].dir, families, advice };
  return { game, html: webPage(kit, game, language) };
}

export async function saveWebPage(shared: Shared, terms: Terms): Promise<void> {
  const { game, html } = await pageOf(shared, terms);
  saveFile(game.name, 'html', new Blob([html], { type: 'text/html' }));
}

export async function saveScormPackage(shared: Shared, terms: Terms): Promise<void> {
  const [{ game, html }, { scormPackage }] = await Promise.all([
    pageOf(shared, terms),
    import('../scorm/package'),
  ]);
  saveFile(game.name, 'zip', await scormPackage(game, html));
}
