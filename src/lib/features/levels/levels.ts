// The sixty levels. docs/levels.md says how the table was tuned.
import type { BuiltInId, FamilyId } from '$lib/decks/builtIn';
import { LEVELS_PER_WORLD } from './progress';

export const TWISTS = ['oneLook', 'swap', 'lookAlikes'] as const;
export type Twist = (typeof TWISTS)[number];

/** For `getIconUrl`. A twist's name is the message `level.<twist>`, its rule `level.<twist>Means`. */
export const TWIST_ICONS: Record<Twist, string> = {
  oneLook: 'eyes',
  swap: 'left-right-arrow',
  lookAlikes: 'magnifying-glass-tilted-left',
};

interface Row {
  /** These are the counts that fill a grid. */
  pairs: 2 | 3 | 4 | 6 | 8 | 10 | 12 | 15 | 18;
  /** All cards show until Start, and then count as seen. */
  oneLook?: true;
  /** The two cards of a miss trade places. */
  swap?: true;
  /** The families that replace the pictures of the world's deck. */
  lookAlikes?: FamilyId[];
}

export interface Level extends Row {
  /** From 1 to 60. */
  number: number;
  /** The deck of the level's world. */
  deck: BuiltInId;
}

const ROWS: Record<BuiltInId, Row[]> = {
  animals: [
    { pairs: 2 },
    { pairs: 3 },
    { pairs: 4 },
    { pairs: 6 },
    { pairs: 3, oneLook: true },
    { pairs: 6 },
    { pairs: 4, swap: true },
    { pairs: 8 },
    { pairs: 4, lookAlikes: ['cats'] },
    { pairs: 8 },
  ],
  food: [
    { pairs: 6 },
    { pairs: 8 },
    { pairs: 4, oneLook: true },
    { pairs: 8 },
    { pairs: 6, swap: true },
    { pairs: 10 },
    { pairs: 6, oneLook: true },
    { pairs: 6, lookAlikes: ['bowls'] },
    { pairs: 8, swap: true },
    { pairs: 10 },
  ],
  vehicles: [
    { pairs: 8 },
    { pairs: 8, lookAlikes: ['trains'] },
    { pairs: 8, oneLook: true },
    { pairs: 6, swap: true, lookAlikes: ['clouds'] },
    { pairs: 10, swap: true },
    { pairs: 12 },
    { pairs: 6, oneLook: true, swap: true },
    { pairs: 10, lookAlikes: ['trains', 'clouds'] },
    { pairs: 8, oneLook: true, lookAlikes: ['clouds'] },
    { pairs: 12, swap: true },
  ],
  home: [
    { pairs: 10 },
    { pairs: 12, lookAlikes: ['houses', 'faces'] },
    { pairs: 10, oneLook: true },
    { pairs: 10, swap: true, lookAlikes: ['cats', 'bowls'] },
    { pairs: 15 },
    { pairs: 8, oneLook: true, swap: true },
    { pairs: 12, swap: true },
    { pairs: 10, oneLook: true, lookAlikes: ['houses', 'trains'] },
    { pairs: 12 },
    { pairs: 15, swap: true },
  ],
  outside: [
    { pairs: 12 },
    { pairs: 15, lookAlikes: ['flowers', 'clouds'] },
    { pairs: 10, oneLook: true, swap: true },
    { pairs: 15, swap: true },
    { pairs: 12, oneLook: true },
    { pairs: 12, swap: true, lookAlikes: ['cats', 'faces'] },
    { pairs: 18 },
    { pairs: 10, oneLook: true, lookAlikes: ['flowers', 'clouds'] },
    { pairs: 15, swap: true, lookAlikes: ['trains', 'houses'] },
    { pairs: 18, swap: true },
  ],
  signs: [
    { pairs: 15 },
    { pairs: 12, oneLook: true, swap: true },
    { pairs: 18 },
    { pairs: 15, swap: true, lookAlikes: ['trains', 'clouds'] },
    { pairs: 15, oneLook: true },
    { pairs: 12, oneLook: true, lookAlikes: ['cats', 'faces'] },
    { pairs: 18, swap: true },
    { pairs: 12, oneLook: true, swap: true, lookAlikes: ['flowers', 'houses'] },
    { pairs: 15, oneLook: true, swap: true, lookAlikes: ['cats', 'faces'] },
    { pairs: 18, oneLook: true, swap: true },
  ],
};

/** Each world is named by its deck. */
export const WORLDS = Object.keys(ROWS) as BuiltInId[];

export const LEVELS: readonly Level[] = WORLDS.flatMap((deck, world) =>
  ROWS[deck].map((row, index) => ({ ...row, deck, number: world * LEVELS_PER_WORLD + index + 1 })),
);

export const findLevel = (number: number): Level | undefined => LEVELS[number - 1];

export const listTwists = (level: Level): Twist[] => TWISTS.filter((twist) => level[twist]);
