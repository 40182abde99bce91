import { newDecks } from '../../decks/own';
import { dailyFormat, mergedDaily } from '../../storage/daily';
import type { DeckStore } from '../../storage/deckStore';
import { historyFormat, mergedHistory, readHistory } from '../../storage/history';
import { learningFormat, mergedLearning } from '../../storage/learning';
import type { LocalStore } from '../../storage/localStore';
import { mergeRecords } from '../../storage/records';
import { settingsFormat } from '../../storage/settings';
import type { Backup } from './file';
import { BACKED_UP } from './make';

export interface Added {
  games: number;
  decks: number;
}

/** Merges: nothing that is here gets lost, and a second restore adds nothing. */
export async function restoreBackup(
  backup: Backup,
  local: LocalStore,
  deckStore: DeckStore,
): Promise<Added | { fault: 'notRestored' }> {
  const { daily, learning } = backup;
  const decks = newDecks(backup.decks, await deckStore.list());
  const before = BACKED_UP.map((format) => local.read(format));
  const ownHistory = readHistory(local);
  const history = mergedHistory(ownHistory, backup.history);
  // The decks go last: they are written in one transaction, and all else can be undone.
  const isStored =
    local.write(historyFormat, history) &&
    mergeRecords(local, backup.records.boards) &&
    local.write(settingsFormat, backup.settings) &&
    (!daily || local.write(dailyFormat, mergedDaily(local.read(dailyFormat), daily))) &&
    (!learning ||
      local.write(learningFormat, mergedLearning(local.read(learningFormat), learning))) &&
    (decks.length === 0 || (await deckStore.add(decks)) === 'saved');
  if (!isStored) {
    BACKED_UP.forEach((format, index) => local.write(format, before[index]));
    return { fault: 'notRestored' };
  }
  const known = new Set(ownHistory.games.map(({ at }) => at));
  return { games: history.games.filter(({ at }) => !known.has(at)).length, decks: decks.length };
}
