import { DIRECTIONS } from '$messages/directions';
import { notices } from '../ui/notices.svelte';
import { fetchSiteJson } from '../ui/urls';
import type { Catalog, MessageValues } from './format';
import { createTranslator, type MessageSection, type Translator } from './translate';

const CATALOG_TIMEOUT_MS = 6000;

/** Resolves to undefined if loading takes too long. Loading itself is not cancelled. */
export function withTimeout<Value>(loading: Promise<Value>): Promise<Value | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, CATALOG_TIMEOUT_MS));
  return Promise.race([loading, timeout]);
}

/** English is bundled with the code. Every other language is one file, fetched on demand. */
export async function fetchCatalog(language: string): Promise<Catalog> {
  return language === 'en' ? {} : fetchSiteJson(`lang/${language}.json`);
}

/** The site's reactive translator. `app/language.ts` decides which language it shows. */
class SiteTranslator implements Translator {
  catalog: Catalog = $state.raw({});
  language: string = $state('en');
  readonly #current: Translator = $derived(createTranslator(this.language, this.catalog));
  #requested: string = 'en';

  translate(section: MessageSection, key: string, values?: MessageValues): string {
    return this.#current.translate(section, key, values);
  }

  /**
   * Switches to a language once its catalog has arrived. Resolves after a timeout at the latest.
   * Without an argument, it loads the language that was last requested.
   */
  async load(language: string = this.#requested): Promise<void> {
    this.#requested = language;
    if (language !== this.language) await withTimeout(this.#fetchAndShow(language));
    // The notice also covers a file that hangs. `show` removes it if the file still arrives.
    if (language === this.#requested && language !== this.language) notices.add('languageMissing');
    this.#updateDocument();
  }

  /** Switches to a language whose catalog has already been fetched. */
  show(language: string, catalog: Catalog): void {
    this.#requested = language;
    this.language = language;
    this.catalog = catalog;
    notices.dismiss('languageMissing');
    this.#updateDocument();
  }

  async #fetchAndShow(language: string): Promise<void> {
    const catalog = await fetchCatalog(language).catch(() => undefined);
    if (catalog && language === this.#requested) this.show(language, catalog);
  }

  #updateDocument(): void {
    const root = document.documentElement;
    const lang = this.language;
    // Setting `lang` restyles the whole page, even if its value does not change.
    if (root.lang !== lang) Object.assign(root, { lang, dir: DIRECTIONS[lang] });
  }
}

export const translator = new SiteTranslator();
