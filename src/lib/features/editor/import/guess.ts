// Which separator suits the whole list best, and whether another one is likely too.
import { labelsOf, sideColumnsOf } from './heading';
import { dashes, isClearHyphen, unevenDashes } from './joints';
import type { Line } from './lines';
import {
  filled,
  isAlternating,
  isParted,
  mayContinue,
  rowsOf,
  shareOfTwos,
  withLoneLinesJoined,
  type Row,
} from './rows';
import { scriptChangeIn, scriptOf } from './scripts';
import { CUTTERS, SEPARATORS, type Separator } from './separators';
import { commonest, isMostly, isRepetitive, shareOf } from './tally';

export interface Guess {
  separator: Separator;
  isInDoubt: boolean;
}

/** What a reading can score at best. Where two fit alike, this decides. */
const BEST_SCORE: Record<Separator, number> = {
  tab: 1,
  semicolon: 0.99,
  equals: 0.98,
  dash: 0.96,
  comma: 0.95,
  hyphen: 0.95,
  pipe: 0.94,
  arrow: 0.93,
  colon: 0.9,
  spaces: 0.82,
  script: 0.8,
  twoLines: 0.7,
  none: 0,
};
/** Below this, a list is better left as single words. */
const LEAST_SCORE = 0.3;
/** A second reading that scores this share of the best one is likely too. */
const RIVAL_SHARE = 0.7;
const SURE_SCORE = 0.75;
/** The guess runs on every key, so it looks no further. */
const SAMPLED_LINES = 100;

/** A spreadsheet writes these beside an empty cell too. */
const COLUMN_MARKS: Separator[] = ['tab', 'semicolon', 'comma'];
/** Half of the lines are enough for these. The others need more. */
const PLAIN_MARKS: Separator[] = ['semicolon', 'equals', 'dash', 'pipe'];

const frontOf = (row: Row): string => filled(row)[0];
const backOf = (row: Row): string => filled(row)[1];

/** Quizlet exports a side's line breaks as they are, with no quotes around them. */
export function isContinued(rows: readonly Row[]): boolean {
  const more = rows.filter((row, index) => index && mayContinue(row) && isParted(rows[index - 1]));
  const pairCount = rows.filter(isParted).length;
  const arePhrases = isMostly(more, ({ text }) => /\S \S/.test(text));
  return more.length > 1 && more.length >= (arePhrases ? pairCount / 2 : pairCount);
}

/** From 0 to 1: how much of the list is parted into equal columns. */
function fitOf(separator: Separator, rows: readonly Row[]): number {
  const all = rows.map(
    (row) => (COLUMN_MARKS.includes(separator) ? row.cells : filled(row)).length,
  );
  const hasTitle = all.length > 1 && all[0] === 1;
  const widths = all.slice(Number(hasTitle));
  const share = shareOf(widths, (width) => width > 1);
  // Nobody types a tab by chance, so it needs no majority and no equal columns.
  if (separator === 'tab') return share && Math.max(share, LEAST_SCORE);
  const usual = commonest(widths.filter((width) => width > 1));
  const fit = (share + shareOf(widths, (width) => width === usual)) / 2;
  const isPlain = PLAIN_MARKS.includes(separator);
  // Of two lines, one with a colon or the like says too little to call the other a title.
  if (hasTitle && widths.length === 1 && !isPlain && separator !== 'comma') return 0;
  if (fit < (separator === 'hyphen' ? 0.71 : isPlain ? 0.5 : 0.51)) return 0;
  return hasTitle && !rows[1].followsBlank ? fit * 0.985 : fit;
}

/** A hyphen is mostly inside a word, so it needs evidence from the rest of the list. */
function hyphenWeight(parted: readonly Row[]): number {
  const tight = parted.filter(({ text }) => !dashes(text).length);
  const isClear = (row: Row): boolean =>
    isClearHyphen(row.text, row.text.indexOf(frontOf(row)) + frontOf(row).length);
  if (!tight.length || isMostly(parted, (row) => filled(row).length > 2)) return 0;
  if (tight.every(isClear) || parted.some(({ text }) => unevenDashes(text).length)) return 1;
  // "twenty-one" and "twenty-two" share a half.
  const areDistinct = [frontOf, backOf].every(
    (sideOf) => new Set(parted.map(sideOf)).size > parted.length * 0.75,
  );
  return areDistinct && (tight.length > 2 || tight.some(isClear)) ? 0.75 : 0;
}

