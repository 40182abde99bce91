import { BUILT_IN_DECKS, isBuiltIn, type BuiltInId } from '$lib/decks/faces/builtIn';
import { pairCount, pairOf, type Deal } from '$lib/game/deal';

export const FINISHES = ['plain', 'shiny'] as const;
export type Finish = (typeof FINISHES)[number];

/** The id is a deck and a place in its list, such as `animals/5`. Those lists never change. */
export interface Sticker {
  id: string;
  finish: Finish;
}

/** A player's stickers by id, oldest first. */
export type Stickers = Partial<Record<string, Finish>>;

export const PAGES = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

const SHINY_FROM_PAIRS = 10;

export function placesOn(page: BuiltInId): string[] {
  return Array.from({ length: BUILT_IN_DECKS[page] }, (_, face) => `${page}/${face}`);
}

export function placeOf(id: string): { page: BuiltInId; face: number } {
  const [page, face] = id.split('/');
  return { page: page as BuiltInId, face: Number(face) };
}

export function fillOf(page: BuiltInId, owned: Stickers): { count: number; total: number } {
  const places = placesOn(page);
  return { count: places.filter((id) => owned[id]).length, total: places.length };
}

/** What a finished game earns: from its board, else from its deck, else from the first page. */
export function stickerFor(
  deal: Pick<Deal, 'deck' | 'cards'>,
  owned: Stickers,
): Sticker | undefined {
  const finish = pairCount(deal) >= SHINY_FROM_PAIRS ? 'shiny' : 'plain';
  const page = isBuiltIn(deal.deck) ? placesOn(deal.deck) : [];
  const board = deal.cards.flatMap((card) => page[pairOf(card)] ?? []);
  // A new picture goes before the gilding of a plain one.
  const bestOf = (ids: string[]): string | undefined =>
    ids.find((id) => !owned[id]) ?? ids.find((id) => finish === 'shiny' && owned[id] === 'plain');
  const id = bestOf([...board, ...page]) ?? bestOf(PAGES.flatMap(placesOn));
  return id ? { id, finish } : undefined;
}
