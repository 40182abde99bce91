// Reads the sheets of an .xlsx or .ods workbook as the text that a spreadsheet program shows.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { formatValue, readOds, readXlsx, type CellValue, type Sheet } from 'hucre';
import Papa from 'papaparse';
import { LIMITS } from '$lib/decks/schema';

export interface WorkbookSheet {
  name: string;
  /** The cells as tab-separated text, as if they had been copied from a spreadsheet. */
  text: string;
}

/** The XML of a sheet is about ten times as long as its words. */
const MAX_XML_BYTES = LIMITS.listBytes * 10;
/** An .ods sheet ends with one empty column that is repeated thousands of times. */
const MAX_REPEATED_COLUMNS = 1024;
/** Excel's default date format, which it displays in the user's locale. */
const STANDARD_DATE = 'm/d/yyyy';

/** Returns undefined if the XML files are too large. No more than the limit is unpacked. */
function unzipXmlFiles(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$|^mimetype$/.test(name) && (total += originalSize) <= MAX_XML_BYTES,
  });
  return total <= MAX_XML_BYTES ? files : undefined;
}

/** `table` is the XML of a sheet up to its first row. */
function readOdsColumns(table: string): Sheet['columns'] {
  return (table.match(/<table:table-column(?=[ /])[^<>]*>/g) ?? []).flatMap((column) => {
    const repeats = Number(/columns-repeated="(\d+)"/.exec(column)?.[1] ?? 1);
    const hidden = /visibility="(?:collapse|filter)"/.test(column);
    return Array(Math.min(repeats, MAX_REPEATED_COLUMNS)).fill({ hidden });
  });
}

/**
 * An .ods file holds each cell's text as shown, but hucre gives it only for a cell without a type.
 * It also skips rows in groups, fills in every styled empty cell, and ignores what is hidden.
 * So the XML is rewritten before hucre reads it.
 */
async function readOdsSheets(files: Unzipped): Promise<Sheet[]> {
  const xml = strFromU8(files['content.xml']);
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
    zipSync({ ...files, 'content.xml': strToU8(shown) }, { level: 0 }),
  );
  return sheets.map((sheet, index) => ({
    ...sheet,
    hidden: hidden.some(([, style]) => tables[index].includes(`style-name="${style}"`)),
    columns: readOdsColumns(tables[index]),
  }));
}

/** hucre formats dates and numbers in English, so the default formats use `Intl` instead. */
function createCellFormatter(language: string): (value: CellValue, format?: string) => string {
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

/** Returns the visible, non-empty sheets, or undefined if too large. Rejects a damaged file. */
export async function readWorkbook(
  file: Blob,
  language: string,
): Promise<WorkbookSheet[] | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const files = unzipXmlFiles(bytes);
  if (!files) return undefined;
  const sheets = files['content.xml']
    ? await readOdsSheets(files)
    : (await readXlsx(bytes, { readStyles: true })).sheets;
  const formatCell = createCellFormatter(language);
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(({ name, rows, cells, rowDefs, columns }) => {
      const shown = rows.flatMap((values, row) => {
        if (rowDefs?.get(row)?.hidden || values.every((value) => value === null)) return [];
        const texts = values.map((value, column) =>
          value === null ? '' : formatCell(value, cells?.get(`${row},${column}`)?.style?.numFmt),
        );
        return [texts.filter((_, column) => !columns?.[column]?.hidden)];
      });
      // The rows are padded to one length, so that the parser does not take tabs for alignment.
      const width = shown.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
      const padded = shown.map((row) =>
        Array.from({ length: width }, (_, column) => row[column] ?? ''),
      );
      return { name, text: Papa.unparse(padded, { delimiter: '\t', newline: '\n' }) };
    })
    .filter(({ text }) => text.trim());
}
