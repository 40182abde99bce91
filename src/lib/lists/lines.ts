import { withoutControls } from './controls';

/** A line that is not blank. */
export interface Line {
  /** From 1. */
  number: number;
  /** Without its bullet or number. */
  text: string;
  followsBlank: boolean;
}

/** Room for 500 cards on one line. A much longer line keeps a browser busy with its layout. */
const LONGEST_LINE = 50_000;
const SHORTENED_LINE = 200;

const LINE_END = /\r\n|[\r\n\f\v\u0085\u2028\u2029]/;
/** Nothing, or the empty cells of a spreadsheet. */
const BLANK = /^(?:[\s;\u200b\u200e\u200f]*|[\s,]*|""(?:[;,\t]"")*)$/;
/** A line drawn with dashes or the like, a bullet with nothing after it, or a fence of code. */
const DRAWING = /^(?:[\s+]*(?=[-=_*—─]{3})[-=_*—─+ ]*$|\s*(?:[-*•]\s|```\w*)\s*$)/;

export const linesOf = (text: string): string[] => withoutControls(text).split(LINE_END);

export const isOverlong = (line: string): boolean => line.length > LONGEST_LINE;

/** The text with only the start of each line that is too long to show. */
export function shortened(text: string): string {
  if (!isOverlong(text)) return text;
  const lines = text.split('\n');
  if (!lines.some(isOverlong)) return text;
  return lines
    .map((line) => (isOverlong(line) ? `${line.slice(0, SHORTENED_LINE)}…` : line))
    .join('\n');
}

/** Stops after one line more than `most`. */
export function writtenLines(lines: readonly string[], most: number): Line[] {
  const written: Line[] = [];
  for (let index = 0; index < lines.length && written.length <= most; index++) {
    const text = lines[index];
    if (!text || (!isOverlong(text) && (BLANK.test(text) || DRAWING.test(text)))) continue;
    const followsBlank = written.length > 0 && written[written.length - 1].number < index;
    written.push({ number: index + 1, text, followsBlank });
  }
  return written;
}
