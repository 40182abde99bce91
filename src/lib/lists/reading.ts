import type { Line } from './lines';
import type { ListOptions } from './options';
import {
  filled,
  inTwos,
  isParted,
  mayContinue,
  rowsOf,
  withLoneLinesJoined,
  type Row,
} from './rows';
import { BEST_SCORE, scoreOf } from './score';
import { shapeOf } from './scripts';
import { cutterAt, CUTTERS, SEPARATORS, type Separator } from './separators';
import { commonest, isMostly } from './tally';

/** One way to make rows of the lines. */
export interface Reading {
  separator: Separator;
  rows: Row[];
  /** Whether lines with one side have gone into the pairs above them. */
  isJoined: boolean;
  score: number;
}

/** Below this, a list is better left as single words. Tabs are exempt. */
const LEAST_SCORE = 0.3;

/** Quizlet exports a side's line breaks as they are, with no quotes around them. */
function isContinued(rows: readonly Row[]): boolean {
  const pairs = rows.filter(isParted);
  const more = rows.filter((row, index) => index && mayContinue(row) && isParted(rows[index - 1]));
  if (more.length < 2 || more.length * 2 < pairs.length) return false;
  if (more.length === pairs.length) return true;
  // Else they may as well be words whose other side is missing, or the names of sections.
  const [front, back] = [0, 1].map((side) =>
    commonest(pairs.map((row) => shapeOf(filled(row)[side]))),
  );
  return isMostly(
    more,
    ({ text }) => shapeOf(text) === back && (front !== back || /\S \S/.test(text)),
  );
}

function readingBy(
  separator: Separator,
  lines: readonly Line[],
  all: readonly string[],
  { mark, loneLines }: ListOptions,
): Reading {
  const cut = rowsOf(lines, all, mark ? cutterAt(mark) : CUTTERS[separator]);
  if (separator === 'twoLines') {
    return { separator, rows: inTwos(cut), isJoined: false, score: scoreOf(separator, cut) };
  }
  const isJoined = loneLines ? loneLines === 'joined' : separator === 'tab' && isContinued(cut);
  const rows = isJoined ? withLoneLinesJoined(cut) : cut;
  return { separator, rows, isJoined, score: scoreOf(separator, rows) };
}

/** Far quicker than a reading, which has to heed quotes. */
export function occursIn(lines: readonly Line[], separator: Separator): boolean {
  const cut = CUTTERS[separator];
  return separator === 'twoLines' || lines.some(({ text }) => cut(text, false)!.length > 1);
}

/** The reading that the options ask for, or else the one that scores best. */
export function bestReading(
  lines: readonly Line[],
  all: readonly string[],
  options: ListOptions,
): Reading {
  const chosen = options.mark ? 'none' : options.separator;
  let best = readingBy(chosen ?? 'none', lines, all, options);
  if (chosen) return best;
  for (const separator of SEPARATORS) {
    if (best.score >= BEST_SCORE[separator]) break;
    if (!occursIn(lines, separator)) continue;
    const reading = readingBy(separator, lines, all, options);
    const isLikely = reading.score >= LEAST_SCORE || separator === 'tab';
    if (isLikely && reading.score > best.score) best = reading;
  }
  return best;
}
