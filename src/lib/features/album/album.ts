import * as v from 'valibot';
import { type Deal, countPairs, getPair } from '$lib/game/deal';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import { STICKER_DECKS, listStickerIds } from '$lib/decks/stickerIds';
import { isBuiltIn, type BuiltInId } from '$lib/decks/builtIn';

const FINISHES = ['plain', 'shiny'] as const;
export type StickerFinish = (typeof FINISHES)[number];

/** The id is a built-in deck and the index of a picture, such as `animals/5`. It never changes. */
export interface Sticker {
  id: string;
  finish: StickerFinish;
}

/** A player's stickers by id, oldest first. */
export type Stickers = Partial<Record<string, StickerFinish>>;

export const MIN_PAIRS_FOR_SHINY = 10;

export function countStickers(page: BuiltInId, owned: Stickers): { count: number; total: number } {
  const ids = listStickerIds(page);
  return { count: ids.filter((id) => owned[id]).length, total: ids.length };
}

/**
 * Returns the sticker for a won game: a picture from its board if possible, else from its deck,
 * else from any page. Returns undefined if there is nothing left to earn.
 */
export function chooseSticker(deal: Deal, owned: Stickers): Sticker | undefined {
  const finish = countPairs(deal) >= MIN_PAIRS_FOR_SHINY ? 'shiny' : 'plain';
  const page = isBuiltIn(deal.deck) ? listStickerIds(deal.deck) : [];
  const board = deal.cards.flatMap((card) => page[getPair(card)] ?? []);
  // A new sticker is preferred to making a plain one shiny.
  const findBest = (ids: string[]): string | undefined =>
    ids.find((id) => !owned[id]) ?? ids.find((id) => finish === 'shiny' && owned[id] === 'plain');
  const id = findBest([...board, ...page]) ?? findBest(STICKER_DECKS.flatMap(listStickerIds));
  return id ? { id, finish } : undefined;
}

interface Album {
  stickers: Stickers;
}

export interface AwardedSticker extends Sticker {
  /** The player's stickers, including this one. */
  owned: Stickers;
  /** The player's seat in the game. This tab's player has seat 0. */
  seat?: number;
}

export const albumFormat: LocalFormat<Album> = {
  key: 'album',
  version: 1,
  schema: v.object({
    stickers: v.record(v.picklist(STICKER_DECKS.flatMap(listStickerIds)), v.picklist(FINISHES)),
  }),
};

export function readStickers(store: LocalStore): Stickers {
  return store.read(albumFormat)?.stickers ?? {};
}

/** Adds the sticker for a won game and saves it at once, because the tab may close at any time. */
export function awardSticker(store: LocalStore, deal: Deal): AwardedSticker | undefined {
  const stickers = readStickers(store);
  const sticker = chooseSticker(deal, stickers);
  if (!sticker) return undefined;
  const owned = { ...stickers, [sticker.id]: sticker.finish };
  store.write(albumFormat, { stickers: owned });
  return { ...sticker, owned };
}

/** A sticker that is shiny in either album stays shiny. */
export function mergeAlbums(own: Album, other: Album): Album {
  const stickers = { ...own.stickers };
  for (const [id, finish] of Object.entries(other.stickers)) {
    if (stickers[id] !== 'shiny') stickers[id] = finish;
  }
  return { stickers };
}
