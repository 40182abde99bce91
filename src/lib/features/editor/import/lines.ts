// Splits the text of a list into lines, and checks its size.
import type { ListOptions } from './options';
import { findMostCommon, isMostly } from './statistics';
import { LIMITS } from '$lib/decks/schema';
import { CONTROL_CHARACTERS } from '$lib/features/my-decks/fileKind';

/** A line that is not blank. */
export interface ListLine {
  /** The line number, from 1. */
  line: number;
  text: string;
  followsBlank: boolean;
  /** Set if the line is clearly not a pair. */
  kind?: 'section' | 'tableHead' | 'openQuote';
}

/** A list may be as long as twenty decks. The user then chooses one part of it. */
export const MAX_LINES: number = LIMITS.pairs * 20;
/** This fits 500 pairs on one line. A much longer line is slow for a browser to lay out. */
const MAX_LINE_LENGTH = 50_000;

/** Text copied from a web page has no-break spaces. Those before punctuation stay, for French. */
const NO_BREAK_SPACE = /\u00a0(?=\p{L})/gu;
const LINE_END = /\r\n|[\r\n\f\v\u0085\u2028\u2029]/;
/** Matches an empty line, or a spreadsheet row of empty cells. */
const BLANK = /^(?:[\s;\u200b\u200e\u200f]*|[\s,]*|""(?:[;,\t]"")*)$/;
/** Matches a horizontal rule, an empty bullet, or a Markdown code fence. */
const DECORATION = /^(?:[\s+]*(?=[-=_*—─]{3})[-=_*—─+ ]*$|\s*(?:[-*•]\s|```\w*)\s*$)/;

export const splitLines = (text: string): string[] =>
  text.replace(CONTROL_CHARACTERS, '').replace(NO_BREAK_SPACE, ' ').split(LINE_END);

export type ListSizeError = 'listTooLarge' | 'overLimit' | 'lineTooLong';

/** Returns the message key of the size limit that the text exceeds, if any. */
export function findSizeError(text: string): ListSizeError | undefined {
  if (text.length > LIMITS.listBytes) return 'listTooLarge';
  const lines = text.split(LINE_END, MAX_LINES + 2);
  if (lines.length > MAX_LINES + 1) return 'overLimit';
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) return 'lineTooLong';
}

export function listNonBlankLines(allLines: readonly string[]): ListLine[] {
  const lines: ListLine[] = [];
  for (const [index, text] of allLines.entries()) {
    if (BLANK.test(text) || DECORATION.test(text)) continue;
    const followsBlank = (lines.at(-1)?.line ?? index) < index;
    lines.push({ line: index + 1, text, followsBlank });
  }
  return lines;
}

// The rest of this file handles several pairs on one line. Quizlet exports such lists, with any
// text between the pairs.

/** These are unlikely to be part of a side. */
const CLEAR_SIDE_SEPARATORS = ['\t', ' - ', ' – '];
const SIDE_SEPARATORS = [...CLEAR_SIDE_SEPARATORS, '=', ',', ':', '|', '-'];
const PAIR_SEPARATOR = /\\n|[;；|,/\\#*~@$%&+^_•§]+|-{2,}/g;
const ANY_SEPARATOR = /[\t;；,=|:→]| [-–—] /;
const SEPARATOR_BETWEEN_WORDS = /(?<=\p{L}) (?:[-–—=→]|[-=]>) (?=\p{L})/u;

const countMatches = (text: string, mark: string | RegExp): number => text.split(mark).length - 1;
const splitNonBlank = (text: string, mark: string | RegExp): string[] =>
  text.split(mark).filter((piece) => piece.trim());

/** Whether one side itself looks like a pair, such as "dog - Hund". */
export const looksLikePair = (side: string): boolean =>
  SEPARATOR_BETWEEN_WORDS.test(side.replace(': ', ' = '));

/** Splits a line in which every pair contains the side separator exactly once. */
function splitRegularPairs(line: string, sideSeparator: string): string[] | undefined {
  const other = findMostCommon(line.replaceAll(sideSeparator, ' ').match(PAIR_SEPARATOR) ?? []);
  const minPairs = CLEAR_SIDE_SEPARATORS.includes(sideSeparator) || other === ';' ? 2 : 3;
  return [splitNonBlank(line, ';'), splitNonBlank(line, other ?? ';')].find(
    (pairs) =>
      pairs.length >= minPairs && pairs.every((pair) => countMatches(pair, sideSeparator) === 1),
  );
}

/** Splits a line at semicolons. A piece without two sides belongs to the pair before it. */
function splitIrregularPairs(line: string, sideSeparator: string): string[] | undefined {
  const pieces = splitNonBlank(line, ';');
  const hasSides = (piece: string): boolean => piece.includes(sideSeparator);
  if (!CLEAR_SIDE_SEPARATORS.includes(sideSeparator) && !isMostly(pieces, hasSides))
    return undefined;
  const pairs: string[] = [];
  for (const piece of pieces) {
    pairs.push(hasSides(piece) || !pairs.length ? piece : `${pairs.pop()};${piece}`);
  }
  return pairs.length > 1 ? pairs : undefined;
}

function splitSingleLine(line: string, mark: string | undefined): string[] | undefined {
  if (/"[,;]"/.test(line)) return undefined;
  const sideSeparators = (mark ? [mark] : SIDE_SEPARATORS).filter(
    (each) => countMatches(line, each) > 1,
  );
  return [splitRegularPairs, splitIrregularPairs]
    .flatMap((split) => sideSeparators.map((sideSeparator) => split(line, sideSeparator)))
    .find(Boolean);
}

function splitSeveralLines(lines: readonly string[], options: ListOptions): string[] | undefined {
  const text = lines.join('\n');
  // In this format, each pair ends in a semicolon, and its second side may span several lines.
  const terminated = splitNonBlank(text, ';').map((pair) => pair.trim());
  const areTerminated = text.trimEnd().endsWith(';') && /;[^\n\t]+\t/.test(text.slice(0, 2000));
  if (areTerminated && terminated.every((pair) => /^[^\t\n]+\t[^\t]+$/.test(pair)))
    return terminated;
  // In this format, many lines look like "dog - Hund; cat - Katze".
  const pairs = splitNonBlank(text, /[\t;；\n]/);
  const canSplit = options.separator !== 'tab' && !options.mark && !text.includes('"');
  const hasInlinePairs = canSplit && pairs.length >= lines.length * 1.5;
  return hasInlinePairs && pairs.every((pair) => countMatches(pair, SEPARATOR_BETWEEN_WORDS) === 1)
    ? pairs
    : undefined;
}

/** Returns the title, if any, and one line per pair. Returns undefined if no line needs splitting. */
export function splitInlinePairs(
  lines: readonly string[],
  options: ListOptions,
): string[] | undefined {
  const { separator, mark, sheet, linesPerCard = 1 } = options;
  if (!lines.length || separator === 'semicolon' || separator === 'none') return undefined;
  if (sheet !== undefined || linesPerCard > 1) return undefined;
  const title = lines.length > 1 && !ANY_SEPARATOR.test(lines[0]) ? [lines[0]] : [];
  const rest = lines.slice(title.length);
  const pairs =
    rest.length === 1 ? splitSingleLine(rest[0], mark) : splitSeveralLines(rest, options);
  return pairs && [...title, ...pairs];
}
