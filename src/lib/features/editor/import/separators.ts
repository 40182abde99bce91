// Splits a line into cells at each kind of separator. Dashes, spaces and changes of script (writing
// system, as in "tea 茶") can also be part of a side, so they have functions that find them.
import Papa from 'papaparse';

/** These count as one script, because a Japanese word mixes them. Unicode gives ー no script. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]/u;
const OTHER_SCRIPTS = 'Latin Cyrillic Greek Arabic Hebrew Hangul Thai Devanagari'.split(' ');
const SCRIPTS: [string, RegExp][] = [
  ...OTHER_SCRIPTS.map((name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, 'u')]),
  ['EastAsian', EAST_ASIAN],
];

/** Returns the script of the first letter, or '' without one. Stress and length signs are skipped. */
export function getScript(text: string): string {
  const letter = /(?!\p{Lm})\p{L}/u.exec(text)?.[0];
  if (!letter) return '';
  return SCRIPTS.find(([, pattern]) => pattern.test(letter))?.[0] ?? 'Other';
}

/** The Latin capitals in "Tシャツ" and "卡拉OK" are not a change of script. */
const BORROWED_CAPITALS = /^[A-Z]+(?=\p{Lo})|(?<=\p{Lo})[A-Z]+$/gu;
/** Chinese and Japanese are often typed next to another script without a space. */
const UNSPACED_CHANGE = new RegExp(
  `(?<=${EAST_ASIAN.source})(?=[A-Z]?\\p{Ll}{2})|(?<=\\p{Ll}{2})(?=${EAST_ASIAN.source})`,
  'u',
);
/** Matches the space between a Japanese word and its reading. */
const READING = /(?<=^[^\s\p{sc=Latin}]*\p{sc=Han}\p{sc=Hiragana}*) (?=[\p{sc=Hiragana}ー]+\s*$)/u;
/** A line with two valid sides is never longer than this. */
const SEARCHED_LENGTH = 300;

/** Returns the index at which the script changes without a separator, or -1. */
export function findScriptChange(line: string): number {
  const start = line.slice(0, SEARCHED_LENGTH);
  let end = 0;
  let endScript = '';
  for (const { index, 0: word } of start.matchAll(/[\p{L}\p{M}]+/gu)) {
    const core = word.replace(BORROWED_CAPITALS, '');
    const between = line.slice(end, index);
    if (endScript && getScript(core) && getScript(core) !== endScript && between.includes(' ')) {
      return /[\t,;:=|/>~–—，、；：＝｜،؛→-]/.test(between) ? -1 : end + between.lastIndexOf(' ');
    }
    end = index + word.length;
    endScript = getScript([...core].reverse().join(''));
  }
  return Math.max(start.search(UNSPACED_CHANGE), start.search(READING));
}

type TextRange = [start: number, end: number];
/** Returns the ranges of a line that separate its sides. */
type SeparatorFinder = (line: string) => TextRange[];

/** The finder tries the patterns in order, and uses only the first one that matches. */
function createPatternFinder(...patterns: RegExp[]): SeparatorFinder {
  return (line) => {
    const pattern = patterns.find((each) => line.search(each) >= 0);
    const matches = pattern ? [...line.matchAll(pattern)] : [];
    return matches.map(({ index, 0: mark }) => [index, index + mark.length]);
  };
}

/** Finds a separator that the user typed, and prefers occurrences with spaces around them. */
function createCustomFinder(mark: string): SeparatorFinder {
  const core = mark.replaceAll('\\t', '\t').replace(/^ +| +$/g, '');
  if (!core) return createPatternFinder(new RegExp(`(?<=\\S) {${mark.length},}(?=\\S)`, 'g'));
  const escaped = core.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return createPatternFinder(new RegExp(`\\s${escaped}\\s`, 'g'), new RegExp(escaped, 'g'));
}

// A long dash has priority, so that "5 - 3 – 2" is split into "5 - 3" and "2".
const findSpacedDashes = createPatternFinder(/\s[–—]\s/g, /\s-\s/g, /\s(?:-{2,3}|[−―－‐])\s/g);

