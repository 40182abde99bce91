import type { Deck } from '$lib/decks/deck';
import { pairKey } from '$lib/decks/pairKey';
import type { GameLog } from '$lib/game/log';
import { pairAsked } from '$lib/game/matching';
import { sittingOn } from './hands';
import { marksOf, type Mark } from '$lib/game/marks';
import { afterEdits, dayOf, lastPlayed, mergedSchedule, namesOf, type Schedule } from './schedule';
import { judge } from '$lib/game/verdicts';

export interface WonGame {
  log: GameLog;
  deck: Deck;
  /** In ms since 1970. */
  at: number;
  /** A board of "Today's words". */
  isDue?: boolean;
}

/** With the cards face down, a lucky match says nothing of what the player knows. */
function evidenceOf(log: GameLog): Mark[] {
  const lucky = log.deal.look ? [] : judge(log).filter(({ verdict }) => verdict === 'lucky');
  const guessed = lucky.map(({ first, second }) => pairAsked(log.deal, first, second));
  return marksOf(log).filter(({ pair, isRight }) => !isRight || !guessed.includes(pair));
}

/** Notes the answers of a game. `withIntervals` then says when each pair is due. */
export function withAnswers(schedule: Schedule, { log, deck, at, isDue }: WonGame): Schedule {
  const before = afterEdits(schedule, deck);
  const day = dayOf(at);
  // A clock that was set back must not make this game the earlier one.
  const playedAt = Math.max(at, lastPlayed(before) + 1);
  const pairs: Schedule['pairs'] = {};
  for (const { pair, isRight } of evidenceOf(log)) {
    const key = pairKey(deck.pairs[pair]);
    pairs[key] = {
      answers: [{ day, isRight }],
      at: playedAt,
      misses: isRight ? 0 : (before.pairs[key]?.misses ?? 0) + 1,
      names: namesOf(deck, pair),
    };
  }
  const after = mergedSchedule(before, { name: deck.own?.name, pairs });
  if (!isDue) return after;
  const { boards, newPairs } = sittingOn(day, before);
  const met = Object.keys(pairs).filter((key) => !before.pairs[key]).length;
  return { ...after, sitting: { day, boards: boards + 1, newPairs: newPairs + met } };
}
