import signs from 'virtual:signs';
import { deckOfFaces, type Deck, type Face } from '$lib/decks/deck';
import { svgOf } from '$lib/decks/faces/svg';
import { isDeckFile, readDeckFile } from '$lib/decks/share/file';
import { playableDeck } from '$lib/decks/own';
import { elementTexts } from '$messages/element';
import type { Wording } from './wording.svelte';
import { isObject, parseJson } from '$lib/storage/format';
import { PATIENCE_MS } from './gallery';

const DEFAULT_IMAGE_BASE = '/images/cover/';

/** A deck that can be worded anew. `imageBase` matters only to a list of covers. */
export type Source = (wording: Wording, imageBase: string | null) => Deck;

interface Picture {
  src: string;
  alt?: unknown;
}

/** A dictionary renames a sign by its English name. */
export const bundledSigns: Source = (wording) => {
  const faces = signs.map(([name, icon, body], index): Face => ({
    kind: 'drawing',
    icon,
    name: wording.own(`card.${name}`) ?? wording.pack?.signs?.[index] ?? name,
    drawing: svgOf(body),
  }));
  return deckOfFaces('signs', faces);
};

const unnamedIn = (wording: Wording) => (number: number) =>
  wording.translate(elementTexts, 'picture', { number });

function resolved(address: string, base: string): string | undefined {
  try {
    return new URL(address, base).href;
  } catch {
    return undefined;
  }
}

/** A percent sign that starts no escape, as in `100%.jpg`, is a letter too. */
const withPercents = (address: string): string => address.replace(/%(?![\da-f]{2})/gi, '%25');

/** In a file's name, # ? and : are letters. A whole address, or a query with a value, stays. */
function asAddress(name: string): string {
  if (/^(https?:|data:|\/)/.test(name)) return name;
  return `./${name.replace(/#|\?(?!.*=)/g, encodeURIComponent)}`;
}

function picturesIn(list: unknown[]): Picture[] {
  const pictures = list
    .map((item) => (isObject(item) ? item : { src: item }))
    .filter(
      (item): item is Picture & typeof item => typeof item.src === 'string' && /\S/.test(item.src),
    );
  if (!pictures.length) throw new Error('the list of images is empty');
  return pictures.map(({ src, alt }) => ({
    src: src.startsWith('data:') ? src : withPercents(src),
    alt,
  }));
}

/** A picture that is listed twice counts once. */
function deckOfPictures(pictures: Picture[], base: string, wording: Wording): Deck {
  const alts = new Map<string, string>();
  for (const { src, alt } of pictures) {
    const address = resolved(src, base);
    if (address && !alts.get(address)) alts.set(address, typeof alt === 'string' ? alt.trim() : '');
  }
  const faces = [...alts].map(([picture, alt], index): Face => ({
    kind: 'photo',
    name: alt || unnamedIn(wording)(index + 1),
    picture,
  }));
  return deckOfFaces('remote', faces);
}

function sourceOf(data: unknown, address: string): Source {
  if (data === undefined) throw new Error('the reply is not valid JSON');
  if (Array.isArray(data)) {
    const pictures = picturesIn(data);
    return (wording) => deckOfPictures(pictures, address, wording);
  }
  if (isDeckFile(data)) {
    const reading = readDeckFile(data);
    if ('fault' in reading) throw new Error(`the deck file cannot be read (${reading.fault})`);
    const own = { ...reading.content, id: 'file', revision: 0 };
    return (wording) => playableDeck(own, unnamedIn(wording));
  }
  if (isObject(data) && data.success === false) throw new Error('the reply says "success": false');
  if (!isObject(data) || !Array.isArray(data.covers))
    throw new Error('the reply has no "covers" list');
  const covers = picturesIn(data.covers).map((cover) => ({ ...cover, src: asAddress(cover.src) }));
  return (wording, imageBase) => {
    const folder = (imageBase || DEFAULT_IMAGE_BASE).replace(/\/?$/, '/');
    return deckOfPictures(covers, resolved(folder, document.baseURI) ?? folder, wording);
  };
}

/** Rejects with an error that names the cause. */
export async function fetchSource(url: string, signal: AbortSignal): Promise<Source> {
  // `AbortSignal.any` and a timeout that can be called off would do this, but Safari 16 lacks it.
  const request = new AbortController();
  const timeout = new Error(`no answer in ${PATIENCE_MS / 1000} s (timeout)`);
  const timer = setTimeout(() => request.abort(timeout), PATIENCE_MS);
  signal.addEventListener('abort', () => request.abort());
  try {
    const reply = await fetch(url, request);
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
    return sourceOf(
      parseJson(await reply.text()),
      reply.url || new URL(url, document.baseURI).href,
    );
  } catch (error) {
    throw request.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}
