import { LIMITS } from '$lib/decks/model';
import { headersOf, HTML, withoutHtml, wordsOfNote, type Headers } from './anki';
import { cardsIn, seemsPair } from './cards';
import { guessSeparator, isContinued, missedSeparatorIn, type Guess } from './guess';
import {
  MOST_LINES,
  overflowOf,
  splitLines,
  writtenLines,
  type Line,
  type Overflow,
} from './lines';
import { isMarkdown, withHeadings, withoutMarkdown, withTablesAligned } from './markdown';
import { withoutBullets, withoutEndMarks, withoutNumbers } from './markers';
import type { ListOptions } from './options';
import { readRows, type Entry, type LineProblem, type ReadRow } from './pairs';
import { inTwos, isParted, rowsOf, withLoneLinesJoined, type Row } from './rows';
import { cutterAt, CUTTERS, type Separator } from './separators';
import { tableOf, type Table } from './table';
import { isMostly } from './tally';

/** How the text was cut, for the person to see and change. What does not apply is undefined. */
interface Reading extends Pick<ListOptions, 'isNumbered' | 'hasBullets' | 'loneLines'> {
  separator: Separator;
  markup?: { kind: 'html' | 'markdown'; isRemoved: boolean };
  /** Whether two readings are likely. */
  isInDoubt: boolean;
}

export interface List
  extends Reading, Pick<Table, 'languages' | 'width' | 'columns' | 'unusedColumns'> {
  /** Set where the list as a whole is refused. */
  fault?: Overflow;
  title?: string;
  rows: ReadRow[];
  entries: Entry[];
  problems: LineProblem[];
  /** Set where the entries are one deckful of more pairs. */
  part?: { index: number; total: number };
  /** A card that holds the semicolon that also stands between the cards. */
  unclearCard?: string;
  /** Most lines pair with themselves, yet seem to have two sides. */
  unparted?: { mark?: string };
}

function markupOf(
  lines: readonly Line[],
  isAnki: boolean,
  choice: ListOptions['markup'],
): Reading['markup'] {
  const isHtml = choice === 'html' || isAnki || lines.some(({ text }) => HTML.test(text));
  const hasMarks = lines.some(({ text }) => withoutMarkdown(text) !== text);
  const isKnown = choice ? choice === 'markdown' : isMarkdown(lines);
  if (hasMarks && !isAnki && (isKnown || !isHtml)) return { kind: 'markdown', isRemoved: isKnown };
  if (isHtml) return { kind: 'html', isRemoved: choice ? choice !== 'none' : isAnki || isKnown };
}

/** The one that the person or the text itself names, or else the likeliest. */
function separatorOf(lines: Line[], all: string[], headers: Headers, options: ListOptions): Guess {
  const declared = lines.some(({ kind }) => kind === 'tableHead') ? 'pipe' : headers.separator;
  // A spreadsheet that saves the file again keeps the header, but may change the separator.
  const isDeclared = declared && lines.some((line) => CUTTERS[declared](line.text, false)![1]);
  const chosen = options.mark ? 'none' : options.separator;
  const known = chosen ?? (isDeclared && declared);
  if (known) return { separator: known, isInDoubt: false };
  const guess = guessSeparator(lines, all);
  const areWords = options.layout === 'words' && guess.separator === 'none';
  return areWords ? { ...guess, separator: 'comma' } : guess;
}

function withPlainCells(row: Row, headers: Headers, isHtml: boolean): Row {
  const fields = isHtml ? row.cells.map(withoutHtml) : row.cells;
  const cells = headers.isAnki ? wordsOfNote(fields, headers) : fields;
  return { ...row, cells: cells.some(Boolean) ? cells : [row.text] };
}

