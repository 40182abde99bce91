// Stores which levels a player has passed. Levels are numbered from 1. The game page loads this
// file at once, so it must not import the table of levels.
import * as v from 'valibot';
import { isBuiltIn } from '$lib/decks/builtIn';
import { getBoardKey } from '$lib/decks/deck';
import { countPairs, type Deal } from '$lib/game/deal';
import { LEVEL_COUNT } from '$lib/session/savedGame';
import { countSchema } from '$lib/storage/format';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';

export const LEVELS_PER_WORLD = 10;
export const MAX_STARS = 3;
const PERFECT_PASSES_FOR_JUMP = 3;

const LEVEL_NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

const schema = v.object({
  /** The most stars earned, by level number. A level that was passed only in calm mode has 0. */
  stars: v.optional(
    v.record(v.picklist(LEVEL_NUMBERS.map(String)), v.pipe(countSchema, v.maxValue(MAX_STARS))),
    {},
  ),
  /** The level that was passed most recently, or 0 before the first pass. */
  lastPassed: v.optional(v.pipe(countSchema, v.maxValue(LEVEL_COUNT)), 0),
  /** How many of the latest passes in a row lost no heart. */
  perfectPasses: v.optional(countSchema, 0),
});

export type LevelProgress = v.InferOutput<typeof schema>;

export const levelProgressFormat: LocalFormat<LevelProgress> = {
  key: 'levels',
  version: 1,
  schema,
};

export function readLevelProgress(store: LocalStore): LevelProgress {
  return store.read(levelProgressFormat) ?? v.parse(schema, {});
}

/** Keeps the higher stars of each level. The current level follows `own`, if it has any pass. */
export function mergeLevelProgress(own: LevelProgress, other: LevelProgress): LevelProgress {
  const stars = { ...own.stars };
  for (const [level, count = 0] of Object.entries(other.stars)) {
    stars[level] = Math.max(count, stars[level] ?? 0);
  }
  return { ...(own.lastPassed ? own : other), stars };
}

/** Stores a pass and returns the new progress. `stars` is 0 for a pass in calm mode. */
export function recordLevelPass(store: LocalStore, level: number, stars: number): LevelProgress {
  const earlier = readLevelProgress(store);
  const perfectPasses = stars === MAX_STARS ? earlier.perfectPasses + 1 : 0;
  const pass = { stars: { [level]: stars }, lastPassed: level, perfectPasses };
  const progress = mergeLevelProgress(pass, earlier);
  store.write(levelProgressFormat, progress);
  return progress;
}

/** A lost level ends the run of perfect passes that earns a jump. */
export function recordLevelLoss(store: LocalStore): void {
  const progress = readLevelProgress(store);
  if (progress.perfectPasses) store.write(levelProgressFormat, { ...progress, perfectPasses: 0 });
}

export function hasPassedAnyLevel({ stars }: LevelProgress): boolean {
  return Object.keys(stars).length > 0;
}

/** Returns the first unpassed level after the last pass, else the lowest unpassed, else the last. */
export function getCurrentLevel({ stars, lastPassed }: LevelProgress): number {
  const unpassed = LEVEL_NUMBERS.filter((level) => stars[level] === undefined);
  return unpassed.find((level) => level > lastPassed) ?? unpassed[0] ?? LEVEL_COUNT;
}

/**
 * Returns the first level of the next world, if the last pass has earned a jump to it. There is no
 * jump from the last world, or from a world's last level, where "Next level" does the same.
 */
export function findJumpLevel({ lastPassed, perfectPasses }: LevelProgress): number | undefined {
  const level = Math.ceil(lastPassed / LEVELS_PER_WORLD) * LEVELS_PER_WORLD + 1;
  const isJump = level > lastPassed + 1 && level <= LEVEL_COUNT;
  return isJump && perfectPasses >= PERFECT_PASSES_FOR_JUMP ? level : undefined;
}

/** "One look" is missing, because such a level has no memory score to compare. */
type BoardTwist = 'swap' | 'lookAlikes';

const TWISTS_PREFIX = 'twists=';

/**
 * Returns a level's board key for the history. Only boards with the same pairs and twists share a
 * key, so a level without a twist has that of free play.
 */
export function getLevelBoardKey(deal: Deal): string {
  const twists: BoardTwist[] = [];
  if (deal.hasSwaps) twists.push('swap');
  if (!isBuiltIn(deal.deck)) twists.push('lookAlikes');
  return getBoardKey(twists.length ? TWISTS_PREFIX + twists.join() : deal.deck, countPairs(deal));
}

/** Returns the twists in the deck part of a board key. */
export function listBoardTwists(deck: string): BoardTwist[] {
  const list = deck.startsWith(TWISTS_PREFIX) && deck.slice(TWISTS_PREFIX.length);
  return list ? (list.split(',') as BoardTwist[]) : [];
}
