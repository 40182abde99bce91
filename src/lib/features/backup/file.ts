// The format of the backup file.
import * as v from 'valibot';
import { decodeBlob } from '$lib/storage/decode';
import { isDeckFile } from '$lib/decks/deckFile';
import { ownDeckSchema } from '$lib/decks/schema';
import { isKnownVersion, isNewer, isObject, parseJson, parseStored } from '$lib/storage/format';
import { findStoredFormat } from './storedFormats';
import { playerSchema, UNNAMED_PLAYER } from '$lib/features/players/roster';

const HEADER = { format: 'memory-match-backup', version: 3 };

/** These first bytes are checked before the rest, so that a video chosen by mistake is not read. */
const HEAD_BYTES = 512;

/** Stored values by their key in `STORED_FORMATS`. In the file, each value has its own version. */
export type BackupItems = Record<string, object>;

const items = v.record(v.string(), v.custom<object>(isObject));

const schema = v.object({
  players: v.pipe(v.array(v.object({ ...playerSchema.entries, items })), v.nonEmpty()),
  shared: items,
  decks: v.array(ownDeckSchema),
});

export type Backup = v.InferOutput<typeof schema>;
export type BackupFileError = 'notABackup' | 'deckNotBackup' | 'damagedBackup' | 'newerBackup';

const formatFirstLine = (version: number): string =>
  `{"format":"${HEADER.format}","version":${version},"decks":[\n`;

/**
 * Writes JSON with each deck on its own line. A string holds only about 512 MB, so the file is
 * written and read one deck at a time.
 */
export function writeBackup(decks: readonly Blob[], rest: Omit<Backup, 'decks'>): Blob {
  const lines = decks.flatMap((deck, index) => [index ? ',' : '', deck, '\n']);
  const lastLine = `],${JSON.stringify(rest).slice(1)}\n`;
  return new Blob([formatFirstLine(HEADER.version), ...lines, lastLine], {
    type: 'application/json',
  });
}

async function* readLines(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [end, ...starts] = chunk.value.split('\n');
    line += end;
    for (const start of starts) {
      yield line;
      line = start;
    }
  }
  yield line;
}

async function parseByLines(file: Blob): Promise<unknown> {
  const decks: unknown[] = [];
  let textWithoutDecks = '';
  for await (const line of readLines(file)) {
    if (textWithoutDecks && /^,?\{/.test(line)) decks.push(JSON.parse(line.replace(/^,/, '')));
    else textWithoutDecks += line;
  }
  return { ...JSON.parse(textWithoutDecks), decks };
}

/**
 * Converts versions 1 and 2, which held a single player. The settings and the history in them had
 * the version of the backup.
 */
function migrateToVersion3(data: Record<string, unknown>): object {
  const { version, settings, records, history, daily, learning, decks } = data;
  if (Number(version) >= 3) return data;
  const setVersion = (part: unknown, version: unknown): unknown =>
    isObject(part) && { ...part, version };
  const items = {
    settings: setVersion(settings, version),
    records: setVersion(records, 1),
    history: setVersion(history, version),
    ...(daily ? { daily: setVersion(daily, 1) } : {}),
    ...(learning ? { learning: setVersion(learning, 1) } : {}),
  };
  return { players: [{ ...UNNAMED_PLAYER, items }], shared: {}, decks };
}

/** Converts each item to its format's latest version, in place. Returns an error if one fails. */
function migrateItems(backup: Backup): BackupFileError | undefined {
  for (const items of [backup.shared, ...backup.players.map(({ items }) => items)]) {
    for (const [key, data] of Object.entries(items)) {
      const entry = findStoredFormat(key);
      const result = entry?.merge && parseStored(entry.format, data);
      if (!result || result.status === 'newer') return 'newerBackup';
      if (result.status === 'damaged') return 'damagedBackup';
      items[key] = result.value;
    }
  }
}

/** Returns an error if any part of the file cannot be read. */
export async function readBackup(file: Blob): Promise<Backup | { error: BackupFileError }> {
  try {
    const head = await decodeBlob(file.slice(0, HEAD_BYTES));
    if (!head.trimStart().startsWith('{')) return { error: 'notABackup' };
    // `text()` always reads UTF-8, so a file that was saved in another encoding is not read by lines.
    const start = await file.slice(0, HEAD_BYTES).text();
    const hasDeckPerLine = [1, 2, HEADER.version].some((version) =>
      start.startsWith(formatFirstLine(version)),
    );
    const data = hasDeckPerLine ? await parseByLines(file) : parseJson(await decodeBlob(file));
    if (isDeckFile(data)) return { error: 'deckNotBackup' };
    if (!isObject(data) || data.format !== HEADER.format) {
      return { error: head.includes(HEADER.format) ? 'damagedBackup' : 'notABackup' };
    }
    if (isNewer(HEADER, data)) return { error: 'newerBackup' };
    if (!isKnownVersion(HEADER, data)) return { error: 'damagedBackup' };
    const backup = v.parse(schema, migrateToVersion3(data));
    const error = migrateItems(backup);
    return error ? { error } : backup;
  } catch {
    return { error: 'damagedBackup' };
  }
}
