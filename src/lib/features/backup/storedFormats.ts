// The one table that backup, restore, "Reset records" and the removal of a player all walk.
import { mergedSchedule } from '$lib/features/practice/schedule';
import { albumFormat, mergedAlbum } from '$lib/features/album/album';
import { classBookFormat, mergedClassBook } from '$lib/features/classroom/tasks/classBook';
import { dailyFormat, mergedDaily } from '$lib/features/challenges/dailyFormat';
import { firstResultsFormat, mergedFirstResults } from '$lib/features/challenges/firstResults';
import { historyFormat, mergedHistory } from '$lib/features/progress/history';
import { choicesFormat } from '$lib/features/learn/learnChoices';
import type { LocalFormat } from '$lib/storage/localStore';
import { mergedRecords, recordsFormat } from '$lib/features/progress/records';
import { savedGamesFormat } from '$lib/session/savedGame';
import { pairListsFormat, scheduleFormat } from '$lib/features/practice/scheduleFormat';
import { settingsFormat } from '$lib/features/players/settingsFormat';
import { shareChoicesFormat } from '$lib/features/classroom/share/shareChoices';
import { mergedTries, triesFormat } from '$lib/features/classroom/tasks/triesFormat';

export interface Kept<Value extends object = object> {
  /** It is a player's, unless it says `isShared`. */
  format: LocalFormat<Value>;
  /** Must change nothing when done again. Without it, the format is in no backup. */
  merge?(own: NoInfer<Value>, restored: NoInfer<Value>): NoInfer<Value>;
  /** In IndexedDB it may have many items, each under `<its key>:<a name>`. */
  isInDatabase?: boolean;
  /** "Reset records" deletes it. */
  isResult?: boolean;
}

/** Checks that a merge suits its format. */
function kept<Value extends object>(entry: Kept<Value>): Kept {
  return entry;
}

const restoredWins = <Value>(_own: Value, restored: Value): Value => restored;

export const STORED_FORMATS: Kept[] = [
  kept({ format: settingsFormat, merge: restoredWins }),
  kept({ format: choicesFormat, merge: restoredWins }),
  kept({ format: recordsFormat, merge: mergedRecords, isResult: true }),
  kept({ format: historyFormat, merge: mergedHistory, isResult: true }),
  kept({ format: dailyFormat, merge: mergedDaily, isResult: true }),
  kept({ format: firstResultsFormat, merge: mergedFirstResults, isResult: true }),
  kept({ format: scheduleFormat, merge: mergedSchedule, isResult: true, isInDatabase: true }),
  // Only until `Schedules` has carried them over.
  kept({ format: pairListsFormat, merge: restoredWins, isResult: true }),
  kept({ format: albumFormat, merge: mergedAlbum }),
  kept({ format: triesFormat, merge: mergedTries }),
  kept({ format: classBookFormat, merge: mergedClassBook }),
  kept({
    format: shareChoicesFormat,
    merge: (own, other) => ({ byDeck: { ...other.byDeck, ...own.byDeck } }),
  }),
  kept({ format: savedGamesFormat }),
];

/** The entry to which an item's key belongs. */
export function keptUnder(key: string): Kept | undefined {
  return STORED_FORMATS.find(({ format }) => format.key === key.split(':')[0]);
}
