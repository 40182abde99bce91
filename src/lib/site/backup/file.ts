import * as v from 'valibot';
import { decodeBlob } from '../../lists/decode';
import { isDeckFile } from '../../decks/share/file';
import { dailyFormat } from '../../storage/daily';
import { isKnownVersion, isNewer, isObject, migrated, parseJson } from '../../storage/format';
import { historyFormat } from '../../storage/history';
import { learningFormat } from '../../storage/learning';
import { ownDeckSchema } from '../../decks/model';
import { recordsFormat } from '../../storage/records';
import { settingsFormat } from '../../storage/settings';

const HEADER = { format: 'memory-match-backup', version: 2 };

/** The header is looked for here, so that a film picked by mistake is not read whole. */
const HEAD_BYTES = 512;

const schema = v.object({
  settings: settingsFormat.schema,
  records: recordsFormat.schema,
  history: historyFormat.schema,
  daily: v.optional(dailyFormat.schema),
  learning: v.optional(learningFormat.schema),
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
export function backupBlob(version: number, decks: readonly Blob[], rest: object): Blob {
  const lines = decks.flatMap((deck, index) => [index ? ',' : '', deck, '\n']);
  const lastLine = `],${JSON.stringify(rest).slice(1)}\n`;
  return new Blob([firstLine(version), ...lines, lastLine], { type: 'application/json' });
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

/** All or nothing. */
export async function readBackup(file: Blob): Promise<Backup | { fault: BackupFault }> {
  try {
    const head = await decodeBlob(file.slice(0, HEAD_BYTES));
    if (!head.trimStart().startsWith('{')) return { fault: 'notABackup' };
    // Read as UTF-8, so that a file saved again in another encoding is not taken for lined.
    const start = await file.slice(0, HEAD_BYTES).text();
    const isLined = [1, HEADER.version].some((version) => start.startsWith(firstLine(version)));
    const data = isLined ? await parseByLines(file) : parseJson(await decodeBlob(file));
    if (isDeckFile(data)) return { fault: 'deckNotBackup' };
    if (!isObject(data) || data.format !== HEADER.format) {
      return { fault: head.includes(HEADER.format) ? 'damagedBackup' : 'notABackup' };
    }
    if (isNewer(HEADER, data)) return { fault: 'newerBackup' };
    if (!isKnownVersion(HEADER, data)) return { fault: 'damagedBackup' };
    // So far, settings and history have had the version of the backup that holds them.
    const versioned = (part: unknown): unknown =>
      isObject(part) ? { ...part, version: data.version } : part;
    return v.parse(schema, {
      ...data,
      settings: migrated(settingsFormat, versioned(data.settings)),
      history: migrated(historyFormat, versioned(data.history)),
    });
  } catch {
    return { fault: 'damagedBackup' };
  }
}
