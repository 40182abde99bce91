// The one table that backup, restore, "Reset records" and the removal of a player all walk.
import { mergedSchedule } from '../learning/schedule';
import { albumFormat, mergedAlbum } from './album';
import { classBookFormat, mergedClassBook } from './classBook';
import { dailyFormat, mergedDaily } from './daily';
import { firstResultsFormat, mergedFirstResults } from './firstResults';
import { historyFormat, mergedHistory } from './history';
import { choicesFormat } from './learnChoices';
import type { LocalFormat } from './localStore';
import { mergedRecords, recordsFormat } from './records';
import { savedGamesFormat } from './savedGame';
import { pairListsFormat, scheduleFormat } from './scheduleFormat';
import { settingsFormat } from './settings';
import { shareChoicesFormat } from './shareChoices';
import { mergedTries, triesFormat } from './tries';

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

export const KEPT: Kept[] = [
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
  return KEPT.find(({ format }) => format.key === key.split(':')[0]);
}
