import german from 'virtual:german';
import { DIRECTIONS } from '$messages/directions';
import type { Catalog, MessageValues } from '$lib/i18n/format';
import { createTranslator, type MessageSection, type Translator } from '$lib/i18n/translate';
import { negotiateLanguage } from '$lib/i18n/negotiate';
import { isObject } from '$lib/storage/format';
import { BUNDLED_LANGUAGES } from './sections.js';
import type { Dictionary } from './types';

/** What `qp-memory.<tag>.json` holds. */
export interface LanguagePack {
  texts: Catalog;
  /** The names of the bundled signs, in their order. */
  signs?: string[];
}

/** If a language pack takes longer to load, it is treated as missing. */
const PACK_TIMEOUT_MS = 4000;

const SCRIPT_URL = import.meta.url;

/** Returns the nearest `lang` attribute at or above this node, also across shadow roots. */
function findLang(node: Node | null): string {
  if (!node) return '';
  const own = node instanceof Element && node.getAttribute('lang');
  return own || findLang(node instanceof ShadowRoot ? node.host : node.parentNode);
}

async function fetchPack(tag: string): Promise<LanguagePack | undefined> {
  const reply = await fetch(new URL(`qp-memory.${tag}.json`, SCRIPT_URL), {
    signal: AbortSignal.timeout(PACK_TIMEOUT_MS),
  });
  const pack = await reply.json();
  return pack.texts && pack;
}

/** Replaces `{name}` with its value, and `{name|one|many}` with the singular or plural word. */
function fillTemplate(template: string, values: MessageValues): string {
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (whole: string, name: string, one?: string, many?: string) => {
      if (!Object.hasOwn(values, name)) return whole;
      return (values[name] === 1 ? one : many) ?? String(values[name]);
    },
  );
}

/** Translates for one element. The page's dictionary overrides the texts of the language. */
export class ElementTranslator implements Translator {
  dictionary: Dictionary | undefined = $state.raw();
  #tags: string[] = $state.raw([]);
  /** The language packs by tag. A value is undefined if its file is missing. */
  #packs: Record<string, LanguagePack | undefined> = $state.raw({ en: { texts: {} }, de: german });

  readonly #wanted: string = $derived(
    negotiateLanguage(this.#tags, this.dictionary ? BUNDLED_LANGUAGES : Object.keys(DIRECTIONS)) ??
      'en',
  );
  readonly pack: LanguagePack | undefined = $derived(this.#packs[this.#wanted]);
  readonly language: string = $derived(this.pack ? this.#wanted : 'en');
  /** True until the wanted language has loaded or is known to be missing. */
  readonly isPending: boolean = $derived(!(this.#wanted in this.#packs));

  /** Reads the element's language again, and fetches its pack if necessary. */
  update(element: HTMLElement, dictionary: Dictionary | undefined): void {
    this.#tags = [element.lang, findLang(element.parentNode)];
    this.dictionary = dictionary;
    const tag = this.#wanted;
    if (!this.isPending) return;
    void fetchPack(tag)
      .catch(
        () => void console.warn(`<qp-memory>: qp-memory.${tag}.json did not load; using English.`),
      )
      .then((pack) => (this.#packs = { ...this.#packs, [tag]: pack ?? this.#packs[tag] }));
  }

  translate(section: MessageSection, key: string, values?: MessageValues): string {
    return (
      this.findCustomText(key, values) ??
      createTranslator(this.language, this.pack?.texts).translate(section, key, values)
    );
  }

  /** Returns the dictionary's text for a key, if it has one. */
  findCustomText(key: string, values: MessageValues = {}): string | undefined {
    const { dictionary } = this;
    const language = this.language as 'en' | 'de';
    const findText = (texts: unknown): unknown => (isObject(texts) ? texts[key] : undefined);
    try {
      const text =
        typeof dictionary === 'function'
          ? dictionary(key, language, values)
          : (findText(dictionary?.[language]) ?? findText(dictionary));
      // Translation libraries return the key itself when they have no text for it.
      return typeof text === 'string' && text && text !== key
        ? fillTemplate(text, values)
        : undefined;
    } catch {
      return undefined;
    }
  }
}