/** 1 where nothing speaks against a separator, and less where its mark may be part of a side. */
function weightOf(separator: Separator, parted: readonly Row[]): number {
  const mostly = (pattern: RegExp): boolean => isMostly(parted, ({ text }) => pattern.test(text));
  const isWide = isMostly(parted, (row) => filled(row).length > 2);
  if (separator === 'hyphen') return hyphenWeight(parted);
  if (separator === 'dash') return mostly(/\d - \d.*[=;,]/) ? 0.6 : isWide ? 0.8 : 1;
  // "an|ziehen" marks where a verb comes apart.
  if (separator === 'pipe') return mostly(/^\p{Ll}{2,6}\|\p{Ll}+ [^|]+$/u) ? 0.7 : 1;
  // "Q: …" and "A: …" are labels.
  if (separator === 'colon') return isRepetitive(parted.map(frontOf)) ? 0 : 1;
  if (separator !== 'comma' && separator !== 'semicolon') return 1;
  // "go (went, gone)"
  if (mostly(/^[^,;]*\([^(),;]*[,;][^()]*\)[^,;]*$/)) return 0;
  // "big: groß, riesig" and "old 旧的；老的" list their meanings.
  const isInSide = (row: Row): boolean =>
    /\D: |：/.test(frontOf(row)) ||
    (scriptOf(backOf(row)) !== 'Latin' && scriptChangeIn(frontOf(row)) > 0);
  if (!parted.length || isMostly(parted, isInSide)) return 0.5;
  if (separator === 'semicolon') return mostly(/^[^";]*(?:; |[；؛])/) ? 0.95 : 1;
  const isPunctuation = parted.every(({ text }) => /^[^",]*(?:, |[，،、]|\d,\d)/.test(text));
  return (
    (isPunctuation ? 0.65 : 1) * (isWide ? 0.85 : 1) * (isWide && mostly(/ [-–—=] /) ? 0.7 : 1)
  );
}

function scoreOf(separator: Separator, lines: readonly Line[], all: readonly string[]): number {
  const rows = rowsOf(lines, all, CUTTERS[separator]);
  if (separator === 'twoLines') {
    const fit = isAlternating(rows) ? 0.85 : shareOfTwos(rows);
    return fit < 0.6 || lines.some(({ text }) => text.trim().includes('\t')) ? 0 : fit;
  }
  const isJoined = separator === 'tab' && isContinued(rows);
  const fit = fitOf(separator, isJoined ? withLoneLinesJoined(rows) : rows);
  return fit && fit * weightOf(separator, rows.filter(isParted));
}

export function guessSeparator(lines: readonly Line[], all: readonly string[]): Guess {
  const sample = lines.slice(0, SAMPLED_LINES).filter(({ kind }) => !kind);
  // A CSV file's heading holds its separator and no other mark.
  const heading = sample[0]?.text.split(',') ?? [];
  const isCsv = sample.every(({ text }) => text.includes(',')) && sideColumnsOf(labelsOf(heading));
  if (isCsv) return { separator: 'comma', isInDoubt: false };
  const [best, rival] = SEPARATORS.map((separator) => ({
    separator,
    score: scoreOf(separator, sample, all) * BEST_SCORE[separator],
  })).sort((a, b) => b.score - a.score);
  if (best.score < LEAST_SCORE) return { separator: 'none', isInDoubt: false };
  const isOneKind = [best, rival].every(({ separator }) => /dash|hyphen/.test(separator));
  const hasRival = best.score < 1 && rival.score >= best.score * RIVAL_SHARE && !isOneKind;
  // The last line is mostly the one that is being typed.
  const typed = scoreOf(best.separator, sample.slice(0, -1), all) * BEST_SCORE[best.separator];
  const isWeak = Math.max(best.score, typed) < SURE_SCORE;
  return { separator: best.separator, isInDoubt: hasRival || isWeak };
}

const MARKS = /(?<=\S ?)[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Cf}\s'’()[\]"]+(?= ?\S)/gu;

/**
 * Set where lines that pair with themselves look as if they had two sides, with the mark that most
 * of them hold, if there is one.
 */
export function missedSeparatorIn(rows: readonly Row[]): { mark?: string } | undefined {
  const texts = rows.slice(0, SAMPLED_LINES).map((row) => frontOf(row) ?? '');
  const marks = texts.map((text) => [...new Set(text.replace(/\d[.,:]\d/g, '0').match(MARKS))]);
  const mark = commonest(marks.flat());
  if (texts.length < 2) return undefined;
  if (mark && isMostly(marks, (held) => held.includes(mark))) return { mark };
  return isMostly(texts, (text) => /\S\s+\S/.test(text)) ? {} : undefined;
}
