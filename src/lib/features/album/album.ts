import * as v from 'valibot';
import { type Deal, countPairs, getPair } from '$lib/game/deal';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import { BUILT_IN_DECKS, isBuiltIn, type BuiltInId } from '$lib/decks/builtIn';

export const FINISHES = ['plain', 'shiny'] as const;
export type StickerFinish = (typeof FINISHES)[number];

/** The id is a deck and a place in its list, such as `animals/5`. Those lists never change. */
export interface Sticker {
  id: string;
  finish: StickerFinish;
}

/** A player's stickers by id, oldest first. */
export type Stickers = Partial<Record<string, StickerFinish>>;

export const ALBUM_PAGES = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

const SHINY_FROM_PAIRS = 10;

export function listStickerIds(page: BuiltInId): string[] {
  return Array.from({ length: BUILT_IN_DECKS[page] }, (_, face) => `${page}/${face}`);
}

export function parseStickerId(id: string): { page: BuiltInId; face: number } {
  const [page, face] = id.split('/');
  return { page: page as BuiltInId, face: Number(face) };
}

export function countStickers(page: BuiltInId, owned: Stickers): { count: number; total: number } {
  const places = listStickerIds(page);
  return { count: places.filter((id) => owned[id]).length, total: places.length };
}

/** What a finished game earns: from its board, else from its deck, else from the first page. */
export function chooseSticker(
  deal: Pick<Deal, 'deck' | 'cards'>,
  owned: Stickers,
): Sticker | undefined {
  const finish = countPairs(deal) >= SHINY_FROM_PAIRS ? 'shiny' : 'plain';
  const page = isBuiltIn(deal.deck) ? listStickerIds(deal.deck) : [];
  const board = deal.cards.flatMap((card) => page[getPair(card)] ?? []);
  // A new picture goes before the gilding of a plain one.
  const bestOf = (ids: string[]): string | undefined =>
    ids.find((id) => !owned[id]) ?? ids.find((id) => finish === 'shiny' && owned[id] === 'plain');
  const id = bestOf([...board, ...page]) ?? bestOf(ALBUM_PAGES.flatMap(listStickerIds));
  return id ? { id, finish } : undefined;
}

export interface Album {
  stickers: Stickers;
}

export interface AwardedSticker extends Sticker {
  /** The player's stickers, including this one. */
  owned: Stickers;
  /** The player's name. It is set when several players earned a sticker in one game. */
  name?: string;
}

export const albumFormat: LocalFormat<Album> = {
  key: 'album',
  version: 1,
  schema: v.object({
    stickers: v.record(v.picklist(ALBUM_PAGES.flatMap(listStickerIds)), v.picklist(FINISHES)),
  }),
};

export function readAlbum(store: LocalStore): Album {
  return store.read(albumFormat) ?? { stickers: {} };
}

/** Sticks in what this finished game earns, at once: the tab may close at any moment. */
export function awardSticker(store: LocalStore, deal: Deal): AwardedSticker | undefined {
  const { stickers } = readAlbum(store);
  const sticker = chooseSticker(deal, stickers);
  if (!sticker) return undefined;
  const owned = { ...stickers, [sticker.id]: sticker.finish };
  store.write(albumFormat, { stickers: owned });
  return { ...sticker, owned };
}

/** What is shiny in either stays shiny. */
export function mergeAlbums(own: Album | undefined, other: Album | undefined): Album {
  const stickers = { ...own?.stickers };
  for (const [id, finish] of Object.entries(other?.stickers ?? {})) {
    if (stickers[id] !== 'shiny') stickers[id] = finish;
  }
  return { stickers };
}
