import * as v from 'valibot';
import { FINISHES, PAGES, placesOn, stickerFor } from './stickers';
import type { Sticker, Stickers } from './stickers';
import type { Deal } from '$lib/game/deal';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';

export interface Album {
  stickers: Stickers;
}

export interface Award extends Sticker {
  /** The album with it. */
  owned: Stickers;
}

export const albumFormat: LocalFormat<Album> = {
  key: 'album',
  version: 1,
  schema: v.object({
    stickers: v.record(v.picklist(PAGES.flatMap(placesOn)), v.picklist(FINISHES)),
  }),
};

export function readAlbum(store: LocalStore): Album {
  return store.read(albumFormat) ?? { stickers: {} };
}

/** Sticks in what this finished game earns, at once: the tab may close at any moment. */
export function awardSticker(store: LocalStore, deal: Deal): Award | undefined {
  const { stickers } = readAlbum(store);
  const sticker = stickerFor(deal, stickers);
  if (!sticker) return undefined;
  const owned = { ...stickers, [sticker.id]: sticker.finish };
  store.write(albumFormat, { stickers: owned });
  return { ...sticker, owned };
}

/** What is shiny in either stays shiny. */
export function mergedAlbum(own: Album | undefined, other: Album | undefined): Album {
  const stickers = { ...own?.stickers };
  for (const [id, finish] of Object.entries(other?.stickers ?? {})) {
    if (stickers[id] !== 'shiny') stickers[id] = finish;
  }
  return { stickers };
}
