import { Database } from '$lib/storage/database';
import type { OwnDeck } from '$lib/decks/model';
import { ownDeckFormat } from './ownDeck';
import type { SavedGame } from '$lib/session/savedGame';

const PREFIX = 'dealt:';

/** Where version 1 of the saved game kept its one deck. */
const FIRST_KEY = 'on-table';

const revisionKey = (id: string, revision: number): string => `${PREFIX}${id}:${revision}`;

/** Copies of own decks as they were dealt, so that no edit or deletion breaks a saved game. */
export class DealtDecks extends Database {
  /** Rejects where the database cannot be read. */
  async find({ deal, revision }: SavedGame): Promise<OwnDeck | undefined> {
    const copy =
      (await this.readOrThrow(ownDeckFormat, revisionKey(deal.deck, revision))) ??
      (await this.readOrThrow(ownDeckFormat, FIRST_KEY));
    return copy?.id === deal.deck && copy.revision === revision ? copy : undefined;
  }

  /** Also drops the copies that no unfinished game needs any more. */
  async keep(deck: OwnDeck | undefined, unfinished: readonly SavedGame[]): Promise<void> {
    const key = deck && revisionKey(deck.id, deck.revision);
    const needed = [
      key,
      ...unfinished.map(({ deal, revision }) => revisionKey(deal.deck, revision)),
    ];
    const present = await this.keys(PREFIX);
    const stale = present.filter((each) => !needed.includes(each)).map((each) => [each, undefined]);
    const added = !key || present.includes(key) ? [] : [[key, deck]];
    await this.write(ownDeckFormat, Object.fromEntries([...stale, ...added]));
  }
}
