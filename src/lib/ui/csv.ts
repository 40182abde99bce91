import Papa from 'papaparse';

/** Without a byte order mark, Excel misreads every letter outside ASCII. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * A cell that a spreadsheet would run as a formula gets a `'` before it. Excel expects semicolons
 * between cells where the decimal mark is a comma. It follows the device's locale, which is
 * therefore the default here, and not the language of the page.
 */
export function createCsvFile(rows: (string | number)[][], locale?: string): Blob {
  const delimiter = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  // Papa Parse's own pattern misses a cell with a line break.
  const text = Papa.unparse(rows, { delimiter, quotes: true, escapeFormulae: /^[=+\-@\t\r]/ });
  return new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv;charset=utf-8' });
}
