import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { LIMITS } from '../decks/model';

export interface Sheet {
  name: string;
  /** Its cells, as a spreadsheet would paste them. */
  text: string;
}

/** The XML of a sheet is about ten times as long as its words. */
const MOST_XML_BYTES = LIMITS.listBytes * 10;

/** The library makes room for every cell up to the last one that is filled. */
const MOST_CELLS = 2_000_000;
const FILLED_CELL = /r="([A-Z]{1,3})(\d+)"[^<>]*>\s*<(?:\w+:)?(?:v|is|f)\b/g;

/** The XML parts, or undefined where they are too large. No more than the limit is unpacked. */
function partsOf(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (total += originalSize) <= MOST_XML_BYTES,
  });
  return total <= MOST_XML_BYTES ? parts : undefined;
}

function extentOf(part: Uint8Array): number {
  let [width, height] = [0, 0];
  for (const [, letters, row] of strFromU8(part).matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  return width * height;
}

function cellWriter(language: string): (cell: unknown) => string {
  const numbers = new Intl.NumberFormat(language, {
    useGrouping: false,
    numberingSystem: 'latn',
    maximumSignificantDigits: 15,
  });
  const days = new Intl.DateTimeFormat(language, { timeZone: 'UTC', dateStyle: 'medium' });
  const times = new Intl.DateTimeFormat(language, { timeZone: 'UTC', timeStyle: 'short' });
  return (cell) => {
    if (typeof cell === 'number') return numbers.format(cell);
    if (!(cell instanceof Date)) return String(cell ?? '');
    // A time of day is stored as a date before the calendar of spreadsheets begins.
    return (cell.getUTCFullYear() < 1900 ? times : days).format(cell);
  };
}

/** The sheets that hold anything, or undefined where they are too large. Throws if damaged. */
export async function sheetsOf(file: Blob, language: string): Promise<Sheet[] | undefined> {
  const parts = partsOf(new Uint8Array(await file.arrayBuffer()));
  if (!parts) return undefined;
  const extent = Object.values(parts).reduce((sum, part) => sum + extentOf(part), 0);
  if (extent > MOST_CELLS) throw new RangeError('The cells lie too far apart');
  // The library would unpack a large part in a worker, which the site's security policy forbids.
  const bytes = zipSync(parts, { level: 0 });
  const written = cellWriter(language);
  return (await readWorkbook(bytes))
    .map(({ sheet, data = [] }) => {
      // A chart is a sheet without data.
      const rows = data.filter((row) => row.some((cell) => cell !== null));
      const cells = rows.map((row) => row.map(written));
      return { name: sheet, text: Papa.unparse(cells, { delimiter: '\t', newline: '\n' }) };
    })
    .filter(({ text }) => text.trim());
}
