import { writeXlsx } from 'hucre';

/** An .xlsx file with these sheets, by name. */
export async function workbook(sheets: Record<string, (string | number)[][]>) {
  const named = Object.entries(sheets).map(([name, rows]) => ({ name, rows }));
  return Buffer.from(await writeXlsx({ sheets: named }));
}
