// Decides which language the site shows: a link's, then the player's setting, then the browser's.
import { replaceState } from '$app/navigation';
import { settings } from '$lib/features/players/settings.svelte';
import { tabLanguageFormat } from '$lib/features/players/settingsFormat';
import { tab } from '$lib/features/players/stores';
import type { Catalog } from '$lib/i18n/format';
import { negotiateLanguage } from '$lib/i18n/negotiate';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { DIRECTIONS } from '$messages/directions';

const OFFERED = Object.keys(DIRECTIONS);

export function loadPreferredLanguage(): Promise<void> {
  const linked = tab.read(tabLanguageFormat)?.language;
  const preferred = [linked, settings.current.language, ...navigator.languages];
  return translator.load(negotiateLanguage(preferred, OFFERED) ?? 'en');
}

/** A `lang` parameter in the URL applies to this tab until the player chooses a language. */
export function applyLinkLanguage({ searchParams }: URL): Promise<void> {
  const language = negotiateLanguage([searchParams.get('lang')], OFFERED);
  if (language) tab.write(tabLanguageFormat, { language });
  return loadPreferredLanguage();
}

/** Saves and shows the player's choice, which replaces the language of a link. */
export function chooseLanguage(language: string, catalog: Catalog): void {
  tab.write(tabLanguageFormat, undefined);
  settings.change({ language });
  const url = new URL(location.href);
  url.searchParams.delete('lang');
  replaceState(url, {});
  translator.show(language, catalog);
}
