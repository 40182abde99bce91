import { holdsTwoPairs } from './crowded';
import type { Entries } from './entries';
import { hyphens } from './joints';
import type { Doubts } from './list';
import type { ListOptions } from './options';
import type { Prepared } from './prepare';
import type { Reading } from './reading';
import { isParted } from './rows';
import type { Table } from './table';
import { commonest, isMostly } from './tally';
import type { Head } from './title';

/** A reading that scores less has parted only some lines, or at a mark that words hold too. */
const SURE_SCORE = 0.75;

const MARKS = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Cf}\s'’()[\]"-]+/gu;

/** Those with something on both sides of them. */
function marksIn(line: string): string[] {
  const inner = line.replace(/\d[.,:]\d/g, '0').matchAll(MARKS);
  const marks = [...inner].filter(
    ({ index, input, 0: mark }) => index > 0 && index + mark.length < input.length,
  );
  return [...new Set(marks.map(([mark]) => mark)), ...(hyphens(line).length ? ['-'] : [])];
}

/**
 * Set where lines that pair with themselves look as if they had two sides, with the mark that most
 * of them hold, if there is one.
 */
function unpartedIn(lines: readonly string[]): { mark?: string } | undefined {
  if (lines.length < 2) return undefined;
  const marks = lines.map(marksIn);
  const mark = commonest(marks.flat());
  if (mark && isMostly(marks, (held) => held.includes(mark))) return { mark };
  const hasParts = (line: string): boolean => /\S\s+\S/.test(line) || marksIn(line).length > 0;
  return isMostly(lines, hasParts) ? {} : undefined;
}

interface Steps extends Entries {
  prepared: Prepared;
  reading: Reading;
  head: Head;
  table: Table;
}

/** What the user has chosen is never in doubt. */
export function doubtsOf(steps: Steps, options: ListOptions): Doubts {
  const { prepared, reading, head, table, entries, problems } = steps;
  const { separator, mark, loneLines, hasTitle } = options;
  const isTwoSided = head.body.some(isParted);
  const isChosenSingle = loneLines === 'single' || (separator === 'none' && !mark);
  const said = {
    unparted:
      isTwoSided || isChosenSingle ? undefined : unpartedIn(entries.map(({ pair }) => pair[0])),
    unclearCard: prepared.unclearCard,
    unusedColumns: table.unusedColumns,
  };
  const unsaid = [
    table.isHeadingInDoubt,
    head.firstLine?.kind === 'unsure' && hasTitle === undefined,
    reading.isJoined && !loneLines,
    isTwoSided && !separator && !mark && reading.score < SURE_SCORE,
    prepared.isNumberingInDoubt,
    // "go - went; gehen - ging" is one pair, and "dog - Hund; cat - Katze" two.
    !separator &&
      !mark &&
      (prepared.isCrowded || isMostly(entries, ({ pair }) => holdsTwoPairs(pair))),
    // One problem is mostly the line that is being typed.
    problems.length + head.stray.length > 1,
  ];
  return { ...said, isInDoubt: [...Object.values(said), ...unsaid].some(Boolean) };
}
