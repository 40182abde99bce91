// The picture decks that ship with the game. The build draws them from `server/icons.ts`.

/** The number of pairs in each deck. */
export const BUILT_IN_DECKS = {
  animals: 40,
  food: 40,
  vehicles: 40,
  home: 32,
  outside: 32,
  signs: 23,
};
export type BuiltInId = keyof typeof BUILT_IN_DECKS;

export const DEFAULT_DECK = 'animals';

export function isBuiltIn(id: string): id is BuiltInId {
  return Object.hasOwn(BUILT_IN_DECKS, id);
}

/** The icons that represent each deck on the menu. */
export const COVER_ICONS: Record<BuiltInId, string[]> = {
  animals: ['fox', 'panda'],
  food: ['strawberry', 'lemon'],
  vehicles: ['fire-engine', 'rocket'],
  home: ['teddy-bear', 'bed'],
  outside: ['sun', 'rainbow'],
  signs: ['leo', 'stop-sign'],
};

/** The counting deck's icons. They are served with the built-in art, so the deck works offline. */
export const COUNTING_ICONS: string[] = ['red-apple', 'star', 'fish', 'lady-beetle'];

/** One item of `art/<deck>.json`. */
export interface BuiltInPicture {
  /** The picture's id in the library. */
  icon: string;
  /** The English name. */
  name: string;
  /** The content of a 32×32 SVG. */
  body: string;
}

/** A family is eight pictures that look alike. Levels with the twist "Look-alikes" use them. */
export type FamilyId = 'cats' | 'bowls' | 'trains' | 'houses' | 'clouds' | 'flowers' | 'faces';

/** One item of `art/families/<family>.json`. `names` has the picture's name by language tag. */
export type FamilyPicture = Omit<BuiltInPicture, 'name'> & { names: Record<string, string> };

/** One language's picture names for each deck, in the deck's order. A missing name is null. */
export type DeckWords = Record<string, (string | null)[]>;

export function wrapInSvg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`;
}
