import { newSeed } from '$lib/game/random';
import { withAnswers, type WonGame } from './answers';
import { neededHand, practiceHand, todaysHand } from './hands';
import { dayOf, NO_SCHEDULE } from './schedule';
import { Database } from '$lib/storage/database';
import { Schedules } from './schedules';
import type { FoundDeck } from '$lib/app/game/foundDeck';
import { local, playerId, reportTrouble } from '$lib/features/players/stores';

const database = new Database(reportTrouble);

/** Those of this tab's player, unless another tab has removed them. */
export function schedules(): Schedules | undefined {
  const player = playerId();
  return player ? new Schedules(local, database, player) : undefined;
}

export const thisDay = (): number => dayOf(Date.now());

/** The answers are stored first: should FSRS fail to load, the next win schedules them. */
async function store(won: WonGame): Promise<void> {
  const stored = schedules();
  await stored?.change(won.deck.id, (schedule) => withAnswers(schedule, won));
  const fsrs = await import('./intervals').catch(() => undefined);
  if (fsrs) await stored?.change(won.deck.id, fsrs.withIntervals);
}

/** Deals by a copy of the deck's schedule, since the next board follows a win at once. */
export async function learnerOf(id: string): Promise<Pick<FoundDeck, 'pick' | 'learner'>> {
  let schedule = (await schedules()?.read(id)) ?? NO_SCHEDULE;
  return {
    pick: (deck, pairs) => neededHand(deck, pairs, schedule, thisDay(), newSeed()),
    learner: {
      practiceFor(deck, { practice, isDue }) {
        if (practice) return practiceHand(deck, practice);
        return isDue ? todaysHand(deck, schedule, thisDay()) : undefined;
      },
      learnFrom(won) {
        schedule = withAnswers(schedule, won);
        void store(won);
      },
    },
  };
}
