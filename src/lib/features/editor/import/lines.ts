import { LIMITS } from '$lib/decks/model';

/** A line that is not blank. */
export interface Line {
  /** From 1. */
  line: number;
  text: string;
  followsBlank: boolean;
  /** Set where it is plainly no pair. */
  kind?: 'section' | 'tableHead' | 'openQuote';
}

/** A list may be twenty decks long, and one of them is chosen. */
export const MOST_LINES: number = LIMITS.pairs * 20;
/** Room for 500 cards on one line. A much longer line keeps a browser busy with its layout. */
const LONGEST_LINE = 50_000;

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

export type Overflow = 'listTooLarge' | 'overLimit' | 'lineTooLong';

/** Why a text is refused as a whole, if it is. */
export function overflowOf(text: string): Overflow | undefined {
  if (text.length > LIMITS.listBytes) return 'listTooLarge';
  const lines = text.split(LINE_END, MOST_LINES + 2);
  if (lines.length > MOST_LINES + 1) return 'overLimit';
  if (lines.some((line) => line.length > LONGEST_LINE)) return 'lineTooLong';
}

export function writtenLines(all: readonly string[]): Line[] {
  const written: Line[] = [];
  for (const [index, text] of all.entries()) {
    if (BLANK.test(text) || DRAWING.test(text)) continue;
    const followsBlank = (written.at(-1)?.line ?? index) < index;
    written.push({ line: index + 1, text, followsBlank });
  }
  return written;
}
