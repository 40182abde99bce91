// Opens a text file or workbook as the text of a list.
import { LIMITS, truncate } from '$lib/decks/schema';
import { CONTROL_CHARACTERS, hasManyControlCharacters } from '$lib/features/my-decks/fileKind';
import { decodeBlob } from '$lib/storage/decode';
import type { ListText } from './options';
import { readList } from './read';
import type { WorkbookSheet } from './workbook/read';

/** An opened file. It is retained so that the user can pick another encoding or sheet. */
export type ListFile = { name: string } & ({ blob: Blob } | { sheets: WorkbookSheet[] });

export type OpenedList = ListText & { source: ListFile };
type ListFileError = 'fileTooLarge' | 'unreadable' | 'emptyFile' | 'workbook' | 'sheetPictures';
type OpenResult = Promise<OpenedList | { error: ListFileError }>;

/** "my_dog.jpg" becomes "my dog". */
export function getFileStem({ name }: File): string {
  const stem = name.replace(/\.\w+$/, '');
  return truncate(stem.replaceAll('_', ' ').trim());
}

/** The separator is fixed to tabs, so that punctuation inside a cell never splits it. */
export const getSheetList = (sheets: readonly WorkbookSheet[], sheet: number): ListText => ({
  text: sheets[sheet].text,
  options: { sheet, separator: 'tab' },
});

/** Removes control characters, and converts line ends as a textarea does. */
const cleanText = (text: string): string =>
  text.replace(CONTROL_CHARACTERS, '').replace(/\r\n?/g, '\n');

async function decodeText(blob: Blob, encoding: string): Promise<string> {
  return cleanText(await decodeBlob(blob, encoding));
}

/** Decodes the list's file again. Lines that the user has typed or edited since are unchanged. */
export async function changeEncoding(
  list: ListText,
  blob: Blob,
  encoding: string,
): Promise<ListText> {
  const before = await decodeText(blob, list.options.encoding ?? 'utf-8');
  const after = await decodeText(blob, encoding);
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  const options = { ...list.options, encoding };
  if (list.text === before || oldLines.length !== newLines.length) return { text: after, options };
  const replacements = new Map(oldLines.map((line, index) => [line, newLines[index]]));
  const lines = list.text.split('\n').map((line) => replacements.get(line) ?? line);
  return { text: lines.join('\n'), options };
}

async function openText(blob: Blob, name: string, language: string): OpenResult {
  const source = { name, blob };
  const text = await decodeBlob(blob);
  // Invalid UTF-8 decodes to U+FFFD and makes the text larger than the file. A real U+FFFD does not.
  const isBroken = text.includes('\ufffd') && new Blob([text]).size > blob.size;
  const options: ListText['options'] = /\.(md|markdown)$/i.test(name) ? { markup: 'markdown' } : {};
  if (!isBroken && !hasManyControlCharacters(text))
    return { text: cleanText(text), options, source };
  const encoding = getDefaultEncoding(language);
  return { text: await decodeText(blob, encoding), options: { ...options, encoding }, source };
}

/** A spreadsheet writes 03/04 for 3 April in Britain, so the browser's region is added if it fits. */
function addBrowserRegion(pageLanguage: string): string {
  const { language, region } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  return language === pageLanguage && region ? `${language}-${region}` : pageLanguage;
}

async function openWorkbook(blob: Blob, name: string, language: string): OpenResult {
  const { readWorkbook } = await import('./workbook/read');
  const all = await readWorkbook(blob, addBrowserRegion(language));
  if (typeof all === 'string') return { error: all };
  const sheets = all.filter(({ text }) => text.trim());
  if (!sheets.length)
    return { error: all.some(({ hasPictures }) => hasPictures) ? 'sheetPictures' : 'emptyFile' };
  // A cover sheet or notes may come before the sheet with the words.
  const hasPairs = ({ text }: WorkbookSheet): boolean =>
    readList(text, { separator: 'tab' }).entries.filter(({ pair }) => pair.length > 1).length > 1;
  const sheet = Math.max(0, sheets.findIndex(hasPairs));
  return { ...getSheetList(sheets, sheet), source: { name, sheets } };
}

/** Opens a text file or an .xlsx or .ods workbook. `language` is that of the page. */
export async function openListFile(file: File, language: string): OpenResult {
  if (file.size > LIMITS.listBytes) return { error: 'fileTooLarge' };
  try {
    // The bytes are copied, because the file may change or be deleted before it is decoded again.
    const blob = new Blob([await file.arrayBuffer()]);
    const isZip = (await blob.slice(0, 4).text()) === 'PK\x03\x04';
    const opened = await (isZip ? openWorkbook : openText)(blob, file.name, language);
    return 'text' in opened && !opened.text.trim() ? { error: 'emptyFile' } : opened;
  } catch {
    return { error: 'unreadable' };
  }
}

/** Each row has a `TextDecoder` label, a name, and the languages whose Windows uses the encoding. */
const ENCODING_ROWS = [
  ['utf-8', 'UTF-8', ''],
  ['windows-1252', 'Windows-1252', 'en de fr es it pt nl'],
  ['windows-1250', 'Windows-1250', 'pl cs hu ro sk hr sl sq'],
  ['windows-1251', 'Windows-1251', 'ru uk bg be sr mk'],
  ['windows-1253', 'Windows-1253', 'el'],
  ['windows-1254', 'Windows-1254', 'tr az'],
  ['windows-1255', 'Windows-1255', 'he'],
  ['windows-1256', 'Windows-1256', 'ar fa ur'],
  ['windows-1257', 'Windows-1257', 'lt lv et'],
  ['windows-1258', 'Windows-1258', 'vi'],
  ['windows-874', 'Windows-874', 'th'],
  ['shift_jis', 'Shift_JIS', 'ja'],
  ['gbk', 'GBK', 'zh-Hans'],
  ['big5', 'Big5', 'zh-Hant'],
  ['euc-kr', 'EUC-KR', 'ko'],
  ['macintosh', 'Mac Roman', ''],
  ['x-mac-cyrillic', 'Mac Cyrillic', ''],
  ['iso-8859-2', 'ISO-8859-2', ''],
  ['iso-8859-15', 'ISO-8859-15', ''],
  ['koi8-r', 'KOI8-R', ''],
  ['euc-jp', 'EUC-JP', ''],
  ['utf-16le', 'UTF-16 LE', ''],
  ['utf-16be', 'UTF-16 BE', ''],
];

export const ENCODINGS: { label: string; name: string; languages: string[] }[] = ENCODING_ROWS.map(
  ([label, name, languages]) => ({ label, name, languages: languages.split(' ').filter(Boolean) }),
);

function getDefaultEncoding(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  const isUserLanguage = (each: string): boolean =>
    [language, `${language}-${script}`].includes(each);
  return ENCODINGS.find(({ languages }) => languages.some(isUserLanguage))?.label ?? 'windows-1252';
}
