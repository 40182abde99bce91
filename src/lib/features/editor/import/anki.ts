import { decodeHTML } from 'entities/decode';
import type { Line } from './lines';
import type { Separator } from './separators';

/** What the lines above a list say about it: Anki's `#` headers and Excel's `sep=`. */
export interface Headers {
  lineCount: number;
  separator?: Separator;
  isAnki: boolean;
  /** Set where Anki says that it has taken all markup out itself. */
  isPlain?: boolean;
  /** Anki's ids, note types, decks and tags, from 0. */
  foreignColumns: number[];
}

const HEADER = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/;
const MARKS = { tab: '\t', semicolon: ';', equals: '=', comma: ',', pipe: '|', colon: ':' };
const SOUND = /\[sound:[^[\]]*\]/gi;
/** `{{c1::answer}}` or `{{c1::answer::hint}}` */
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}:]*)?\}\}/g;
export const HTML = /<\/[a-z]+>|<(?:br|img)\b[^<>]*>|&(?:[a-z]{2,8}|#x?[\da-f]+);/i;

const LEVEL = '0123456789+-−=()n';
const SHIFTED: Record<string, string> = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' };

const separatorOf = (nameOrMark: string): Separator | undefined =>
  Object.entries(MARKS).find((entry) => entry.includes(nameOrMark))?.[0] as Separator;

export function headersOf(lines: readonly Line[]): Headers {
  const isAnki = lines.some(({ text }) => /\[sound:[^[\]]+\]|\{\{c\d+::/.test(text));
  const headers: Headers = { lineCount: 0, isAnki, foreignColumns: [] };
  for (const { text } of lines) {
    const excel = /^"?sep=(.)"?\s*$/i.exec(text);
    const [, key = '', value = ''] = HEADER.exec(text.trimStart().toLowerCase()) ?? [];
    if (!excel && !key) break;
    headers.lineCount++;
    if (excel) headers.separator = separatorOf(excel[1]);
    else headers.isAnki = true;
    if (key === 'separator') headers.separator = separatorOf(value.trim() || value);
    if (key === 'html') headers.isPlain = value.trim() === 'false';
    if (key.endsWith(' column')) headers.foreignColumns.push(parseInt(value) - 1);
  }
  return headers;
}

/** "10³" must not become "103". Letters have no raised forms: "1st" stays, and "2^x" says so. */
function shifted(_: string, tag: string, html: string): string {
  const text = decodeHTML(html);
  const signs = [...text].map((sign) => SHIFTED[tag.toLowerCase()][LEVEL.indexOf(sign)]);
  if (signs.every(Boolean)) return signs.join('');
  if (/^(?:\p{L}{2,}|[eoa])$/u.test(text)) return html;
  return (/sup/i.test(tag) ? '^' : '_') + (text.length > 1 ? `(${html})` : html);
}

/** The result is only ever shown as text. */
export function withoutHtml(field: string): string {
  const bare = field
    .replace(/<(style|script|rt)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|td|hr)\b[^<>]*>/gi, ' ')
    .replace(/<\/?(?!su[pb]\b)[a-z][^<>]*>|<!--[^<>]*-->/gi, '')
    .replace(/<(su[pb])\b[^<>]*>([^<>]*)(?:<\/\1>)?/gi, shifted);
  return decodeHTML(bare).replace(/\s+/g, ' ').trim();
}

/** The words of a note's fields. A field of only sounds is empty. */
export function wordsOfNote(cells: string[], { foreignColumns }: Headers): string[] {
  const fields = cells
    .filter((_, column) => !foreignColumns.includes(column))
    .map((cell) => cell.replace(SOUND, '').trim());
  const [first = '', ...others] = fields;
  const answers = [...first.matchAll(CLOZE)].map(([, answer]) => answer);
  // With no other field, the gap and what fills it are the two sides.
  if (answers.length && !others.some(Boolean) && first.replace(CLOZE, '').trim()) {
    return [first.replace(CLOZE, '…'), answers.join(', '), ...others.slice(1)];
  }
  return fields.map((field) => field.replace(CLOZE, '$1'));
}
