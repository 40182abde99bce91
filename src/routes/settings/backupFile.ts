import * as v from 'valibot';
import { isDeckFile } from '$lib/decks/file';
import { decodeBlob } from '$lib/decks/list/decode';
import { newDecks } from '$lib/decks/own';
import { isNewer, isObject, parseJson } from '$lib/storage/format';
import { historySlot, mergedHistory, readHistory } from '$lib/storage/history';
import type { Library } from '$lib/storage/library';
import { ownDeckSchema } from '$lib/storage/ownDeck';
import { mergeRecords, readRecords, recordsSlot } from '$lib/storage/records';
import { dropUntouchedGame } from '$lib/storage/savedGame';
import { DEFAULT_SETTINGS, settingsSlot } from '$lib/storage/settings';
import type { Shelf } from '$lib/storage/shelf';

const HEADER = { format: 'memory-match-backup', version: 1 };

/** The header is looked for here, so that a film picked by mistake is not read whole. */
const HEAD_BYTES = 512;

const schema = v.object({
  version: v.literal(HEADER.version),
  settings: settingsSlot.schema,
  records: recordsSlot.schema,
  history: historySlot.schema,
  decks: v.array(ownDeckSchema),
});

export type Backup = v.InferOutput<typeof schema>;
export type BackupFault =
  'notABackup' | 'deckNotBackup' | 'damagedBackup' | 'newerBackup' | 'notRestored';

export interface Added {
  games: number;
  decks: number;
}

type DeckStore = Pick<Library, 'list' | 'save'>;

export async function backupText(shelf: Shelf, library: DeckStore): Promise<string> {
  return JSON.stringify({
    ...HEADER,
    settings: shelf.read(settingsSlot) ?? DEFAULT_SETTINGS,
    records: { boards: readRecords(shelf) },
    history: readHistory(shelf),
    decks: await library.list(),
  });
}

/** All or nothing. */
export async function readBackup(file: Blob): Promise<Backup | { fault: BackupFault }> {
  try {
    const head = await decodeBlob(file.slice(0, HEAD_BYTES));
    if (!head.trimStart().startsWith('{')) return { fault: 'notABackup' };
    const data = parseJson(await decodeBlob(file));
    if (isDeckFile(data)) return { fault: 'deckNotBackup' };
    if (!isObject(data) || data.format !== HEADER.format) {
      return { fault: head.includes(HEADER.format) ? 'damagedBackup' : 'notABackup' };
    }
    if (isNewer(HEADER, data)) return { fault: 'newerBackup' };
    return v.parse(schema, data);
  } catch {
    return { fault: 'damagedBackup' };
  }
}

/** Merges: nothing that is here gets lost, and a second restore adds nothing. */
export async function restoreBackup(
  backup: Backup,
  shelf: Shelf,
  library: DeckStore,
): Promise<Added | { fault: BackupFault }> {
  const decks = newDecks(backup.decks, await library.list());
  const before = {
    settings: shelf.read(settingsSlot),
    records: shelf.read(recordsSlot),
    history: readHistory(shelf),
  };
  const history = mergedHistory(before.history, backup.history);
  // The decks go last: they are written in one transaction, and all else can be undone.
  const isStored =
    shelf.write(historySlot, history) &&
    mergeRecords(shelf, backup.records.boards) &&
    shelf.write(settingsSlot, backup.settings) &&
    (decks.length === 0 || (await library.save(...decks)));
  if (!isStored) {
    shelf.write(historySlot, before.history);
    shelf.write(recordsSlot, before.records);
    shelf.write(settingsSlot, before.settings);
    return { fault: 'notRestored' };
  }
  dropUntouchedGame(shelf);
  const known = new Set(before.history.games.map(({ at }) => at));
  return { games: history.games.filter(({ at }) => !known.has(at)).length, decks: decks.length };
}