/**
 * Finds dashes that lack a space on one or both sides, except those in "Hund, -e",
 * "Vor- und Nachteil", "5 -3", "1914–1918" and "->".
 */
export const findUnevenDashes = createPatternFinder(
  /(?<=[^\s,;<–—-] ?)(?:\s[-–—]{1,2}(?![\d\s>–—-])|(?<! )[-–—]{1,2}\s(?!(?:und|oder|and|or) ))/g,
  /(?<=[^\s<–—-])(?:[–—―－]{1,2}|--)(?=[^\s>–—-])(?!(?<=\d.)\d)/g,
);

export function findDashes(line: string): TextRange[] {
  const spaced = findSpacedDashes(line);
  return spaced.length ? spaced : findUnevenDashes(line);
}

const COMPOUND_START = /^(?:(?!I$)\p{L}|anti|co|ex|non|post|pre|pro|re|self|semi|well|arc|grand)$/u;
const getWordBefore = (line: string, at: number): string =>
  line
    .slice(Math.max(0, at - 40), at)
    .split(/[\s-]/)
    .at(-1)!;

/** Whether the script or case changes at a hyphen, as in "horse-Pferd" but not "ice-cream". */
export function isSeparatingHyphen(line: string, at: number): boolean {
  const [before, after] = [getWordBefore(line, at), line.slice(at + 1, at + 4)];
  const scripts = [getScript(before), getScript(after)];
  if (scripts.every(Boolean) && scripts[0] !== scripts[1]) return true;
  return /^\p{Ll}+$/u.test(before) && /^\p{Lu}/u.test(after);
}

const findAllHyphens = createPatternFinder(/(?<=[^\s<-])-(?=[^\s>-])(?!(?<=\d-)\d)/g);

/** Finds dashes if the line has any, or else the hyphens that are not clearly inside a word. */
function findHyphens(line: string): TextRange[] {
  const dashes = findDashes(line);
  if (dashes.length) return dashes;
  const hyphens = findAllHyphens(line).filter(([at]) => {
    const word = getWordBefore(line, at);
    return (
      !COMPOUND_START.test(word.length > 1 ? word.toLowerCase() : word) || /\p{Lo}/u.test(word)
    );
  });
  const separating =
    hyphens.length > 1 ? hyphens.filter(([at]) => isSeparatingHyphen(line, at)) : [];
  return separating.length === 1 ? separating : hyphens;
}

/** Finds two or more spaces, or one wide space, unless another separator is next to them. */
const findWideSpaces = createPatternFinder(
  /(?<=[^\s,;:=|/>~–—，、；：＝｜،؛→-])(?:\s{2,}|[\t\u3000])(?=[^\s,;:=|/>~–—，、；：＝｜،؛→-])/g,
);

function findScriptBoundary(line: string): TextRange[] {
  const change = findScriptChange(line);
  return change < 0 ? [] : [[change, change]];
}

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
  return (text, shouldParseQuotes) => {
    const delimiter = delimiters.find((mark) => text.includes(mark)) ?? delimiters[0];
    return splitCells(text, delimiter, shouldParseQuotes);
  };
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
    const starts = [0, ...ranges.map(([, end]) => end)];
    const parts = starts.map((start, index) => text.slice(start, ranges[index]?.[0]));
    return splitCells(parts.join(PLACEHOLDER), PLACEHOLDER, shouldParseQuotes);
  };
}

const splitAtBars = createCsvSplitter('|', '｜');
const keepWhole = createCsvSplitter(PLACEHOLDER);

/** The order is that of preference. Drafts store these names, so they must not change. */
export const SPLITTERS = {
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
  // Each side is on a line of its own. `linesPerCard` says how many lines there are, two by default.
  twoLines: keepWhole,
  none: keepWhole,
} satisfies Record<string, LineSplitter>;

export type Separator = keyof typeof SPLITTERS;
export const SEPARATORS = Object.keys(SPLITTERS) as Separator[];

export const createCustomSplitter = (mark: string): LineSplitter =>
  createTypedSplitter(createCustomFinder(mark));
