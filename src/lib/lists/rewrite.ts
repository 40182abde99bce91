// Changes pairs in the text of a list. Each way to do so is read back, and the first that gives
// the wanted pairs is taken, so that no change can alter another pair.
import type { Pair } from '../decks/model';
import type { ListEntry } from './entries';
import { linesOf } from './lines';
import type { ListOptions, ListText } from './options';
import { prepare } from './prepare';
import { readList, type List } from './read';
import type { Separator } from './separators';

/** The new sides of the entries at some indexes; none for one that goes. */
type Changes = Map<number, string[]>;
type Writer = (typed: string, entry: ListEntry, sides: string[]) => string;

const MARKS: Partial<Record<Separator, string>> = {
  semicolon: ';',
  equals: ' = ',
  dash: ' - ',
  comma: ',',
  hyphen: ' - ',
  pipe: ' | ',
  arrow: ' → ',
  colon: ': ',
  spaces: '  ',
  script: ' ',
  twoLines: '\n',
};

const quoted = (side: string): string => `"${side.replaceAll('"', '""')}"`;
const asTyped = (side: string): string => side;
const quotedIfOdd = (side: string): string =>
  /^\p{L}[^\t\n";]*$/u.test(side) ? side : quoted(side);

/** Puts each new side where the old one stands, and leaves the rest of the line alone. */
function inPlace(write: (side: string) => string): Writer {
  return (typed, { pair }, sides) => {
    if (sides.length !== pair.length) return typed;
    let text = typed;
    let end = text.length;
    for (const index of [...pair.keys()].reverse()) {
      const before = text.slice(0, end);
      const old = [quoted(pair[index]), pair[index]].find((form) => before.includes(form));
      if (old === undefined) continue;
      end = index ? before.indexOf(old, before.indexOf(pair[0]) + 1) : before.indexOf(old);
      if (end < 0) return typed;
      const side = sides[index] === pair[index] ? old : write(sides[index]);
      text = text.slice(0, end) + side + text.slice(end + old.length);
    }
    return text;
  };
}

function anew(mark: string, write: (side: string) => string): Writer {
  return (_, __, sides) => sides.map(write).join(mark);
}

function textWith(all: string[], { entries }: List, changes: Changes, writer: Writer): string {
  const lines = [...all];
  for (const [index, sides] of [...changes].sort((a, b) => b[0] - a[0])) {
    const { line, lineCount } = entries[index];
    const typed = lines.slice(line - 1, line - 1 + lineCount).join('\n');
    const isBlock = !sides.length && lines[line - 1 + lineCount] === '' && !lines[line - 2];
    const written = sides.length ? [writer(typed, entries[index], sides)] : [];
    lines.splice(line - 1, lineCount + Number(isBlock), ...written);
  }
  return lines.join('\n');
}

/** Fewer or other lines could make the reader guess otherwise. */
function pinned(list: List, options: ListOptions): ListOptions {
  const { separator, hasHeading, isNumbered, loneLines, columns, title, columnSamples } = list;
  return {
    ...options,
    ...{ separator, hasHeading, isNumbered, loneLines },
    hasTitle: title ? true : options.hasTitle,
    columns: columnSamples.length ? columns : options.columns,
  };
}

/** Where the list's own form cannot hold the new sides: a table, with the unread lines below. */
function asTable(list: List, pairs: string[][], options: ListOptions): ListText {
  const { title, hasHeading, firstRow, problems } = list;
  const mayBeAlone = !problems.length && pairs.some(({ length }) => length === 1);
  const rows = [
    ...(title ? [[title]] : []),
    ...(hasHeading ? [firstRow] : []),
    ...pairs.map(([front, back]) => (back || !mayBeAlone ? [front, back ?? front] : [front])),
  ];
  const lines = rows.map((sides) => sides.map(quotedIfOdd).join('\t'));
  const unread = problems.map(({ text }) => quotedIfOdd(text));
  return {
    text: [...lines, ...unread].join('\n'),
    options: {
      encoding: options.encoding,
      separator: 'tab',
      hasTitle: Boolean(title),
      hasHeading,
      isNumbered: false,
      loneLines: mayBeAlone ? 'single' : 'leftOut',
    },
  };
}

const keyOf = (pairs: string[][]): string =>
  JSON.stringify(pairs.map(([front, back = front]) => [front, back]));

function changed({ text, options }: ListText, changes: Changes): ListText {
  const list = readList(text, options);
  const pairs = list.entries
    .map(({ pair }, index) => changes.get(index) ?? pair)
    .filter(({ length }) => length);
  const all = prepare(text, options)?.all ?? [];
  const mark = options.mark ?? MARKS[list.separator] ?? '\t';
  const writers = [inPlace(asTyped), inPlace(quoted), anew(mark, asTyped), anew(mark, quoted)];
  const fixed = pinned(list, options);
  const attempts = [options, fixed, { ...fixed, loneLines: 'single' as const }];
  for (const written of new Set(writers.map((writer) => textWith(all, list, changes, writer)))) {
    for (const attempt of attempts) {
      const { entries, problems, title } = readList(written, attempt);
      const isRight = keyOf(entries.map(({ pair }) => pair)) === keyOf(pairs);
      if (isRight && title === list.title && problems.length <= list.problems.length) {
        return { text: written, options: attempt };
      }
    }
  }
  return asTable(list, pairs, options);
}

/** The list without the entries at these indexes. */
export function withoutEntries(list: ListText, indexes: readonly number[]): ListText {
  return changed(list, new Map(indexes.map((index) => [index, []])));
}

/** The list with another pair at this index. Undefined where a side is more than text. */
export function withEntry(list: ListText, index: number, pair: Pair): ListText | undefined {
  const sides = pair.filter((side) => typeof side === 'string');
  return sides.length === pair.length ? changed(list, new Map([[index, sides]])) : undefined;
}

/** How much of the start and the end of two texts is the same. */
function commonLength(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return start + end;
}

/** Whether a text has replaced another, rather than changed it. A heading in common is too little. */
export function isAnotherList(before: string, after: string): boolean {
  if (!before.trim() || !after.trim()) return true;
  const longest = Math.max(before.length, after.length);
  if (longest - commonLength(before, after) <= Math.max(2, longest / 4)) return false;
  const [old, fresh] = [before, after].map(
    (text) => new Set(linesOf(text).filter((line) => line.trim())),
  );
  const kept = [...old].filter((line) => fresh.has(line)).length;
  return kept * 2 <= Math.min(old.size, fresh.size);
}
