// Reads the sheets of an .xlsx or .ods workbook as the text that a spreadsheet program shows.
import { unzipSync, type Unzipped } from 'fflate';
import Papa from 'papaparse';
import { LIMITS } from '$lib/decks/schema';
import { readOds } from './ods';
import { WorkbookTooLargeError, type SheetRow } from './sheet';
import { readXlsx } from './xlsx';

export interface WorkbookSheet {
  name: string;
  /** The cells as tab-separated text, as if they had been copied from a spreadsheet. */
  text: string;
  /** Pictures are not read, so the user has to be told about them. */
  hasPictures: boolean;
}

/** The XML of a sheet is about ten times as long as its words. */
const MAX_XML_BYTES = LIMITS.listBytes * 10;

/** No more than the limit is unpacked. */
function unzipXmlFiles(bytes: Uint8Array): Unzipped {
  let total = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (total += originalSize) <= MAX_XML_BYTES,
  });
  if (total > MAX_XML_BYTES) throw new WorkbookTooLargeError();
  return files;
}

/** A cell that is merged over several rows is repeated in each of them that has other text. */
function toText(rows: readonly SheetRow[]): string {
  const filled = new Set(rows.flatMap(({ cells }) => cells.map(({ column }) => column)));
  // One empty column is kept after each block of columns, because it separates two tables.
  const columns = [...new Set([...filled].flatMap((column) => [column, column + 1]))]
    .sort((a, b) => a - b)
    .slice(0, -1);
  const latest = new Map<number, { text: string; endRow: number }>();
  let length = 0;
  const table = rows.flatMap(({ number, isHidden, cells }) => {
    for (const { column, text, rowSpan } of cells) {
      // A cell that a merged cell covers may still contain its old text.
      const isCovered = number < (latest.get(column)?.endRow ?? 0);
      if (!isCovered) latest.set(column, { text, endRow: number + rowSpan });
    }
    if (isHidden || !cells.length) return [];
    const texts = columns.map((column) => {
      const cell = latest.get(column);
      return cell && number < cell.endRow ? cell.text : '';
    });
    length += texts.reduce((sum, text) => sum + text.length + 1, 0);
    if (length > MAX_XML_BYTES) throw new WorkbookTooLargeError();
    return [texts];
  });
  return Papa.unparse(table, { delimiter: '\t', newline: '\n' });
}

/** Returns the visible sheets, or the key of the message that says why the file cannot be read. */
export async function readWorkbook(
  file: Blob,
  language: string,
): Promise<WorkbookSheet[] | 'fileTooLarge' | 'workbook'> {
  try {
    const files = unzipXmlFiles(new Uint8Array(await file.arrayBuffer()));
    const sheets = files['content.xml'] ? readOds(files) : readXlsx(files, language);
    return sheets.map(({ rows, ...sheet }) => ({ ...sheet, text: toText(rows) }));
  } catch (error) {
    return error instanceof WorkbookTooLargeError ? 'fileTooLarge' : 'workbook';
  }
}
