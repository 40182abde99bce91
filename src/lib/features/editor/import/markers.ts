// What people type or paste around their pairs: bullets, numbers, a semicolon at each end.
import type { Line } from './lines';
import { isMostly, shareOf } from './tally';

export interface Unmarked {
  lines: Line[];
  /** Undefined where the lines have no such marks. */
  isRemoved?: boolean;
  isInDoubt?: boolean;
}

/** U+F0B7 and its neighbours are a word processor's bullets, from a font of symbols. */
const BULLET = /^\s*(?:[•◦▪·‣⁃\uf0a7\uf0b7\uf0d8]\s|[•・](?=\p{L})|[①-⑳] ?(?=\p{L}))/u;
/** These can be a card, or a part of one, as well. */
const TYPED_BULLET =
  /^\s*(?:[-*+–—●○■□☐✓✔➢➤►▶](?: +(?:\[[ x]\] )?(?![-–—=] )|(?=\p{L}[^*]*$))|[-*+–—●○■□☐✓✔➢➤►▶o]\t(?=.*\S(?:\t|\s[-–—=]\s|: )))/u;
const NUMBER = /^\s*[(（]?([0-9０-９٠-٩۰-۹]{1,4}|[a-z](?=\)))(\.\)|[.)）、．]|\s?[-–:](?= ))(\s*)/;
/** "3. Mai" may be a day. */
const MONTH = /^(?:jan|jän|feb|mär|apr|mai\b|jun[ie.]|jul[iy.]|aug|sep|okt|nov|dez)/i;

const STARTS_WORD = /^[\p{L}"“„«'‘(¿¡*]/u;
const TYPED_JOINT = /\s[-–—=]\s|: /;
const holdsMark = (text: string): boolean => /[\t;,=|:：→–—-]./.test(text.trim().slice(1));
const without = (line: Line, marker: RegExp): Line => ({
  ...line,
  text: line.text.replace(marker, ''),
});

export function withoutBullets(typed: readonly Line[], choice: boolean | undefined): Unmarked {
  const lines = typed.map((line) => without(line, BULLET));
  const bulleted = lines.filter(({ text }) => TYPED_BULLET.test(text));
  if (!bulleted.length) return { lines };
  const texts = bulleted.map(({ text }) => text.trimStart());
  const rests = texts.map((text) => text.replace(TYPED_BULLET, ''));
  const pairs = lines.slice(1).filter(({ text, kind }) => !kind && holdsMark(text));
  const isOnEach =
    texts.every((text) => text[0] === texts[0][0]) &&
    (texts.length > 1 || lines.length === 1) &&
    pairs.every(({ text }) => TYPED_BULLET.test(text));
  const areWords = isMostly(rests, (rest) => STARTS_WORD.test(rest));
  // "-ing" is an ending, and "- minus,take away" a row of cells.
  const areEndings = texts.every((text) =>
    /^-(?:\p{Ll}{1,6}(?!\p{L}| \p{L})|\p{Ll}+[,;\t]| ?\d+$)/u.test(text),
  );
  const areSpaced = texts.every((text) => /^.\s/.test(text));
  const areTyped = areSpaced && areWords && rests.every((rest) => TYPED_JOINT.test(rest));
  const areCells = rests.every((rest) => /^[^,;]*[,;]\S/.test(rest) && !TYPED_JOINT.test(rest));
  const isRemoved = choice ?? (!areEndings && (isOnEach || areTyped));
  return {
    lines: isRemoved ? lines.map((line) => without(line, TYPED_BULLET)) : lines,
    isRemoved,
    isInDoubt:
      choice === undefined && (isRemoved ? !areWords || !areSpaced || areCells : areSpaced),
  };
}

/** Each of these kinds of digits starts at a code point that ends in 0. */
const valueOf = (digits: string): number =>
  /[a-z]/.test(digits)
    ? digits.charCodeAt(0) - 96
    : [...digits].reduce((value, digit) => value * 10 + (digit.charCodeAt(0) % 16), 0);

function numberOf({ text, kind }: Line): { value: number; rest: string } | undefined {
  const [marker, digits, sign, space] = NUMBER.exec(text) ?? [];
  const rest = marker && text.slice(marker.length);
  if (kind || !rest || /^(?:[-–—=]+>?\s|[=;,:|→])/.test(rest)) return undefined;
  const isSeparator = /[-–:]/.test(sign);
  // "1.5" is one number, and "2 - 1" a sum.
  if ((isSeparator || !space) && !STARTS_WORD.test(rest)) return undefined;
  // In "1.⇥first" and "1 - one, single" the number is a side.
  if (space.includes('\t') && !holdsMark(rest)) return undefined;
  if (isSeparator && !/\s[-–—=]\s|\t/.test(rest)) return undefined;
  return { value: valueOf(digits), rest };
}

export function withoutNumbers(lines: Line[], choice: boolean | undefined): Unmarked {
  const numbered = lines.flatMap((line) => numberOf(line) ?? []);
  if (!numbered.length || (!choice && numbered.length * 2 + 1 < lines.length)) return { lines };
  // Markdown lets every item be number 1.
  const counts = isMostly(
    numbered,
    ({ value }, index) =>
      value === 1 ||
      [numbered[index - 1]?.value + 1, numbered[index + 1]?.value - 1].includes(value),
  );
  // Without their numbers, "1. Klasse" and "2. Klasse" would be one card.
  const fronts = new Set(numbered.map(({ rest }) => rest.split(/[\t;,=:|]|\s[-–—]\s/, 1)[0]));
  const mayBeDays = isMostly(numbered, ({ rest }) => MONTH.test(rest));
  const areSmall = isMostly(numbered, ({ rest }) => /^\p{Ll}\D*$/u.test(rest));
  const isRemoved = choice ?? ((counts || areSmall) && fronts.size * 2 > numbered.length);
  const bare = (line: Line): Line => ({ ...line, text: numberOf(line)?.rest ?? line.text });
  return {
    lines: isRemoved ? lines.map(bare) : lines,
    isRemoved,
    isInDoubt: choice === undefined && (!isRemoved || !counts || mayBeDays),
  };
}

/** A semicolon or comma at the end of nearly every line belongs to no side. */
export function withoutEndMarks(lines: Line[]): Line[] {
  const [mark] = [';', '；', ','].filter((each) => {
    const holding = lines.filter(({ text }) => text.includes(each));
    const isEnded = ({ text }: Line): boolean =>
      text.trimEnd().endsWith(each) && !/"|&#?\w+;\s*$/.test(text);
    return holding.length > 1 && shareOf(lines, isEnded) >= 0.6 && holding.every(isEnded);
  });
  return mark ? lines.map((line) => without(line, new RegExp(`${mark}\\s*$`))) : lines;
}
