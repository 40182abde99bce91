import { flushSync, mount, unmount } from 'svelte';
import { HINT_PENALTY_MS } from '$lib/game/state';
import {
  BOARD_SIZES,
  DEFAULT_DIMENSION,
  parseDimension,
  ElementGame,
  NEXT_ROUND_DELAY,
} from './elementGame.svelte';
import type { default as PublicShape, Dictionary } from './types';
import Widget from './Widget.svelte';
import { ElementTranslator } from './translator.svelte';

const TAG = 'qp-memory';

class QpMemory extends HTMLElement implements PublicShape {
  static readonly PENALTY_SECONDS = HINT_PENALTY_MS / 1000;
  static readonly NEXT_ROUND_DELAY = NEXT_ROUND_DELAY;
  static readonly BOARD_SIZES = BOARD_SIZES;
  static readonly observedAttributes = ['dimension', 'url', 'image-base', 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #translator = new ElementTranslator();
  #game: ElementGame | undefined;
  #disconnect: (() => void) | undefined;
  #dictionary: Dictionary | undefined;
  /** The attributes that changed in this task. They are applied together, in one deal. */
  readonly #changed = new Set<string>();

  constructor() {
    super();
    // A property that was set before the upgrade would hide its setter, so it is set again.
    for (const name of ['dimension', 'url', 'imageBase', 'dictionary'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  get dimension(): number {
    return parseDimension(this.getAttribute('dimension')) ?? DEFAULT_DIMENSION;
  }

  set dimension(value: number) {
    this.#reflect('dimension', value);
  }

  get url(): string | null {
    return this.getAttribute('url');
  }

  set url(value: string | null) {
    this.#reflect('url', value);
  }

  get imageBase(): string | null {
    return this.getAttribute('image-base');
  }

  set imageBase(value: string | null) {
    this.#reflect('image-base', value);
  }

  get dictionary(): Dictionary | undefined {
    return this.#dictionary;
  }

  set dictionary(value: Dictionary | undefined) {
    this.#dictionary = value;
    if (this.#game) this.#updateLanguage();
  }

  connectedCallback(): void {
    if (!this.isConnected || this.#game) return;
    const game = new ElementGame(this.#translator, (name, detail) => {
      // Render first, so that a listener sees the board as the event describes it.
      flushSync();
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    });
    this.#updateLanguage();
    const langObserver = new MutationObserver(() => this.#updateLanguage());
    langObserver.observe(this.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    const onresize = (dimension: number): void => void (this.dimension = dimension);
    const hasChildren = (): boolean => Boolean(this.childElementCount || this.textContent?.trim());
    const widget = mount(Widget, {
      target: this.#root,
      props: { game, translator: this.#translator, hasChildren, onresize },
    });
    this.#game = game;
    this.#disconnect = () => {
      langObserver.disconnect();
      game.stop();
      void unmount(widget);
    };
    this.#queueChange('url');
  }

  disconnectedCallback(): void {
    this.#disconnect?.();
    this.#game = this.#disconnect = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#game || value === before) return;
    if (name === 'lang') this.#updateLanguage();
    else this.#queueChange(name);
  }

  #updateLanguage(): void {
    this.#translator.update(this, this.#dictionary);
  }

  #reflect(name: string, value: string | number | null | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #queueChange(attribute: string): void {
    if (!this.#changed.size) queueMicrotask(() => this.#applyChanges());
    this.#changed.add(attribute);
  }

  #applyChanges(): void {
    const hasNewUrl = this.#changed.has('url');
    this.#changed.clear();
    if (!this.#game) return;
    const attribute = this.getAttribute('dimension');
    const wanted = parseDimension(attribute);
    if (!wanted) {
      console.warn(
        `<${TAG}>: dimension "${attribute}" is not 2, 4, 6 or 8; using ${DEFAULT_DIMENSION}.`,
      );
    }
    const { url, imageBase } = this;
    this.#game.show({ url, imageBase, dimension: wanted ?? DEFAULT_DIMENSION }, hasNewUrl);
  }
}

const registered = customElements.get(TAG) as typeof QpMemory | undefined;
if (!registered) customElements.define(TAG, QpMemory);

export default (registered ?? QpMemory) satisfies typeof PublicShape;
