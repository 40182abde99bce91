import type { BuiltInId } from './builtIn';

/** The icons that stand for a deck on the menu. */
export const COVERS: Record<BuiltInId, string[]> = {
  animals: ['fox', 'panda'],
  food: ['strawberry', 'lemon'],
  vehicles: ['fire-engine', 'rocket'],
  home: ['teddy-bear', 'bed'],
  outside: ['sun', 'rainbow'],
  signs: ['leo', 'stop-sign'],
};

/** What the counting deck counts. They lie with the built-in art, so that it works offline. */
export const COUNTED: string[] = ['red-apple', 'star', 'fish', 'lady-beetle'];
