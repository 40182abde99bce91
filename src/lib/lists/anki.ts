import { decodeHTML } from 'entities/decode';
import type { Preamble } from './preamble';

const SOUND = /\[sound:[^[\]]*\]/gi;
/** `{{c1::answer}}` or `{{c1::answer::hint}}` */
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;

const answerIn = (cloze: string): string => cloze.split('::')[0];

/** The result is only ever shown as text. */
function withoutHtml(field: string): string {
  const bare = field
    .replace(/<(style|script|rt)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|td|hr)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>|<!--[^<>]*-->/gi, '');
  return decodeHTML(bare).replace(/\s+/g, ' ');
}

/** The words of a note's fields. A field of only sounds or images is empty. */
export function wordsOfNote(cells: string[], { isHtml, foreignColumns }: Preamble): string[] {
  const fields = cells
    .filter((_, column) => !foreignColumns.includes(column))
    .map((cell) => (isHtml ? withoutHtml(cell) : cell).replace(SOUND, '').trim());
  const [first = '', ...others] = fields;
  const answers = [...first.matchAll(CLOZE)].map(([, cloze]) => answerIn(cloze));
  // With no other field, the gap and what fills it are the two sides.
  if (answers.length && !others.some(Boolean) && first.replace(CLOZE, '').trim()) {
    return [first.replace(CLOZE, '…'), answers.join(', '), ...others.slice(1)];
  }
  return fields.map((field) => field.replace(CLOZE, (_, cloze) => answerIn(cloze)));
}
