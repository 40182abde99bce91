// The separators that can stand between the sides of a pair, and a line splitter for each.
import Papa from 'papaparse';
import {
  findDashes,
  createPatternFinder,
  findHyphens,
  createCustomFinder,
  findScriptBoundary,
  findWideSpaces,
  type SeparatorFinder,
} from './findSeparators';

/** The order is that of preference. Drafts store these names, so they must not change. */
export const SEPARATORS = [
  'tab',
  'semicolon',
  'equals',
  'dash',
  'comma',
  'hyphen',
  'pipe',
  'arrow',
  'colon',
  'spaces',
  'script',
  'twoLines',
  'none',
] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Returns the trimmed cells of a line, or undefined if its quotes are not valid CSV. */
export type LineSplitter = (text: string, shouldParseQuotes: boolean) => string[] | undefined;

/** No line contains this character, because control characters are removed first. */
const PLACEHOLDER = '\x1f';

function parseQuotedCells(text: string, delimiter: string): string[] | undefined {
  // `Papa.parse` takes longer to set up than to read a line, so its parser is used directly.
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text, 0, false);
  const cells = errors.length || data.length !== 1 ? undefined : data[0];
  if (!cells?.some((cell) => /^ +"/.test(cell))) return cells;
  // Papa Parse only recognises a quote at the very start of a cell, so leading spaces are removed.
  const trimmed = text
    .split(delimiter)
    .map((part) => part.replace(/^ +"/, '"'))
    .join(delimiter);
  return trimmed === text ? cells : (parseQuotedCells(trimmed, delimiter) ?? cells);
}

function splitCells(
  text: string,
  delimiter: string,
  shouldParseQuotes: boolean,
): string[] | undefined {
  const isQuoted = shouldParseQuotes && text.includes('"');
  const cells = isQuoted
    ? parseQuotedCells(text.trimEnd().endsWith('"') ? text.trimEnd() : text, delimiter)
    : text.split(delimiter);
  // This removes the apostrophe that stops a spreadsheet from reading a cell as a formula.
  return cells?.map((cell) => cell.trim().replace(/^'(?=[-+=@](?!'))/, ''));
}

/** Splits by CSV rules, using the first of these delimiters that is in the line. */
function createCsvSplitter(...delimiters: string[]): LineSplitter {
  return (text, shouldParseQuotes) =>
    splitCells(
      text,
      delimiters.find((mark) => text.includes(mark)) ?? delimiters[0],
      shouldParseQuotes,
    );
}

const QUOTED = /(?<![\p{L}\p{N}])"[^"]*"/gu;
/** Matches text in brackets, and a pronunciation between slashes. */
const BRACKETED = /\([^()]*\)|（[^（）]*）|\[[^[\]]*\]|(?<= )\/[^\s/]+\/(?= )/g;
const mask = (part: string): string => '_'.repeat(part.length);

/** Splits hand-typed lines, where a separator inside quotes or brackets is part of its side. */
function createTypedSplitter(find: SeparatorFinder): LineSplitter {
  return (text, shouldParseQuotes) => {
    const unquoted = shouldParseQuotes && text.includes('"') ? text.replace(QUOTED, mask) : text;
    const masked = unquoted.replace(BRACKETED, mask);
    let ranges = find(masked);
    // In ":( - sad :)" the brackets belong to smileys, and enclose nothing.
    if (!ranges.length && masked !== unquoted && !/\p{L}/u.test(masked)) ranges = find(unquoted);
    if (!ranges.length) return splitCells(text, PLACEHOLDER, shouldParseQuotes);
    const parts = ranges.map(([start], index) => text.slice(ranges[index - 1]?.[1] ?? 0, start));
    return splitCells(
      [...parts, text.slice(ranges.at(-1)?.[1] ?? 0)].join(PLACEHOLDER),
      PLACEHOLDER,
      shouldParseQuotes,
    );
  };
}

const splitAtBars = createCsvSplitter('|', '｜');
const keepWhole = createCsvSplitter(PLACEHOLDER);

export const SPLITTERS: Record<Separator, LineSplitter> = {
  tab: createCsvSplitter('\t'),
  semicolon: createCsvSplitter(';', '；', '؛'),
  equals: createTypedSplitter(
    createPatternFinder(/\s=\s/g, /(?<![<>!=])=+(?![>=])/g, /＝|=(?![>=])/g),
  ),
  dash: createTypedSplitter(findDashes),
  comma: createCsvSplitter(',', '，', '،', '、'),
  hyphen: createTypedSplitter(findHyphens),
  // Markdown writes a bar inside a cell as \|.
  pipe: (text, shouldParseQuotes) =>
    splitAtBars(text.replaceAll('\\|', PLACEHOLDER), shouldParseQuotes)?.map((cell) =>
      cell.replaceAll(PLACEHOLDER, '|'),
    ),
  arrow: createTypedSplitter(createPatternFinder(/<?[-=–—]{1,3}>|[→⇒⟶⟹⇨➔➜➝➞➡↔⇔←]\ufe0f?/g)),
  // The colons in "8:30", "12 : 4" and "https://" do not separate.
  colon: createTypedSplitter(
    createPatternFinder(/:{2,3}/g, /：/g, /:(?!(?<=\d :) \d)\s/g, /:(?!\/\/|\s|(?<=\d:)\d)/g),
  ),
  spaces: createTypedSplitter(findWideSpaces),
  script: createTypedSplitter(findScriptBoundary),
  twoLines: keepWhole,
  none: keepWhole,
};

export const createCustomSplitter = (mark: string): LineSplitter =>
  createTypedSplitter(createCustomFinder(mark));
