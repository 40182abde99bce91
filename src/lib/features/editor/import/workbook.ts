import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { formatValue, readOds, readXlsx, type CellValue, type Sheet as Cells } from 'hucre';
import Papa from 'papaparse';
import { LIMITS } from '$lib/decks/schema';

export interface WorkbookSheet {
  name: string;
  /** Its cells, as a spreadsheet would paste them. */
  text: string;
}

/** The XML of a sheet is about ten times as long as its words. */
const MOST_XML_BYTES = LIMITS.listBytes * 10;
/** A sheet ends in one run of all its empty columns. */
const LONGEST_COLUMN_RUN = 1024;
/** Excel's standard date, which it shows in the reader's own way. */
const STANDARD_DATE = 'm/d/yyyy';

/** The XML parts, or undefined where they are too large. No more than the limit is unpacked. */
function partsOf(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$|^mimetype$/.test(name) && (total += originalSize) <= MOST_XML_BYTES,
  });
  return total <= MOST_XML_BYTES ? parts : undefined;
}

/** `table` is the XML of a sheet up to its first row. */
function odsColumns(table: string): Cells['columns'] {
  return (table.match(/<table:table-column(?=[ /])[^<>]*>/g) ?? []).flatMap((column) => {
    const repeats = Number(/columns-repeated="(\d+)"/.exec(column)?.[1] ?? 1);
    const hidden = /visibility="(?:collapse|filter)"/.test(column);
    return Array(Math.min(repeats, LONGEST_COLUMN_RUN)).fill({ hidden });
  });
}

/**
 * An .ods file holds each cell's text as shown, but hucre gives it only for a cell without a type.
 * It also skips rows in groups, fills in every styled empty cell, and knows nothing of hiding.
 */
async function odsSheets(parts: Unzipped): Promise<Cells[]> {
  const xml = strFromU8(parts['content.xml']);
  const shown = xml
    .replace(/ (?:office|calcext):value-type="\w+"(?=[^<>]*>\s*<(?:text:p|office:annot))/g, '')
    .replace(
      /<\/?table:table-(?:header-rows|row-group|rows)\b[^<>]*>| table:style-name="[^"]*"/g,
      '',
    )
    .replace(/<table:table-row [^<>]*visibility="(?:collapse|filter)".*?<\/table:table-row>/gs, '');
  const hidden = [...xml.matchAll(/style:name="([^"]*)"[^<>]*>\s*<[^<>]* table:display="false"/g)];
  const tables = xml.match(/<table:table .*?<(?:table:table-row|\/table:table>)/gs) ?? [];
  const { sheets } = await readOds(
    zipSync({ ...parts, 'content.xml': strToU8(shown) }, { level: 0 }),
  );
  return sheets.map((sheet, index) => ({
    ...sheet,
    hidden: hidden.some(([, style]) => tables[index].includes(`style-name="${style}"`)),
    columns: odsColumns(tables[index]),
  }));
}

/** hucre formats in English. */
function cellWriter(language: string): (value: CellValue, format?: string) => string {
  const numbers = new Intl.NumberFormat(language, {
    useGrouping: false,
    numberingSystem: 'latn',
    maximumSignificantDigits: 15,
  });
  const locale = numbers.format(0.5).includes(',') ? 'de-DE' : 'en-US';
  const days = new Intl.DateTimeFormat(language, { timeZone: 'UTC' });
  return (value, format = 'General') => {
    if (typeof value === 'string') return value;
    if (value instanceof Date && [STANDARD_DATE, 'General'].includes(format))
      return days.format(value);
    if (typeof value === 'number' && /^(General|@)$/i.test(format)) return numbers.format(value);
    // hucre would drop a currency that is written as [$€-407].
    return formatValue(value, format.replace(/\[\$([^\]-]+)[^\]]*\]/g, '"$1"'), { locale }).trim();
  };
}

/** The visible sheets that hold anything, or undefined where they are too large. Throws if damaged. */
export async function readWorkbook(
  file: Blob,
  language: string,
): Promise<WorkbookSheet[] | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = partsOf(bytes);
  if (!parts) return undefined;
  const sheets = parts['content.xml']
    ? await odsSheets(parts)
    : (await readXlsx(bytes, { readStyles: true })).sheets;
  const written = cellWriter(language);
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(({ name, rows, cells, rowDefs, columns }) => {
      const shown = rows.flatMap((values, row) => {
        if (rowDefs?.get(row)?.hidden || values.every((value) => value === null)) return [];
        const texts = values.map((value, column) =>
          value === null ? '' : written(value, cells?.get(`${row},${column}`)?.style?.numFmt),
        );
        return [texts.filter((_, column) => !columns?.[column]?.hidden)];
      });
      // Rows of one length say that an empty cell is one, and no tab that lines words up.
      const width = shown.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
      const even = shown.map((row) =>
        Array.from({ length: width }, (_, column) => row[column] ?? ''),
      );
      return { name, text: Papa.unparse(even, { delimiter: '\t', newline: '\n' }) };
    })
    .filter(({ text }) => text.trim());
}
