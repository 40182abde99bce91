import Papa from 'papaparse';

/** Without this mark, Excel misreads every letter outside ASCII. */
const BYTE_ORDER_MARK = '\ufeff';

/** A table for a spreadsheet. A cell that would be a formula gets a `'` before it. */
export function createCsvFile(rows: (string | number)[][]): Blob {
  // Papa Parse's own pattern misses a cell with a line break.
  const text = Papa.unparse(rows, { quotes: true, escapeFormulae: /^[=+\-@\t\r]/ });
  return new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv;charset=utf-8' });
}
