import { LIMITS } from '../decks/model';

/** A line that is not blank. */
export interface Line {
  /** From 1. */
  line: number;
  text: string;
  followsBlank: boolean;
  /** Set where it is plainly no pair. */
  kind?: 'section' | 'tableHead' | 'longLine' | 'openQuote';
}

/** A list may be twenty decks long, and one of them is chosen. */
export const MOST_LINES: number = LIMITS.pairs * 20;
/** Room for 500 cards on one line. A much longer line keeps a browser busy with its layout. */
export const LONGEST_LINE = 50_000;
const SHORTENED_LINE = 200;

/** All but tabs and line ends, with a terminal's colour codes and stray byte order marks. */
// eslint-disable-next-line no-control-regex
export const CONTROLS = /\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff]/g;
/** Copied from a web page. French needs the one before its "?". */
const HARD_SPACE = /\u00a0(?=\p{L})/gu;
const LINE_END = /\r\n|[\r\n\f\v\u0085\u2028\u2029]/;
/** Nothing, or the empty cells of a spreadsheet. */
const BLANK = /^(?:[\s;\u200b\u200e\u200f]*|[\s,]*|""(?:[;,\t]"")*)$/;
/** A line drawn with dashes or the like, a bullet with nothing after it, or a fence of code. */
const DRAWING = /^(?:[\s+]*(?=[-=_*—─]{3})[-=_*—─+ ]*$|\s*(?:[-*•]\s|```\w*)\s*$)/;

export const splitLines = (text: string): string[] =>
  text.replace(CONTROLS, '').replace(HARD_SPACE, ' ').split(LINE_END);

export const hasTooManyLines = (text: string): boolean =>
  text.split(LINE_END, MOST_LINES + 2).length > MOST_LINES + 1;

const cutShort = (line: string): string =>
  line.length > LONGEST_LINE ? `${line.slice(0, SHORTENED_LINE)}…` : line;

export function writtenLines(all: readonly string[]): Line[] {
  const written: Line[] = [];
  for (const [index, whole] of all.entries()) {
    const text = cutShort(whole);
    if (BLANK.test(text) || DRAWING.test(text)) continue;
    const followsBlank = (written.at(-1)?.line ?? index) < index;
    const kind = text === whole ? undefined : 'longLine';
    written.push({ line: index + 1, text, followsBlank, kind });
  }
  return written;
}
