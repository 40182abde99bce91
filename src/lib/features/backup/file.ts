import * as v from 'valibot';
import { decodeBlob } from '$lib/storage/decode';
import { isDeckFile } from '$lib/decks/share/file';
import { ownDeckSchema } from '$lib/decks/model';
import { isKnownVersion, isNewer, isObject, parseJson, read } from '$lib/storage/format';
import { keptUnder } from './storedFormats';
import { playerSchema, UNNAMED } from '$lib/features/players/roster';

const HEADER = { format: 'memory-match-backup', version: 3 };

/** The header is looked for here, so that a film picked by mistake is not read whole. */
const HEAD_BYTES = 512;

/** By key, as in the table of `storage/kept.ts`. In the file, each has its own version. */
export type Items = Record<string, object>;

const items = v.record(v.string(), v.custom<object>(isObject));

const schema = v.object({
  players: v.pipe(v.array(v.object({ ...playerSchema.entries, items })), v.nonEmpty()),
  shared: items,
  decks: v.array(ownDeckSchema),
});

export type Backup = v.InferOutput<typeof schema>;
export type BackupFault = 'notABackup' | 'deckNotBackup' | 'damagedBackup' | 'newerBackup';

const firstLine = (version: number): string =>
  `{"format":"${HEADER.format}","version":${version},"decks":[\n`;

/**
 * JSON with each deck on a line of its own. A string holds about 512 MB, so the file is written
 * and read a deck at a time.
 */
export function backupBlob(decks: readonly Blob[], rest: Omit<Backup, 'decks'>): Blob {
  const lines = decks.flatMap((deck, index) => [index ? ',' : '', deck, '\n']);
  const lastLine = `],${JSON.stringify(rest).slice(1)}\n`;
  return new Blob([firstLine(HEADER.version), ...lines, lastLine], { type: 'application/json' });
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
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
  let frame = '';
  for await (const line of linesOf(file)) {
    if (frame && /^,?\{/.test(line)) decks.push(JSON.parse(line.replace(/^,/, '')));
    else frame += line;
  }
  return { ...JSON.parse(frame), decks };
}

/** Versions 1 and 2 held one player, whose settings and history had the backup's version. */
function withPlayers(data: Record<string, unknown>): object {
  const { version, settings, records, history, daily, learning, decks } = data;
  if (Number(version) >= 3) return data;
  const stamp = (part: unknown, version: unknown): unknown =>
    isObject(part) && { ...part, version };
  const items = {
    settings: stamp(settings, version),
    records: stamp(records, 1),
    history: stamp(history, version),
    ...(daily ? { daily: stamp(daily, 1) } : {}),
    ...(learning ? { learning: stamp(learning, 1) } : {}),
  };
  return { players: [{ ...UNNAMED, items }], shared: {}, decks };
}

/** Brings each item to its format's latest version, or gives the reason why one cannot be. */
function migrateItems(backup: Backup): BackupFault | undefined {
  for (const items of [backup.shared, ...backup.players.map(({ items }) => items)]) {
    for (const [key, data] of Object.entries(items)) {
      const kept = keptUnder(key);
      const reading = kept?.merge && read(kept.format, data);
      if (!reading || reading.status === 'newer') return 'newerBackup';
      if (reading.status === 'damaged') return 'damagedBackup';
      items[key] = reading.value;
    }
  }
}

/** All or nothing. */
export async function readBackup(file: Blob): Promise<Backup | { fault: BackupFault }> {
  try {
    const head = await decodeBlob(file.slice(0, HEAD_BYTES));
    if (!head.trimStart().startsWith('{')) return { fault: 'notABackup' };
    // Read as UTF-8, so that a file saved again in another encoding is not taken for lined.
    const start = await file.slice(0, HEAD_BYTES).text();
    const isLined = [1, 2, HEADER.version].some((version) => start.startsWith(firstLine(version)));
    const data = isLined ? await parseByLines(file) : parseJson(await decodeBlob(file));
    if (isDeckFile(data)) return { fault: 'deckNotBackup' };
    if (!isObject(data) || data.format !== HEADER.format) {
      return { fault: head.includes(HEADER.format) ? 'damagedBackup' : 'notABackup' };
    }
    if (isNewer(HEADER, data)) return { fault: 'newerBackup' };
    if (!isKnownVersion(HEADER, data)) return { fault: 'damagedBackup' };
    const backup = v.parse(schema, withPlayers(data));
    const fault = migrateItems(backup);
    return fault ? { fault } : backup;
  } catch {
    return { fault: 'damagedBackup' };
  }
}
