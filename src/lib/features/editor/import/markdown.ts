import type { Line } from './lines';
import type { Row } from './rows';
import { isMostly } from './tally';

const HEADING = /^(#{1,6}) +(?=[\p{L}\p{N}\p{Extended_Pictographic}*][^\t]*$)/u;
const LINK = /!?\[([^[\]]*)\]\([^()]*\)/g;
const EMPHASIS = /(\*\*|`|~~)(?=\S)([^*`~]+)\1/g;
/** But not the marks of "2*3*4" or "snake_case_name". */
const LIGHT_EMPHASIS =
  /(?<![\p{L}\p{N}\\*_])(\*|__?)(?=[^\s*_])([^*_]*[^\s\\*_])\1(?![\p{L}\p{N}])/gu;

const isTableRule = (text: string = ''): boolean =>
  /^[\s|:-]+$/.test(text) && text.includes('|') && /--|-\|-|-:|:-/.test(text);

export const withoutMarkdown = (text: string): string =>
  text
    .replace(/<br ?\/?>/g, ' ')
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(LIGHT_EMPHASIS, '$2')
    .replace(/\\([*_#[\]`])/g, '$1');

/** Marks the headings of sections and tables, and drops the rules under the latter. */
export function withHeadings(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, index): Line | [] => {
    if (isTableRule(line.text)) return [];
    if (isTableRule(lines[index + 1]?.text)) return { ...line, kind: 'tableHead' };
    const [marker, hashes] = HEADING.exec(line.text) ?? [];
    // One # among other lines may be the number sign: "# of legs - 4".
    const isSection = marker && (hashes.length > 1 || index === 0 || line.followsBlank);
    return isSection ? { ...line, text: line.text.slice(marker.length), kind: 'section' } : line;
  });
}

export const isMarkdown = (lines: readonly Line[]): boolean =>
  lines.some(({ kind }) => kind === 'section' || kind === 'tableHead') ||
  isMostly(lines, ({ text }) => /\*\*\p{L}/u.test(text));

/** Puts each column of a later table under the first table's column of the same name. */
export function withTablesAligned(rows: readonly Row[]): Row[] {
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
