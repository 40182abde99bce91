import type { Line } from './lines';
import type { Separator } from './separators';

/** What the lines above a list say about it: Anki's `#` headers and Excel's `sep=`. */
export interface Preamble {
  lineCount: number;
  separator?: Separator;
  isAnki: boolean;
  /** False where Anki says that it has taken all markup out itself. */
  isHtml: boolean;
  /** Anki's ids, note types, decks and tags, from 0. */
  foreignColumns: number[];
}

const ANKI_HEADER = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/;
const ANKI_MARK = /\[sound:[^[\]]+\]|\{\{c\d+::/;
const MARKS = { tab: '\t', semicolon: ';', equals: '=', comma: ',', pipe: '|', colon: ':' };

function separatorOf(nameOrMark: string): Separator | undefined {
  return Object.entries(MARKS).find((entry) => entry.includes(nameOrMark))?.[0] as Separator;
}

export function preambleOf(lines: readonly Line[]): Preamble {
  const isAnki = lines.some(({ text }) => ANKI_MARK.test(text));
  const preamble: Preamble = { lineCount: 0, isAnki, isHtml: true, foreignColumns: [] };
  for (const { text } of lines) {
    const excel = /^"?sep=(.)"?\s*$/i.exec(text);
    const [, key = '', value = ''] = ANKI_HEADER.exec(text.trimStart().toLowerCase()) ?? [];
    if (!excel && !key) break;
    preamble.lineCount++;
    if (excel) preamble.separator = separatorOf(excel[1]);
    else preamble.isAnki = true;
    if (key === 'separator') preamble.separator = separatorOf(value.trim() || value);
    if (key === 'html') preamble.isHtml = value.trim() !== 'false';
    if (key.endsWith(' column')) preamble.foreignColumns.push(Number(value) - 1);
  }
  return preamble;
}