/** `all` are the lines as typed, blank ones too. */
function cutIntoRows(all: string[], options: ListOptions): { rows: Row[]; reading: Reading } {
  const written = writtenLines(all);
  const headers = headersOf(written);
  let lines = withHeadings(written.slice(headers.lineCount));
  const markup = headers.isPlain ? undefined : markupOf(lines, headers.isAnki, options.markup);
  const removed = markup?.isRemoved && markup.kind;
  if (removed === 'markdown') {
    lines = lines.map((line) => ({ ...line, text: withoutMarkdown(line.text) }));
  }
  const bullets = withoutBullets(withoutEndMarks(lines), options.hasBullets);
  const numbers = withoutNumbers(bullets.lines, options.isNumbered);
  const guess = separatorOf(numbers.lines, all, headers, options);
  const { separator } = guess;

  let rows = rowsOf(numbers.lines, all, options.mark ? cutterAt(options.mark) : CUTTERS[separator]);
  const seemsContinued = !options.loneLines && separator === 'tab' && isContinued(rows);
  const loneLines = seemsContinued ? 'joined' : options.loneLines;
  if (separator === 'twoLines') rows = inTwos(rows);
  else if (loneLines === 'joined') rows = withLoneLinesJoined(rows);

  const mayBeMarkup = markup && !removed && !options.markup;
  const doubts = [
    guess.isInDoubt,
    bullets.isInDoubt,
    numbers.isInDoubt,
    seemsContinued,
    mayBeMarkup,
  ];
  return {
    rows: withTablesAligned(rows).map((row) => withPlainCells(row, headers, removed === 'html')),
    reading: {
      separator,
      loneLines,
      markup,
      hasBullets: bullets.isRemoved,
      isNumbered: numbers.isRemoved,
      isInDoubt: doubts.some(Boolean),
    },
  };
}

function partOf(total: number, chosen: number = 0): List['part'] {
  const last = Math.ceil(total / LIMITS.pairs) - 1;
  return last > 0 ? { index: Math.min(chosen, last), total } : undefined;
}

function problemOf({ leftOut: fault, line, text }: ReadRow): LineProblem | [] {
  if (!fault || fault === 'title' || fault === 'heading' || fault === 'unticked') return [];
  return { fault, line, text: text.trim() };
}

/** Any text gives a table, its pairs, and a problem for each row that should give one and does not. */
export function readList(text: string, options: ListOptions = {}): List {
  const fault = overflowOf(text);
  if (fault) return { ...readList(''), fault };
  const lines = splitLines(text);
  const written = writtenLines(lines).map((line) => line.text);
  const cards = cardsIn(written, options);
  if (cards && cards.length > MOST_LINES) return { ...readList(''), fault: 'overLimit' };

  const { rows: cutRows, reading } = cutIntoRows(cards ?? lines, options);
  const table = tableOf(cutRows, reading.separator, options);
  const rows = readRows(table, options);
  const entries = rows.flatMap((row) => row.entries);
  if (options.layout === 'sideBySide') entries.sort((a, b) => a.block - b.block);
  const part = partOf(entries.length, options.part);
  const start = (part?.index ?? 0) * LIMITS.pairs;
  const problems = rows.flatMap(problemOf);

  const { languages, width, columns } = table;
  const isOnePair = (options.layout ?? 'onePair') === 'onePair';
  const isChosenSingle =
    !isOnePair || options.loneLines === 'single' || (options.separator === 'none' && !options.mark);
  const unparted = isChosenSingle || rows.some(isParted) ? undefined : missedSeparatorIn(rows);
  // The last row is mostly the one that is being typed.
  const isLeftOut = rows.slice(0, -1).some(({ leftOut }) => leftOut);
  // "go - went; gehen - ging" is one pair, and "dog - Hund; cat - Katze" two.
  const isCrowded = cards
    ? written.length > 1
    : isMostly(entries, ({ pair }) => pair.length > 1 && pair.every(seemsPair));
  const unclearCard = cards?.find((card) => /;./.test(card));
  const doubts = [reading.isInDoubt, unclearCard, unparted, part, isLeftOut, isCrowded];
  const hasLoneLines = problems.some(({ fault }) => fault === 'oneSide');
  return {
    ...reading,
    title: rows[0]?.leftOut === 'title' ? rows[0].cells[0].trim() : undefined,
    languages,
    width,
    columns,
    unusedColumns: isOnePair ? table.unusedColumns : 0,
    rows,
    entries: entries.slice(start, start + LIMITS.pairs),
    problems,
    part,
    unparted,
    unclearCard,
    loneLines: reading.loneLines ?? (hasLoneLines ? 'leftOut' : undefined),
    isInDoubt: width > 2 || table.isFirstPairInDoubt || doubts.some(Boolean),
  };
}
