import { replaceState } from '$app/navigation';
import { DIRECTIONS } from '$messages/directions';
import { tabLanguageFormat } from '../features/players/settingsFormat';
import type { Catalog, Values } from './message';
import { firstOffered, translatorOf, type Section, type Translator } from './translate';
import { fetchSiteJson } from '../ui/files';
import { notices } from '../ui/notices.svelte';
import { settings } from '../features/players/settings.svelte';
import { tab } from '../features/players/stores';

const OFFERED = Object.keys(DIRECTIONS);
const PATIENCE_MS = 6000;

/** Undefined where it takes too long. */
export function inTime<Value>(loading: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([loading, new Promise<undefined>((end) => setTimeout(end, PATIENCE_MS))]);
}

/** English is part of the code. Any other language is one file, fetched when it is wanted. */
export async function fetchCatalog(language: string): Promise<Catalog> {
  return language === 'en' ? {} : fetchSiteJson(`lang/${language}.json`);
}

/** A link's language holds in its tab; then comes the setting, then the browser's. */
function wantedLanguage(): string {
  const chosen = [tab.read(tabLanguageFormat)?.language, settings.current.language];
  return firstOffered([...chosen.map((tag) => tag ?? ''), ...navigator.languages], OFFERED) ?? 'en';
}

class SiteTranslator implements Translator {
  catalog: Catalog = $state.raw({});
  language: string = $state('en');
  readonly #shown: Translator = $derived(translatorOf(this.language, this.catalog));

  translate(section: Section, key: string, values?: Values): string {
    return this.#shown.translate(section, key, values);
  }

  /** Shows the wanted language as soon as its file is here. A page waits only so long for that. */
  async update(): Promise<void> {
    const wanted = wantedLanguage();
    if (wanted !== this.language) await inTime(this.#take(wanted));
    this.#markPage();
  }

  async #take(wanted: string): Promise<void> {
    const catalog = await fetchCatalog(wanted).catch(() => notices.add('languageMissing'));
    if (catalog && wanted === wantedLanguage()) this.#show(wanted, catalog);
  }

  #show(language: string, catalog: Catalog): void {
    this.language = language;
    this.catalog = catalog;
    notices.dismiss('languageMissing');
    this.#markPage();
  }

  #markPage(): void {
    const root = document.documentElement;
    const lang = this.language;
    // Even the same language, set again, restyles the whole page.
    if (root.lang !== lang) Object.assign(root, { lang, dir: DIRECTIONS[lang] });
  }

  /** `lang=` in an address holds for its tab. */
  followLink({ searchParams }: URL): Promise<void> {
    const language = firstOffered([searchParams.get('lang') ?? ''], OFFERED);
    if (language) tab.write(tabLanguageFormat, { language });
    return this.update();
  }

  /** The player's own choice, which also ends that of a link. */
  choose(language: string, catalog: Catalog): void {
    tab.write(tabLanguageFormat, undefined);
    settings.change({ language });
    const url = new URL(location.href);
    url.searchParams.delete('lang');
    replaceState(url, {});
    this.#show(language, catalog);
  }
}

export const translator = new SiteTranslator();
