import { LIMITS } from '../decks/model';
import { wordsOfNote } from './anki';
import { doubtsOf } from './doubts';
import { entriesOf, problemAt, type SidedRow } from './entries';
import { refused, type List } from './list';
import type { ListOptions, LoneLines } from './options';
import { prepare, type Prepared } from './prepare';
import { bestReading, occursIn, type Reading } from './reading';
import { filled, isParted, type Row } from './rows';
import { sidesOf, tableOf, withoutEmptyColumns, type Table } from './table';
import { headOf } from './title';

export type { List };

function readingOf({ lines, all, preamble, tableHeads }: Prepared, options: ListOptions): Reading {
  const declared = preamble.separator ?? (tableHeads.length ? 'pipe' : undefined);
  // A spreadsheet that saves the file again keeps the header, but may change the separator.
  const separator =
    options.separator ?? (declared && occursIn(lines, declared) ? declared : undefined);
  const reading = bestReading(lines, all, { ...options, separator });
  if (!preamble.isAnki) return reading;
  const rows = reading.rows.map((row) => ({
    ...row,
    cells: row.cells && wordsOfNote(row.cells, preamble),
  }));
  return { ...reading, rows };
}

/** Without the heading, the notes above it, and its repeats above later sections. */
function cardRowsOf(rows: Row[], { first, hasHeading }: Table, { tableHeads }: Prepared): Row[] {
  if (!hasHeading || !first) return rows;
  const heading = filled(first).join('\n');
  return rows.filter(
    (row) =>
      row.line > first.line && !tableHeads.includes(row.line) && filled(row).join('\n') !== heading,
  );
}

function loneLinesOf(
  rows: SidedRow[],
  reading: Reading,
  options: ListOptions,
): LoneLines | undefined {
  if (reading.isJoined) return 'joined';
  const hasLone = rows.some(({ sides, mayBeAlone }) => sides.length === 1 && !mayBeAlone);
  return options.loneLines ?? (hasLone ? 'leftOut' : undefined);
}

/** Any text gives pairs, and a problem for each line that gives none. */
export function readList(text: string, options: ListOptions = {}): List {
  if (text.length > LIMITS.listBytes) return refused('listTooLarge');
  const prepared = prepare(text, options);
  if (!prepared) return refused('tooManyPairs');

  const reading = readingOf(prepared, options);
  const head = headOf(reading.rows, prepared, options);
  const rows = withoutEmptyColumns(head.body);
  const table = tableOf(rows, options, prepared.tableHeads);
  const mayBeAlone = options.loneLines ? options.loneLines === 'single' : !rows.some(isParted);
  const sided = [
    ...head.stray,
    ...cardRowsOf(rows, table, prepared).map((row) => ({
      row,
      sides: sidesOf(row, table),
      mayBeAlone,
    })),
  ];
  const { entries, problems } = entriesOf(sided, prepared.all);
  if (entries.length > LIMITS.pairs) return refused('tooManyPairs');

  const overlong = prepared.overlong.map((line) => problemAt('longLine', line.number, line.text));
  return {
    entries,
    problems: [...overlong, ...problems],
    title: head.title,
    languages: table.languages,
    separator: reading.separator,
    loneFirst: head.firstLine?.text,
    firstRow: table.first ? sidesOf(table.first, table) : [],
    hasHeading: table.hasHeading,
    isNumbered: prepared.isNumbered,
    loneLines: loneLinesOf(sided, reading, options),
    columnSamples: table.columnSamples,
    columns: table.columns,
    ...doubtsOf({ prepared, reading, head, table, entries, problems }, options),
  };
}
