// Stores a player's first result on each shared deal. A friend's result is compared with that one,
// because a replay of known cards would be unfair.
import * as v from 'valibot';
import type { Deal } from '$lib/game/deal';
import { countHints, type GameLog } from '$lib/game/log';
import { hash } from '$lib/game/random';
import { compareSharedResults, getResult } from '$lib/game/scoring';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import { sharedResultSchema, type SharedResult } from '$lib/session/savedGame';

export const MAX_FIRST_RESULTS = 200;

const schema = v.object({
  /** Latest first. */
  boards: v.optional(v.array(v.object({ key: v.number(), result: sharedResultSchema })), []),
});

export type FirstResults = v.InferOutput<typeof schema>;

export const firstResultsFormat: LocalFormat<FirstResults> = { key: 'firsts', version: 1, schema };

/** The key ignores the board size, because two links can write the same size differently. */
const hashDeal = ({ deck, seed, cards }: Deal): number => hash(`${deck} ${seed} ${cards}`, 0);

/** Returns the result of a won game in the form that a link carries. */
export function createSharedResult(log: GameLog, isRetry?: boolean): SharedResult {
  const { moves, time } = getResult(log);
  return { moves, time: Math.round(time), hints: countHints(log), isRetry };
}

export function findFirstResult(store: LocalStore, deal: Deal): SharedResult | undefined {
  const dealKey = hashDeal(deal);
  return store.read(firstResultsFormat)?.boards.find(({ key }) => key === dealKey)?.result;
}

/**
 * Returns the player's first result on this deal, unless it equals `result`, as it does when
 * players open their own link.
 */
export function findOtherFirstResult(
  result: SharedResult,
  store: LocalStore,
  deal: Deal,
): SharedResult | undefined {
  const first = findFirstResult(store, deal);
  return first && compareSharedResults(first, result) !== 0 ? first : undefined;
}

export function saveFirstResult(store: LocalStore, deal: Deal, result: SharedResult): void {
  if (findFirstResult(store, deal)) return;
  const latest = { boards: [{ key: hashDeal(deal), result }] };
  const earlier = store.read(firstResultsFormat) ?? { boards: [] };
  store.write(firstResultsFormat, mergeFirstResults(latest, earlier));
}

/** If both have a result for a deal, `own` wins. */
export function mergeFirstResults(own: FirstResults, other: FirstResults): FirstResults {
  const known = new Set(own.boards.map(({ key }) => key));
  const added = other.boards.filter(({ key }) => !known.has(key));
  return { boards: [...own.boards, ...added].slice(0, MAX_FIRST_RESULTS) };
}
