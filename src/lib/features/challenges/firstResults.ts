// A player's first result on each board that is shared with others.
import * as v from 'valibot';
import type { Deal } from '$lib/game/deal';
import { countHints, type GameLog } from '$lib/game/log';
import { hash } from '$lib/game/random';
import { compareRivals, getResult } from '$lib/game/scoring';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import { rivalSchema, type Rival } from '$lib/session/savedGame';

export const MAX_FIRST_RESULTS = 200;

const schema = v.object({
  /** Latest first. */
  boards: v.optional(v.array(v.object({ key: v.number(), result: rivalSchema })), []),
});

export type FirstResults = v.InferOutput<typeof schema>;

export const firstResultsFormat: LocalFormat<FirstResults> = { key: 'firsts', version: 1, schema };

/** Sender and friend get the same key, however their links spell the size. */
const hashDeal = ({ deck, seed, cards }: Deal): number => hash(`${deck} ${seed} ${cards}`, 0);

/** A won game's result as a link tells it. */
export function createSharedResult(log: GameLog, isRetry?: boolean): Rival {
  const { moves, time } = getResult(log);
  return { moves, time: Math.round(time), hints: countHints(log), isRetry };
}

export function findFirstResult(store: LocalStore, deal: Deal): Rival | undefined {
  const wanted = hashDeal(deal);
  return store.read(firstResultsFormat)?.boards.find(({ key }) => key === wanted)?.result;
}

/** The player's first result on this board, unless it is that very one, as from their own link. */
export function findOtherFirstResult(
  result: Rival,
  store: LocalStore,
  deal: Deal,
): Rival | undefined {
  const first = findFirstResult(store, deal);
  return first && compareRivals(first, result) !== 0 ? first : undefined;
}

export function saveFirstResult(store: LocalStore, deal: Deal, result: Rival): void {
  if (findFirstResult(store, deal)) return;
  const latest = { boards: [{ key: hashDeal(deal), result }] };
  const earlier = store.read(firstResultsFormat) ?? { boards: [] };
  store.write(firstResultsFormat, mergeFirstResults(latest, earlier));
}

/** A board keeps the result that it has. */
export function mergeFirstResults(own: FirstResults, other: FirstResults): FirstResults {
  const known = new Set(own.boards.map(({ key }) => key));
  const added = other.boards.filter(({ key }) => !known.has(key));
  return { boards: [...own.boards, ...added].slice(0, MAX_FIRST_RESULTS) };
}
