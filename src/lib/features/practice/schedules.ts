import { lastPlayed, mergedSchedule, NO_SCHEDULE, type Schedule } from './schedule';
import type { Database } from '$lib/storage/database';
import { ownedKey, type LocalStore } from '$lib/storage/localStore';
import { pairListsFormat, scheduleFormat, scheduleFrom } from './scheduleFormat';

/** One player's schedules, by the id of their deck. Nothing here rejects. */
export class Schedules {
  readonly #local: LocalStore;
  readonly #database: Database;
  readonly #prefix: string;

  constructor(local: LocalStore, database: Database, playerId: string) {
    this.#local = local.of(playerId);
    this.#database = database;
    this.#prefix = ownedKey(`${scheduleFormat.key}:`, playerId);
  }

  async read(deck: string): Promise<Schedule> {
    await this.carryOver();
    return (await this.#database.read(scheduleFormat, this.#prefix + deck)) ?? NO_SCHEDULE;
  }

  /** The deck that was played last comes first. */
  async all(): Promise<[string, Schedule][]> {
    await this.carryOver();
    const all: [string, Schedule][] = [];
    for (const key of await this.#database.keys(this.#prefix)) {
      const schedule = await this.#database.read(scheduleFormat, key);
      if (schedule) all.push([key.slice(this.#prefix.length), schedule]);
    }
    return all.sort(([, a], [, b]) => lastPlayed(b) - lastPlayed(a));
  }

  /** Gives whether it worked. */
  change(deck: string, changed: (stored: Schedule) => Schedule): Promise<boolean> {
    return this.#database.update(scheduleFormat, this.#prefix + deck, (stored) =>
      changed(stored ?? NO_SCHEDULE),
    );
  }

  /** Hands a deck's schedule on to the deck that replaces it. */
  async move(from: string, to: string): Promise<void> {
    const moved = await this.read(from);
    if (moved === NO_SCHEDULE) return;
    const isMoved = await this.change(to, (stored) => mergedSchedule(stored, moved));
    if (isMoved) await this.#database.write(scheduleFormat, { [this.#prefix + from]: undefined });
  }

  /** Turns the lists of an earlier release into schedules. They stay until all are stored. */
  async carryOver(): Promise<void> {
    const lists = this.#local.read(pairListsFormat);
    if (!lists) return;
    for (const [deck, each] of Object.entries(lists.decks)) {
      const schedule = scheduleFrom(each);
      if (!(await this.change(deck, (stored) => mergedSchedule(stored, schedule)))) return;
    }
    this.#local.write(pairListsFormat, undefined);
  }
}
