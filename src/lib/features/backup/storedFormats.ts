// Lists the stored formats for backup, restore, "Reset records" and the removal of a player.
// A feature that stores something new adds its format here.
import * as v from 'valibot';
import type { LocalFormat } from '$lib/storage/localStore';
import { mergeSchedules } from '$lib/features/practice/schedule';
import { albumFormat, mergeAlbums } from '$lib/features/album/album';
import { classTableFormat, oldTablesFormat } from '$lib/features/classroom/tasks/classFormat';
import { mergeOldTables, mergeTables } from '$lib/features/classroom/tasks/classTable';
import { dailyFormat, mergeDailyResults } from '$lib/features/challenges/daily';
import { firstResultsFormat, mergeFirstResults } from '$lib/features/challenges/firstResults';
import { historyFormat, mergeHistories } from '$lib/features/progress/history';
import { learnChoicesFormat } from '$lib/features/learn/learnChoices';
import { levelProgressFormat, mergeLevelProgress } from '$lib/features/levels/progress';
import { mergeRecords, recordsFormat } from '$lib/features/progress/records';
import { savedGamesFormat } from '$lib/session/savedGame';
import { pairListsFormat, scheduleFormat } from '$lib/features/practice/scheduleStore';
import { settingsFormat } from '$lib/features/players/settingsFormat';
import { shareChoicesFormat } from '$lib/features/classroom/share/shareChoices';
import { mergeTries, triesFormat } from '$lib/features/classroom/tasks/triesFormat';

export interface StoredFormat<Value extends object = object> {
  format: LocalFormat<Value>;
  /** Merging the same value twice must change nothing. A format without `merge` is not backed up. */
  merge?(own: NoInfer<Value>, restored: NoInfer<Value>): NoInfer<Value>;
  /** The format has any number of items in IndexedDB, under the keys `<format.key>:<name>`. */
  isInDatabase?: boolean;
  /** "Reset records" deletes the format's items. */
  isResult?: boolean;
  /** The format holds pupils' names and scores, which a backup can leave out. */
  hasPupils?: boolean;
}

/** Makes TypeScript check that `merge` fits the format. */
function defineEntry<Value extends object>(entry: StoredFormat<Value>): StoredFormat {
  return entry;
}

const preferRestored = <Value>(_own: Value, restored: Value): Value => restored;

export const STORED_FORMATS: StoredFormat[] = [
  defineEntry({ format: settingsFormat, merge: preferRestored }),
  defineEntry({ format: learnChoicesFormat, merge: preferRestored }),
  defineEntry({ format: recordsFormat, merge: mergeRecords, isResult: true }),
  defineEntry({ format: historyFormat, merge: mergeHistories, isResult: true }),
  defineEntry({ format: dailyFormat, merge: mergeDailyResults, isResult: true }),
  defineEntry({ format: firstResultsFormat, merge: mergeFirstResults, isResult: true }),
  defineEntry({
    format: scheduleFormat,
    merge: mergeSchedules,
    isResult: true,
    isInDatabase: true,
  }),
  // This old format exists only until `migratePairLists` has converted it.
  defineEntry({ format: pairListsFormat, merge: preferRestored, isResult: true }),
  defineEntry({ format: albumFormat, merge: mergeAlbums }),
  defineEntry({ format: levelProgressFormat, merge: mergeLevelProgress }),
  defineEntry({ format: triesFormat, merge: mergeTries, hasPupils: true }),
  defineEntry({
    format: classTableFormat,
    merge: mergeTables,
    isInDatabase: true,
    hasPupils: true,
  }),
  // This old format exists only until `migrateOldTables` has converted it.
  defineEntry({
    format: oldTablesFormat,
    merge: mergeOldTables,
    hasPupils: true,
  }),
  defineEntry({
    format: shareChoicesFormat,
    merge: (own, other) => ({ byDeck: { ...other.byDeck, ...own.byDeck } }),
  }),
  defineEntry({ format: savedGamesFormat }),
];

/** Returns the entry that an item's key belongs to. */
export function findStoredFormat(key: string): StoredFormat | undefined {
  return STORED_FORMATS.find(({ format }) => format.key === key.split(':')[0]);
}

/** Records that the reminder to make a backup has been shown. It is not backed up. */
export const reminderFormat: LocalFormat<{ backup: boolean }> = {
  key: 'advice',
  version: 1,
  isShared: true,
  schema: v.object({ backup: v.optional(v.boolean(), false) }),
};
