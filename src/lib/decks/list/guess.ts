import { rowsOf, SEPARATORS, type Row, type Separator } from './rows';

export const filled = ({ cells = [] }: Row): string[] => cells.filter(Boolean);

/** The commonest of these numbers; the smallest where several are as common. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

/** From 0 to 1: how much of the list a separator parts into equal columns. */
function fitOf(lines: readonly string[], start: number, separator: Separator): number {
  const rows = rowsOf(lines, start, separator);
  const hasTitle = rows.length > 1 && filled(rows[0]).length === 1;
  const body = rows.slice(Number(hasTitle));
  const parted = body.filter((row) => filled(row).length > 1);
  const usual = commonest(parted.map((row) => filled(row).length));
  // Nobody types a tab by chance, so its rows may differ in length.
  const even = parted.filter((row) => separator === 'tab' || filled(row).length === usual);
  return body.length && (parted.length + even.length) / 2 / body.length;
}

/** The separator that fits best, the preferred one among equals, or none for single words. */
export function guessSeparator(lines: readonly string[], start: number): Separator {
  let best: { separator: Separator; fit: number } = { separator: 'none', fit: 0 };
  for (const separator of SEPARATORS.slice(0, -1)) {
    const fit = fitOf(lines, start, separator);
    if (fit === 1) return separator;
    if (fit > best.fit) best = { separator, fit };
  }
  // A comma is common in plain text, so it has to part more than half of the lines.
  if (best.separator === 'comma' ? best.fit > 0.5 : best.fit >= 0.5) return best.separator;
  // A spreadsheet ends each single word with the separator of an empty column.
  const words = lines.slice(start).filter((line) => line.trim());
  if (words.length && words.every((line) => line.trimEnd().endsWith(';'))) return 'semicolon';
  return words.length && words.every((line) => line.trimEnd().endsWith(',')) ? 'comma' : 'none';
}
