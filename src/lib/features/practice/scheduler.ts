import type { Deck } from '$lib/decks/deck';
import { selectPracticePairs } from '$lib/decks/selectPairs';
import { getTabPlayerId, local } from '$lib/features/players/stores';
import type { Candidate } from '$lib/game/deal';
import { createSeed } from '$lib/game/random';
import type { DealOptions } from '$lib/session/dealing';
import { requestPersistentStorage } from '$lib/storage/database';
import { addAnswers, type WonGame } from './answers';
import { EMPTY_SCHEDULE, getCurrentDayNumber } from './schedule';
import { readSchedule, updateSchedule } from './scheduleStore';
import { selectTodaysPairs, selectUrgentPairs } from './selection';

/** Connects a game to the current player's schedule for its deck. */
export interface Scheduler {
  /** Selects the pairs for a deal that has no seed. */
  pick(deck: Deck, pairCount: number): Candidate[];
  /** Returns the pairs for a practice game or for "Today's words", and otherwise undefined. */
  listPracticePairs(deck: Deck, options: DealOptions): number[] | undefined;
  recordWin(game: WonGame): void;
}

async function storeWin(game: WonGame): Promise<void> {
  const playerId = getTabPlayerId();
  if (!playerId) return;
  // The user may switch players during the awaits below.
  const store = local.withOwner(playerId);
  await updateSchedule(store, game.deck.id, (schedule) => addAnswers(schedule, game));
  // If this import fails, the answers are already stored, and the next win adds their intervals.
  const intervals = await import('./intervals').catch(() => undefined);
  if (intervals) await updateSchedule(store, game.deck.id, intervals.addIntervals);
}

/** The scheduler has the schedule in memory, because the next deal cannot wait for the database. */
export async function loadScheduler(deckId: string): Promise<Scheduler> {
  let schedule = await readSchedule(local, deckId);
  return {
    pick: (deck, pairCount) =>
      selectUrgentPairs(deck, pairCount, schedule, getCurrentDayNumber(), createSeed()),
    listPracticePairs(deck, { practice, isDue }) {
      if (practice) return selectPracticePairs(deck, practice);
      return isDue ? selectTodaysPairs(deck, schedule, getCurrentDayNumber()) : undefined;
    },
    recordWin(game) {
      // A pupil who plays from a link may never open the menu, where BackupReminder asks too.
      if (schedule === EMPTY_SCHEDULE) void requestPersistentStorage();
      schedule = addAnswers(schedule, game);
      void storeWin(game);
    },
  };
}
