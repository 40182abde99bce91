import type { Deck } from '$lib/decks/deck';
import { listPairKeys } from '$lib/decks/pairKey';
import type { GameLog } from '$lib/game/log';
import { getAskedPair } from '$lib/game/matching';
import { markPairs, type PairMark, judgeMoves } from '$lib/game/verdicts';
import {
  applyDeckEdits,
  getDailyCounts,
  toDayNumber,
  mergePairHistories,
  getSideNames,
  type Schedule,
} from './schedule';

export interface WonGame {
  log: GameLog;
  deck: Deck;
  /** The time of the win, in ms since 1970. */
  at: number;
  /** The game was a board of "Today's words". */
  isDue?: boolean;
}

/** Leaves out lucky matches of face-down cards, which do not show what the player knows. */
function listAnswers(log: GameLog): PairMark[] {
  const lucky = log.deal.look ? [] : judgeMoves(log).filter(({ verdict }) => verdict === 'lucky');
  const guessed = lucky.map(({ first, second }) => getAskedPair(log.deal, first, second));
  return markPairs(log).filter(({ pair, isRight }) => !isRight || !guessed.includes(pair));
}

/** Adds a game's answers to the schedule. `addIntervals` then computes when each pair is due. */
export function addAnswers(schedule: Schedule, { log, deck, at, isDue }: WonGame): Schedule {
  const before = applyDeckEdits(schedule, deck);
  const day = toDayNumber(at);
  const isFuture = (time: number): boolean => toDayNumber(time) > day;
  // A clock that was set back by some hours must not make this game the earlier one of the day.
  const pastTimes = Object.values(before.pairs).flatMap(({ at }) => (isFuture(at) ? [] : at + 1));
  const playedAt = Math.max(at, ...pastTimes);
  const pairs: Schedule['pairs'] = {};
  for (const { pair, isRight } of listAnswers(log)) {
    const key = listPairKeys(deck)[pair];
    let old = before.pairs[key];
    // A time after today comes from a wrong clock, and so does the interval computed at that time.
    if (old && isFuture(old.at)) old = { ...old, at: 0, interval: undefined };
    const added = {
      answers: [{ day, isRight }],
      at: playedAt,
      misses: isRight ? 0 : (old?.misses ?? 0) + 1,
      names: getSideNames(deck, pair),
    };
    pairs[key] = old ? mergePairHistories(old, added) : added;
  }
  const after = { ...before, name: deck.own?.name, pairs: { ...before.pairs, ...pairs } };
  if (!isDue) return after;
  const { boards, newPairs } = getDailyCounts(day, before);
  const newPairCount = Object.keys(pairs).filter((key) => !before.pairs[key]).length;
  return { ...after, sitting: { day, boards: boards + 1, newPairs: newPairs + newPairCount } };
}
