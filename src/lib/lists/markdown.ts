import type { Line } from './lines';
import { isMostly } from './tally';

export interface Markdown {
  lines: Line[];
  title?: Line;
  /** The numbers of the lines that head a table. */
  tableHeads: number[];
}

const HEADING = /^(#{1,6}) +(?=[\p{L}\p{N}\p{Extended_Pictographic}*])/u;
const EMPHASIS = /(\*\*|`)(?=\S)([^*`]+)\1/g;

const isTableRule = (text: string = ''): boolean =>
  /^[\s|:-]+$/.test(text) && text.includes('|') && /--|-\|-|-:|:-/.test(text);

/** Takes out the headings of sections, the rules of tables, and the marks of bold text. */
export function withoutMarkdown(all: readonly Line[]): Markdown {
  const markdown: Markdown = { lines: [], tableHeads: [] };
  for (const [index, line] of all.entries()) {
    const [marker, hashes] = HEADING.exec(line.text) ?? [];
    // One # among other lines may be the number sign: "# of legs - 4".
    const isHeading = marker && (hashes.length > 1 || index === 0 || line.followsBlank);
    if (isHeading && !line.text.includes('\t')) {
      if (index === 0) markdown.title = { ...line, text: line.text.slice(marker.length).trim() };
    } else if (isTableRule(line.text) && all[index - 1]?.text.includes('|')) {
      markdown.tableHeads.push(all[index - 1].number);
    } else markdown.lines.push(line);
  }
  const { lines, tableHeads, title } = markdown;
  const isMarkdown =
    title || tableHeads.length || isMostly(lines, ({ text }) => /\*\*\p{L}/u.test(text));
  if (!isMarkdown) return markdown;
  const plain = (line: Line): Line => ({ ...line, text: line.text.replace(EMPHASIS, '$2') });
  return { lines: lines.map(plain), tableHeads, title: title && plain(title) };
}
