import signs from 'virtual:signs';
import { createDeckFromFaces, type Deck, type Face } from '$lib/decks/deck';
import { wrapInSvg } from '$lib/decks/builtIn';
import { isDeckFile, readDeckFile } from '$lib/decks/deckFile';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { elementTexts } from '$messages/element';
import type { ElementTranslator } from './translator.svelte';
import { isObject, parseJson } from '$lib/storage/format';
import { TIMEOUT_MS } from './pictureLoader';

const DEFAULT_IMAGE_BASE = '/images/cover/';

/** Creates the deck with card names in the current language. Only "covers" use `imageBase`. */
export type DeckSource = (translator: ElementTranslator, imageBase: string | null) => Deck;

interface Picture {
  src: string;
  alt?: unknown;
}

/**
 * Creates the element's default deck, "Signs & zodiac". The host page's `dictionary` can rename a
 * picture with the key `card.<English name>`.
 */
export const createSignsDeck: DeckSource = (translator) => {
  const faces = signs.map(([name, icon, body], index): Face => ({
    kind: 'drawing',
    icon,
    name: translator.findCustomText(`card.${name}`) ?? translator.pack?.signs?.[index] ?? name,
    drawing: wrapInSvg(body),
  }));
  return createDeckFromFaces('signs', faces);
};

const createPictureNamer = (translator: ElementTranslator) => (number: number) =>
  translator.translate(elementTexts, 'picture', { number });

function resolveUrl(url: string, base: string): string | undefined {
  try {
    return new URL(url, base).href;
  } catch {
    return undefined;
  }
}

/** Escapes each percent sign that does not start an escape sequence, as in `100%.jpg`. */
const escapePercents = (url: string): string => url.replace(/%(?![\da-f]{2})/gi, '%25');

/** Escapes a file name for use as a URL. A full URL or a query with a value is left as it is. */
function escapeFileName(name: string): string {
  if (/^(https?:|data:|\/)/.test(name)) return name;
  return `./${name.replace(/#|\?(?!.*=)/g, encodeURIComponent)}`;
}

function readPictures(list: unknown[]): Picture[] {
  const pictures = list
    .map((item) => (isObject(item) ? item : { src: item }))
    .filter(
      (item): item is Picture & typeof item => typeof item.src === 'string' && /\S/.test(item.src),
    );
  if (!pictures.length) throw new Error('the list of images is empty');
  return pictures.map(({ src, alt }) => ({
    src: src.startsWith('data:') ? src : escapePercents(src),
    alt,
  }));
}

/** A picture that is listed twice counts once. */
function createPictureDeck(pictures: Picture[], base: string, translator: ElementTranslator): Deck {
  const alts = new Map<string, string>();
  for (const { src, alt } of pictures) {
    const url = resolveUrl(src, base);
    if (url && !alts.get(url)) alts.set(url, typeof alt === 'string' ? alt.trim() : '');
  }
  const faces = [...alts].map(([picture, alt], index): Face => ({
    kind: 'photo',
    name: alt || createPictureNamer(translator)(index + 1),
    picture,
  }));
  return createDeckFromFaces('remote', faces);
}

function readDeckSource(data: unknown, url: string): DeckSource {
  if (data === undefined) throw new Error('the reply is not valid JSON');
  if (Array.isArray(data)) {
    const pictures = readPictures(data);
    return (translator) => createPictureDeck(pictures, url, translator);
  }
  if (isDeckFile(data)) {
    const result = readDeckFile(data);
    if ('error' in result) throw new Error(`the deck file cannot be read (${result.error})`);
    const own = { ...result.content, id: 'file', revision: 0 };
    return (translator) => createPlayableDeck(own, createPictureNamer(translator));
  }
  if (isObject(data) && data.success === false) throw new Error('the reply says "success": false');
  if (!isObject(data) || !Array.isArray(data.covers))
    throw new Error('the reply has no "covers" list');
  const covers = readPictures(data.covers).map((cover) => ({
    ...cover,
    src: escapeFileName(cover.src),
  }));
  return (translator, imageBase) => {
    const folder = (imageBase || DEFAULT_IMAGE_BASE).replace(/\/?$/, '/');
    return createPictureDeck(covers, resolveUrl(folder, document.baseURI) ?? folder, translator);
  };
}

/** Rejects with an error that names the cause. */
export async function fetchDeckSource(url: string, signal: AbortSignal): Promise<DeckSource> {
  // This combines the caller's signal with a timeout, because Safari 16 has no `AbortSignal.any`.
  const request = new AbortController();
  const timeout = new Error(`no answer in ${TIMEOUT_MS / 1000} s (timeout)`);
  const timer = setTimeout(() => request.abort(timeout), TIMEOUT_MS);
  signal.addEventListener('abort', () => request.abort());
  try {
    const reply = await fetch(url, request);
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
    return readDeckSource(
      parseJson(await reply.text()),
      reply.url || new URL(url, document.baseURI).href,
    );
  } catch (error) {
    throw request.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}
