import { dailyFormat } from '../../storage/daily';
import type { DeckStore } from '../../storage/deckStore';
import { historyFormat, readHistory } from '../../storage/history';
import { learningFormat } from '../../storage/learning';
import type { LocalFormat, LocalStore } from '../../storage/localStore';
import { versionFor } from '../../decks/model';
import { readRecords, recordsFormat } from '../../storage/records';
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from '../../storage/settings';
import { backupBlob, type Backup } from './file';

/** What a backup holds beside the decks. */
export const BACKED_UP: LocalFormat<object>[] = [
  settingsFormat,
  recordsFormat,
  historyFormat,
  dailyFormat,
  learningFormat,
];

/** What a backup lacks. */
export interface Gaps {
  /** Not even the list of decks could be read. */
  lacksAllDecks: boolean;
  unreadDecks: number;
  /** The names of the decks of which only a part could be read. */
  damagedDecks: string[];
}

/** The values that version 1 knew. Any other setting had to be at its default. */
const FIRST_SIZES = ['2x2', '4x3', '4x4', '5x4', '6x6', '8x8', 'whole'];
const FIRST_LANGUAGES = [undefined, 'en', 'de'];
const FIRST_SETTINGS =
  /^(size|deck|missDelay|calm|sound|speak|theme|language|company|friends|skill|names)$/;

function fitsVersion1({ settings, history, daily, learning }: Omit<Backup, 'decks'>): boolean {
  const names = Object.keys(settings) as (keyof Settings)[];
  return (
    !daily &&
    !learning &&
    history.games.every(({ score, par }) => score !== undefined && par !== undefined) &&
    FIRST_SIZES.includes(settings.size) &&
    FIRST_LANGUAGES.includes(settings.language) &&
    names.every((name) => FIRST_SETTINGS.test(name) || settings[name] === DEFAULT_SETTINGS[name])
  );
}

/** Chromium may refuse plain blobs past 500 MB in all, but makes room for one from a stream. */
function streamedBlob(text: string): Promise<Blob> {
  return new Response(new Blob([text]).stream()).blob();
}

/** All that can be read, and an account of the rest. */
export async function makeBackup(
  local: LocalStore,
  deckStore: DeckStore,
): Promise<{ file: Blob; gaps: Gaps }> {
  const rest = {
    settings: local.read(settingsFormat) ?? DEFAULT_SETTINGS,
    records: { boards: readRecords(local) },
    history: readHistory(local),
    daily: local.read(dailyFormat),
    learning: local.read(learningFormat),
  };
  let version = fitsVersion1(rest) ? 1 : 2;
  const ids = await deckStore.ids().catch(() => undefined);
  const gaps: Gaps = { lacksAllDecks: !ids, unreadDecks: 0, damagedDecks: [] };
  const decks: Blob[] = [];
  for (const id of ids ?? []) {
    const reading = await deckStore.inspect(id).catch(() => undefined);
    if (!reading?.value) {
      gaps.unreadDecks++;
      continue;
    }
    if (reading.status === 'damaged') gaps.damagedDecks.push(reading.value.name);
    version = Math.max(version, versionFor(reading.value));
    decks.push(await streamedBlob(JSON.stringify(reading.value)));
  }
  const file = backupBlob(version, decks, rest);
  // A browser with no room for a blob says so only when it is read.
  await file.slice(-1).text();
  return { file, gaps };
}
