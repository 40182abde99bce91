import german from 'virtual:german';
import { DIRECTIONS } from '$messages/directions';
import type { Catalog, Values } from '$lib/i18n/message';
import { firstOffered, translatorOf, type Section, type Translator } from '$lib/i18n/translate';
import { lookUp } from './dictionary';
import { BUNDLED_LANGUAGES } from './sections.js';
import type { Dictionary } from './types';

/** What `qp-memory.<tag>.json` holds. */
export interface Pack {
  texts: Catalog;
  /** The names of the bundled signs, in their order. */
  signs?: string[];
}

/** A host that takes longer is treated as one without the file. */
const PACK_PATIENCE_MS = 4000;

const SCRIPT = import.meta.url;

/** Looks through the shadow roots that the element may stand in. */
function langAround(node: Node | null): string {
  if (!node) return '';
  const own = node instanceof Element && node.getAttribute('lang');
  return own || langAround(node instanceof ShadowRoot ? node.host : node.parentNode);
}

async function fetchPack(tag: string): Promise<Pack | undefined> {
  const reply = await fetch(new URL(`qp-memory.${tag}.json`, SCRIPT), {
    signal: AbortSignal.timeout(PACK_PATIENCE_MS),
  });
  const pack = await reply.json();
  return pack.texts && pack;
}

/** The words of one element: its dictionary's, else its language's. */
export class Wording implements Translator {
  dictionary: Dictionary | undefined = $state.raw();
  #tags: string[] = $state.raw([]);
  /** By tag; undefined where the file is absent. */
  #packs: Record<string, Pack | undefined> = $state.raw({ en: { texts: {} }, de: german });

  readonly #wanted: string = $derived(
    firstOffered(this.#tags, this.dictionary ? BUNDLED_LANGUAGES : Object.keys(DIRECTIONS)) ?? 'en',
  );
  readonly pack: Pack | undefined = $derived(this.#packs[this.#wanted]);
  readonly language: string = $derived(this.pack ? this.#wanted : 'en');
  /** Until the wanted language is here, or known to be absent. */
  readonly isPending: boolean = $derived(!(this.#wanted in this.#packs));

  follow(element: HTMLElement, dictionary: Dictionary | undefined): void {
    this.#tags = [element.lang, langAround(element.parentNode)];
    this.dictionary = dictionary;
    const tag = this.#wanted;
    if (!this.isPending) return;
    void fetchPack(tag)
      .catch(() => undefined)
      .then((pack) => (this.#packs = { ...this.#packs, [tag]: pack ?? this.#packs[tag] }));
  }

  translate(section: Section, key: string, values?: Values): string {
    return (
      this.own(key, values) ??
      translatorOf(this.language, this.pack?.texts).translate(section, key, values)
    );
  }

  /** The dictionary's text for a key, if it has one. */
  own(key: string, values?: Values): string | undefined {
    return lookUp(this.dictionary, this.language as 'en' | 'de', key, values);
  }
}
