// A player's first result on each board that is shared with others.
import * as v from 'valibot';
import type { Deal } from '$lib/game/deal';
import { hintCount, type GameLog } from '$lib/game/log';
import { hash } from '$lib/game/random';
import { compareRivals, resultOf } from '$lib/game/scoring';
import type { LocalFormat, LocalStore } from '$lib/storage/localStore';
import { rivalSchema, type Rival } from '$lib/session/savedGame';

export const BOARDS_KEPT = 200;

const schema = v.object({
  /** Latest first. */
  boards: v.optional(v.array(v.object({ key: v.number(), result: rivalSchema })), []),
});

export type FirstResults = v.InferOutput<typeof schema>;

export const firstResultsFormat: LocalFormat<FirstResults> = { key: 'firsts', version: 1, schema };

/** Sender and friend get the same key, however their links spell the size. */
const dealKey = ({ deck, seed, cards }: Deal): number => hash(`${deck} ${seed} ${cards}`, 0);

/** A won game's result as a link tells it. */
export function sharedResult(log: GameLog, isRetry?: boolean): Rival {
  const { moves, time } = resultOf(log);
  return { moves, time: Math.round(time), hints: hintCount(log), isRetry };
}

export function firstResultOn(store: LocalStore, deal: Deal): Rival | undefined {
  const wanted = dealKey(deal);
  return store.read(firstResultsFormat)?.boards.find(({ key }) => key === wanted)?.result;
}

/** The player's first result on this board, unless it is that very one, as from their own link. */
export function firstBesides(result: Rival, store: LocalStore, deal: Deal): Rival | undefined {
  const first = firstResultOn(store, deal);
  return first && compareRivals(first, result) !== 0 ? first : undefined;
}

export function rememberResult(store: LocalStore, deal: Deal, result: Rival): void {
  if (firstResultOn(store, deal)) return;
  const latest = { boards: [{ key: dealKey(deal), result }] };
  const earlier = store.read(firstResultsFormat) ?? { boards: [] };
  store.write(firstResultsFormat, mergedFirstResults(latest, earlier));
}

/** A board keeps the result that it has. */
export function mergedFirstResults(own: FirstResults, other: FirstResults): FirstResults {
  const known = new Set(own.boards.map(({ key }) => key));
  const added = other.boards.filter(({ key }) => !known.has(key));
  return { boards: [...own.boards, ...added].slice(0, BOARDS_KEPT) };
}
