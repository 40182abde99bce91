import { flushSync, mount, unmount } from 'svelte';
import { HINT_PENALTY_MS } from '$lib/game/state';
import { BOARD_SIZES, DEFAULT_DIMENSION, parseDimension } from './dimensions';
import { ElementGame, NEXT_ROUND_DELAY } from './elementGame.svelte';
import type { default as PublicShape, Dictionary } from './types';
import Widget from './Widget.svelte';
import { Wording } from './wording.svelte';

const TAG = 'qp-memory';

/** A server has no HTMLElement, and must be able to import this all the same. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

class QpMemory extends Base implements PublicShape {
  static readonly PENALTY_SECONDS = HINT_PENALTY_MS / 1000;
  static readonly NEXT_ROUND_DELAY = NEXT_ROUND_DELAY;
  static readonly BOARD_SIZES = BOARD_SIZES;
  static readonly observedAttributes = ['dimension', 'url', 'image-base', 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #wording = new Wording();
  #host: ElementGame | undefined;
  #disconnect: (() => void) | undefined;
  #dictionary: Dictionary | undefined;
  /** The attributes that changed in this task. They are applied together, in one deal. */
  readonly #changed = new Set<string>();

  constructor() {
    super();
    // A property that was set before this script ran would hide its setter.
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
    if (this.#host) this.#reword();
  }

  connectedCallback(): void {
    if (!this.isConnected || this.#host) return;
    const host = new ElementGame(this.#wording, (name, detail) => {
      // A listener should find the board as the event describes it.
      flushSync();
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    });
    this.#reword();
    const langWatch = new MutationObserver(() => this.#reword());
    langWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    const onresize = (dimension: number): void => void (this.dimension = dimension);
    const hasChildren = (): boolean => Boolean(this.childElementCount || this.textContent?.trim());
    const widget = mount(Widget, {
      target: this.#root,
      props: { host, wording: this.#wording, hasChildren, onresize },
    });
    this.#host = host;
    this.#disconnect = () => {
      langWatch.disconnect();
      host.stop();
      void unmount(widget);
    };
    this.#note('url');
  }

  disconnectedCallback(): void {
    this.#disconnect?.();
    this.#host = this.#disconnect = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#host || value === before) return;
    if (name === 'lang') this.#reword();
    else this.#note(name);
  }

  #reword(): void {
    this.#wording.follow(this, this.#dictionary);
  }

  #reflect(name: string, value: string | number | null | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #note(attribute: string): void {
    if (!this.#changed.size) queueMicrotask(() => this.#apply());
    this.#changed.add(attribute);
  }

  #apply(): void {
    const host = this.#host;
    const hasNewUrl = this.#changed.has('url');
    this.#changed.clear();
    if (!host) return;
    const attribute = this.getAttribute('dimension');
    const wanted = parseDimension(attribute);
    if (!wanted) {
      console.warn(
        `<${TAG}>: dimension "${attribute}" is not 2, 4, 6 or 8; using ${DEFAULT_DIMENSION}.`,
      );
    }
    const { url, imageBase } = this;
    host.show({ url, imageBase, dimension: wanted ?? DEFAULT_DIMENSION }, hasNewUrl);
  }
}

const registered = globalThis.customElements?.get(TAG) as typeof QpMemory | undefined;
if (!registered) globalThis.customElements?.define(TAG, QpMemory);

export default (registered ?? QpMemory) satisfies typeof PublicShape;
