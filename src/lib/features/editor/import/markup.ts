// Recognises and removes the markup of Anki exports, HTML and Markdown.
import { decodeHTML } from 'entities/decode';
import type { ListLine } from './lines';
import type { ListOptions } from './options';
import type { ListRow } from './rows';
import type { Separator } from './separators';
import { isMostly } from './statistics';

/** The settings in the first lines of a file: Anki's `#` headers and Excel's `sep=`. */
export interface FileHeaders {
  lineCount: number;
  separator?: Separator;
  isAnki: boolean;
  /** Set if Anki says that its export contains no HTML. */
  isPlainText?: boolean;
  /** The indexes of Anki's columns for ids, note types, decks and tags. */
  metadataColumns: number[];
}

const HEADER = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/;
const SEPARATOR_CHARACTERS = {
  tab: '\t',
  semicolon: ';',
  equals: '=',
  comma: ',',
  pipe: '|',
  colon: ':',
};
const SOUND = /\[sound:[^[\]]*\]/gi;
/** A gap in an Anki note: `{{c1::answer}}` or `{{c1::answer::hint}}`. */
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}:]*)?\}\}/g;
const HTML = /<\/[a-z]+>|<(?:br|img)\b[^<>]*>|&(?:[a-z]{2,8}|#x?[\da-f]+);/i;

const BASELINE_SIGNS = '0123456789+-−=()naeo';
const SHIFTED_SIGNS: Record<string, string> = {
  sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿᵃᵉᵒ',
  sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₐₑₒ',
};

/** Endings as in "1st", "2ème" and "Mme", and lowered words as in "Vmax", need no ^ or _ sign. */
const READABLE_ON_BASELINE = {
  sup: /^(?:st|nde?|rd|th|ers?|è?res?|i?[eè]?mes?|lles?|[eoa]s|TM|[ºª°®™²³])$/,
  sub: /^\p{L}{2,}$/u,
};

const parseSeparator = (nameOrCharacter: string): Separator | undefined =>
  Object.entries(SEPARATOR_CHARACTERS).find((entry) =>
    entry.includes(nameOrCharacter),
  )?.[0] as Separator;

function readFileHeaders(lines: readonly ListLine[]): FileHeaders {
  const isAnki = lines.some(({ text }) => /\[sound:[^[\]]+\]|\{\{c\d+::/.test(text));
  const headers: FileHeaders = { lineCount: 0, isAnki, metadataColumns: [] };
  for (const { text } of lines) {
    const excel = /^"?sep=(.)"?\s*$/i.exec(text);
    const [, key = '', value = ''] = HEADER.exec(text.trimStart().toLowerCase()) ?? [];
    if (!excel && !key) break;
    headers.lineCount++;
    if (excel) headers.separator = parseSeparator(excel[1]);
    else headers.isAnki = true;
    if (key === 'separator') headers.separator = parseSeparator(value.trim() || value);
    if (key === 'html') headers.isPlainText = value.trim() === 'false';
    if (key.endsWith(' column')) headers.metadataColumns.push(parseInt(value) - 1);
  }
  return headers;
}

/** Writes raised or lowered text as in "10³", "1st" or "2^x", so that 10³ does not become "103". */
export function toSupOrSubText(text: string, position: 'sup' | 'sub'): string {
  // Spaces around the text are often raised with it by accident, so they stay as they are.
  return text.replace(/\S(?:.*\S)?/, (shifted) => {
    const signs = [...shifted].map((sign) => SHIFTED_SIGNS[position][BASELINE_SIGNS.indexOf(sign)]);
    if (signs.every(Boolean)) return signs.join('');
    if (READABLE_ON_BASELINE[position].test(shifted)) return shifted;
    return (position === 'sup' ? '^' : '_') + (shifted.length > 1 ? `(${shifted})` : shifted);
  });
}

/** This is not a sanitiser: the result must only be shown as text. */
function removeHtml(field: string): string {
  const text = field
    .replace(/<(style|script|rt)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|td|hr)\b[^<>]*>/gi, ' ')
    .replace(/<\/?(?!su[pb]\b)[a-z][^<>]*>|<!--[^<>]*-->/gi, '')
    .replace(/<(su[pb])\b[^<>]*>([^<>]*)(?:<\/\1>)?/gi, (_, tag, html) =>
      toSupOrSubText(decodeHTML(html), tag.toLowerCase()),
    );
  return decodeHTML(text).replace(/\s+/g, ' ').trim();
}

/** Returns the text of a note's fields, without metadata, sound references and gap markup. */
function readAnkiNote(cells: string[], { metadataColumns }: FileHeaders): string[] {
  const fields = cells
    .filter((_, column) => !metadataColumns.includes(column))
    .map((cell) => cell.replace(SOUND, '').trim());
  const [first = '', ...others] = fields;
  const answers = [...first.matchAll(CLOZE)].map(([, answer]) => answer);
  // If the note has no other field, the text with gaps and the answers become the two sides.
  if (answers.length && !others.some(Boolean) && first.replace(CLOZE, '').trim()) {
    return [first.replace(CLOZE, '…'), answers.join(', '), ...others.slice(1)];
  }
  return fields.map((field) => field.replace(CLOZE, '$1'));
}

const HEADING = /^(#{1,6}) +(?=[\p{L}\p{N}\p{Extended_Pictographic}*][^\t]*$)/u;
const LINK = /!?\[([^[\]]*)\]\([^()]*\)/g;
const EMPHASIS = /(\*\*|`|~~)(?=\S)([^*`~]+)\1/g;
/** Matches `*a*`, `_a_` and `__a__`, but not "2*3*4" or "snake_case_name". */
const LIGHT_EMPHASIS =
  /(?<![\p{L}\p{N}\\*_])(\*|__?)(?=[^\s*_])([^*_]*[^\s\\*_])\1(?![\p{L}\p{N}])/gu;

const isTableRule = (text: string = ''): boolean =>
  /^[\s|:-]+$/.test(text) && text.includes('|') && /--|-\|-|-:|:-/.test(text);

const removeMarkdown = (text: string): string =>
  text
    .replace(/<br ?\/?>/g, ' ')
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(LIGHT_EMPHASIS, '$2')
    .replace(/\\([*_#[\]`])/g, '$1');

/** Sets the `kind` of Markdown's section and table headings, and drops rules such as `|---|`. */
function markHeadings(lines: readonly ListLine[]): ListLine[] {
  return lines.flatMap((line, index): ListLine | [] => {
    if (isTableRule(line.text)) return [];
    if (isTableRule(lines[index + 1]?.text)) return { ...line, kind: 'tableHead' };
    const [marker, hashes] = HEADING.exec(line.text) ?? [];
    // A single # in the middle of a list may be the number sign: "# of legs - 4".
    const isSection = marker && (hashes.length > 1 || index === 0 || line.followsBlank);
    return isSection ? { ...line, text: line.text.slice(marker.length), kind: 'section' } : line;
  });
}

const isMarkdown = (lines: readonly ListLine[]): boolean =>
  lines.some(({ kind }) => kind === 'section' || kind === 'tableHead') ||
  isMostly(lines, ({ text }) => /\*\*\p{L}/u.test(text));

/** Reorders the columns of later Markdown tables to match the headings of the first. */
export function alignTables(rows: readonly ListRow[]): ListRow[] {
  const names = rows.find(({ kind }) => kind === 'tableHead')?.cells ?? [];
  let order: number[] = [];
  return rows.map((row) => {
    const { kind, cells } = row;
    if (kind === 'tableHead') {
      const named = names.map((name) => (name ? cells.indexOf(name) : -1));
      const others = [...cells.keys()].filter((column) => !named.includes(column));
      order = [...named.map((column) => (column < 0 ? others.shift()! : column)), ...others];
    }
    const isInTable = cells.length > 1 && cells.length <= order.length;
    return isInTable ? { ...row, cells: order.map((column) => cells[column] ?? '') } : row;
  });
}

export interface Markup {
  kind: 'html' | 'markdown';
  isRemoved: boolean;
}

function detectMarkup(
  lines: readonly ListLine[],
  isAnki: boolean,
  choice: ListOptions['markup'],
): Markup | undefined {
  const isHtml = choice === 'html' || isAnki || lines.some(({ text }) => HTML.test(text));
  const hasMarkdownSyntax = lines.some(({ text }) => removeMarkdown(text) !== text);
  const isKnown = choice ? choice === 'markdown' : isMarkdown(lines);
  if (hasMarkdownSyntax && !isAnki && (isKnown || !isHtml))
    return { kind: 'markdown', isRemoved: isKnown };
  if (isHtml) return { kind: 'html', isRemoved: choice ? choice !== 'none' : isAnki || isKnown };
}

/** Drops the file's headers and removes Markdown. HTML stays until `removeCellMarkup` is called. */
export function readMarkup(
  allLines: readonly ListLine[],
  choice: ListOptions['markup'],
): { lines: ListLine[]; headers: FileHeaders; markup?: Markup } {
  const headers = readFileHeaders(allLines);
  const lines = markHeadings(allLines.slice(headers.lineCount));
  const markup = headers.isPlainText ? undefined : detectMarkup(lines, headers.isAnki, choice);
  if (markup?.kind !== 'markdown' || !markup.isRemoved) return { lines, headers, markup };
  const plainLines = lines.map((line) => ({ ...line, text: removeMarkdown(line.text) }));
  return { lines: plainLines, headers, markup };
}

export function removeCellMarkup(row: ListRow, headers: FileHeaders, isHtml: boolean): ListRow {
  const fields = isHtml ? row.cells.map(removeHtml) : row.cells;
  const cells = headers.isAnki ? readAnkiNote(fields, headers) : fields;
  return { ...row, cells: cells.some(Boolean) ? cells : [row.text] };
}
