import Papa from 'papaparse';

/** Without a byte order mark, Excel misreads every letter outside ASCII. */
const BYTE_ORDER_MARK = '\ufeff';

/** A cell that a spreadsheet would run as a formula gets a `'` before it. */
export function createCsvFile(rows: (string | number)[][]): Blob {
  // Papa Parse's own pattern misses a cell with a line break.
  const text = Papa.unparse(rows, { quotes: true, escapeFormulae: /^[=+\-@\t\r]/ });
  return new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv;charset=utf-8' });
}
