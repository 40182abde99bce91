import { LIMITS } from '$lib/decks/model';
import { decodeBlob } from '$lib/storage/decode';
import { usualCodePage } from './encodings';
import { CONTROLS } from './lines';
import type { ListText } from './options';
import { readList } from './read';
import type { Sheet } from './workbook';

/** What it takes to open a file again in another way. */
export type ListSource = { name: string } & ({ blob: Blob } | { sheets: Sheet[] });

export type OpenedList = ListText & { source: ListSource };
export type ListFileFault = 'fileTooLarge' | 'unreadable' | 'emptyFile' | 'workbook';

type Opening = Promise<OpenedList | { fault: ListFileFault }>;

/** More than a stray one here and there. Zeros that pad the end of a file do not count. */
export function isFullOfControls(text: string): boolean {
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  return (text.slice(0, end).match(CONTROLS)?.length ?? 0) > 2 + end / 20;
}

/** A sheet's cells are its columns, whatever they hold. */
export const listOfSheet = (sheets: readonly Sheet[], sheet: number): ListText => ({
  text: sheets[sheet].text,
  options: { sheet, separator: 'tab' },
});

/** As a textarea would hold it. */
const tidied = (text: string): string => text.replace(CONTROLS, '').replace(/\r\n?/g, '\n');

async function textIn(blob: Blob, encoding: string): Promise<string> {
  return tidied(await decodeBlob(blob, encoding));
}

/** The list as its file reads in another encoding. Lines that were typed or changed since stay. */
export async function inEncoding(list: ListText, blob: Blob, encoding: string): Promise<ListText> {
  const before = await textIn(blob, list.options.encoding ?? 'utf-8');
  const after = await textIn(blob, encoding);
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  const options = { ...list.options, encoding };
  if (list.text === before || old.length !== fresh.length) return { text: after, options };
  const readings = new Map(old.map((line, index) => [line, fresh[index]]));
  const lines = list.text.split('\n').map((line) => readings.get(line) ?? line);
  return { text: lines.join('\n'), options };
}

async function openText(blob: Blob, name: string, language: string): Opening {
  const source = { name, blob };
  const text = await decodeBlob(blob);
  // Bytes that are no UTF-8 become U+FFFD, which takes more bytes than the file has for them.
  const isBroken = text.includes('\ufffd') && new Blob([text]).size > blob.size;
  const options: ListText['options'] = /\.(md|markdown)$/i.test(name) ? { markup: 'markdown' } : {};
  if (!isBroken && !isFullOfControls(text)) return { text: tidied(text), options, source };
  const encoding = usualCodePage(language);
  return { text: await textIn(blob, encoding), options: { ...options, encoding }, source };
}

async function openWorkbook(blob: Blob, name: string, language: string): Opening {
  const { sheetsOf } = await import('./workbook');
  const sheets = await sheetsOf(blob, language).catch(() => 'workbook' as const);
  if (sheets === 'workbook') return { fault: sheets };
  if (!sheets) return { fault: 'fileTooLarge' };
  if (!sheets.length) return { fault: 'emptyFile' };
  // A cover or a page of notes may come before the words.
  const hasPairs = ({ text }: Sheet): boolean =>
    readList(text, { separator: 'tab' }).entries.filter(({ pair }) => pair.length > 1).length > 1;
  const sheet = Math.max(0, sheets.findIndex(hasPairs));
  return { ...listOfSheet(sheets, sheet), source: { name, sheets } };
}

/** Opens a text file or an .xlsx or .ods workbook. `language` is that of the page. */
export async function openListFile(file: File, language: string): Opening {
  if (file.size > LIMITS.listBytes) return { fault: 'fileTooLarge' };
  try {
    // A copy, since the file may change or go before another encoding is chosen.
    const blob = new Blob([await file.arrayBuffer()]);
    const isZip = (await blob.slice(0, 4).text()) === 'PK\x03\x04';
    const opened = await (isZip ? openWorkbook : openText)(blob, file.name, language);
    return 'text' in opened && !opened.text.trim() ? { fault: 'emptyFile' } : opened;
  } catch {
    return { fault: 'unreadable' };
  }
}
