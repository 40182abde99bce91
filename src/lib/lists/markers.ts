// What people type or paste around their pairs: bullets, numbers, a semicolon at each end.
import type { Line } from './lines';
import { monthsAtStartOf } from './months';
import { isMostly, shareOf } from './tally';

/** U+F0B7 and its neighbours are a word processor's bullets, from a font of symbols. */
const BULLET = /^\s*(?:[•◦▪·‣⁃\uf0a7\uf0b7\uf0d8]\s|[•・](?=\p{L}))/u;
/** These can be a card, or a part of one, as well. */
const TYPED_BULLET = /^\s*(?:[-*+–—●○■□☐✓✔➢➤►▶] +(?:\[[ x]\] )?|[①-⑳] ?)/;
const TIGHT_BULLET = /^\s*[-*](?=\p{L}[^*]*$)/u;
const TABBED_BULLET = /^\s*[-*+–—●○■□☐✓✔➢➤►▶o]\t/;
const NUMBER = /^\s*[(（]?([0-9０-９٠-٩۰-۹]{1,4}|[a-z](?=\)))(\.\)|[.)）、．]|\s?[-–:](?= ))(\s*)/;

const STARTS_WORD = /^[\p{L}"“„«'‘(¿¡*]/u;
const STARTS_WITH_MARK = /^(?:[-–—=]+>?\s|[=;,:|→])/;
const HOLDS_MARK = /\S\s*[\t;,=|:：→–—-]\s*\S/;

const holdsMark = (text: string): boolean =>
  HOLDS_MARK.test(text.replace(/ +/g, ' ').slice(0, 300));
const without = (line: Line, marker: RegExp): Line => ({
  ...line,
  text: line.text.replace(marker, ''),
});

/** Whether the lines start as "-the dog" does, and not as the endings "-ing" and "-ed" do. */
function hasTightBullets(lines: readonly Line[]): boolean {
  const bulleted = lines.filter(({ text }) => TIGHT_BULLET.test(text));
  const isNoEnding = ({ text }: Line): boolean =>
    /^\s*(?:\*|-(?:\p{Lu}|\p{L}{7}|\p{L}+ \p{L}))/u.test(text);
  return bulleted.length > 1 && bulleted.length + 1 >= lines.length && bulleted.some(isNoEnding);
}

export function withoutBullets(lines: readonly Line[]): Line[] {
  if (hasTightBullets(lines)) return lines.map((line) => without(line, TIGHT_BULLET));
  const bulleted = lines.filter(({ text }) => /^\s*[-*] /.test(text)).length;
  // Before a number, a dash is a bullet only where nearly every line has one.
  const areAllBulleted = bulleted > 1 && bulleted + 1 >= lines.length * 0.8;
  const areTabbed = isMostly(lines, ({ text }) => TABBED_BULLET.test(text));
  return lines.map((line) => {
    if (BULLET.test(line.text)) return without(line, BULLET);
    const isTabbed = areTabbed && TABBED_BULLET.test(line.text);
    if (!isTabbed && !TYPED_BULLET.test(line.text)) return line;
    const bare = without(line, isTabbed ? TABBED_BULLET : TYPED_BULLET);
    if (isTabbed) return holdsMark(bare.text) ? bare : line;
    const isSign = !areAllBulleted && !STARTS_WORD.test(bare.text);
    return isSign || STARTS_WITH_MARK.test(bare.text) ? line : bare;
  });
}

interface Numbered {
  value: number;
  sign: string;
  rest: string;
}

/** Each of these kinds of digits starts at a code point that ends in 0. */
const valueOf = (digits: string): number =>
  /[a-z]/.test(digits)
    ? digits.charCodeAt(0) - 96
    : [...digits].reduce((value, digit) => value * 10 + (digit.charCodeAt(0) % 16), 0);

function numberOf({ text }: Line): Numbered | undefined {
  const [marker, digits, sign, space] = NUMBER.exec(text) ?? [];
  const rest = marker && text.slice(marker.length);
  if (!rest || STARTS_WITH_MARK.test(rest)) return undefined;
  const isSeparator = /[-–:]/.test(sign);
  // "1.5" is one number, and "2 - 1" a sum.
  if ((isSeparator || !space) && !STARTS_WORD.test(rest)) return undefined;
  // In "1.⇥first" and "1 - one, single" the number is a side.
  if (space.includes('\t') && !holdsMark(rest)) return undefined;
  if (isSeparator && !/\s[-–—=]\s|\t/.test(rest)) return undefined;
  return { value: valueOf(digits), sign, rest };
}

const monthsOf = ({ value, sign, rest }: Numbered): number[] =>
  sign === '.' && value <= 31 ? monthsAtStartOf(rest) : [];

/** Whether half of the numbers or more stand before the name of a month. */
export function mayBeDates(lines: readonly Line[]): boolean {
  const numbered = lines.flatMap((line) => numberOf(line) ?? []);
  return shareOf(numbered, (each) => monthsOf(each).length) >= 0.5;
}

/** Months that follow each other are rather a numbered list of months. */
function areDates(numbered: readonly Numbered[]): boolean {
  const months = numbered.map(monthsOf).filter(({ length }) => length);
  const follows = (named: number[], index: number): boolean =>
    months[index].some((month) => named.includes((month + 1) % 12));
  const areInOrder = months.length > 1 && months.slice(1).every(follows);
  return months.length * 2 > numbered.length && !areInOrder;
}

/** Undefined where few lines start with a number. Else, whether those numbers only count lines. */
export function guessNumbering(lines: readonly Line[]): boolean | undefined {
  const numbered = lines.flatMap((line) => numberOf(line) ?? []);
  if (numbered.length * 2 + 1 < lines.length || !numbered.length) return undefined;
  if (areDates(numbered)) return false;
  if (numbered.length === 1) return numbered[0].value === 1 && lines.length === 1;
  const steps = numbered.slice(1).map(({ value }, index) => [numbered[index].value, value]);
  const counts =
    shareOf(steps, ([before, value]) => value === before + 1) >= 0.5 ||
    // Markdown lets every item be number 1.
    (numbered.length === lines.length && numbered.every(({ value }) => value === 1)) ||
    // Words picked from a longer list leave gaps. So do dates, but their months have capitals.
    (steps.every(([before, value]) => value > before) &&
      isMostly(numbered, ({ rest }) => /^\p{Ll}\D*$/u.test(rest)));
  // Without their numbers, "1. Klasse" and "2. Klasse" would be one card.
  const fronts = new Set(numbered.map(({ rest }) => rest.split(/[\t;,=:|]|\s[-–—]\s/, 1)[0]));
  return counts && fronts.size * 2 > numbered.length;
}

export function withoutNumbers(lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: numberOf(line)?.rest ?? line.text }));
}

/** Quizlet can end each card with a semicolon as well as a line break. */
export function withoutEndMarks(lines: Line[]): Line[] {
  const isEnded = ({ text }: Line): boolean =>
    /^[^;]*[^;)];$/.test(text.trimEnd()) && /\t|\s[-–—=]\s/.test(text);
  const areEnded = lines.length > 1 && shareOf(lines, isEnded) >= 0.75;
  return areEnded
    ? lines.map((line) => ({ ...line, text: line.text.trimEnd().replace(/;$/, '') }))
    : lines;
}
