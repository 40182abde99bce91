// Removes the list markers around pairs: bullets, numbering and punctuation at the end of lines.
// A `choice` is the user's option, which overrides the guess.
import type { ListLine } from './lines';
import { isMostly, getShare } from './statistics';

interface MarkerResult {
  lines: ListLine[];
  /** Undefined if the lines have no such markers. */
  isRemoved?: boolean;
  isInDoubt?: boolean;
}

/** U+F0B7 and its neighbours are a word processor's bullets, from a font of symbols. */
const BULLET = /^\s*(?:[•◦▪·‣⁃\uf0a7\uf0b7\uf0d8]\s|[•・](?=\p{L})|[①-⑳] ?(?=\p{L}))/u;
/** These bullets are ambiguous, because they can also be a side or a part of one. */
const TYPED_BULLET =
  /^\s*(?:[-*+–—●○■□☐✓✔➢➤►▶](?: +(?:\[[ x]\] )?(?![-–—=] )|(?=\p{L}[^*]*$))|[-*+–—●○■□☐✓✔➢➤►▶o]\t(?=.*\S(?:\t|\s[-–—=]\s|: )))/u;
const NUMBER = /^\s*[(（]?([0-9０-９٠-٩۰-۹]{1,4}|[a-z](?=\)))(\.\)|[.)）、．]|\s?[-–:](?= ))(\s*)/;
/** A number before a month, as in "3. Mai", may be a date. */
const MONTH = /^(?:jan|jän|feb|mär|apr|mai\b|jun[ie.]|jul[iy.]|aug|sep|okt|nov|dez)/i;

const STARTS_WORD = /^[\p{L}"“„«'‘(¿¡*]/u;
const TYPED_SEPARATOR = /\s[-–—=]\s|: /;
const hasSeparator = (text: string): boolean => /[\t;,=|:：→–—-]./.test(text.trim().slice(1));
const removeMarker = (line: ListLine, marker: RegExp): ListLine => ({
  ...line,
  text: line.text.replace(marker, ''),
});

export function removeBullets(
  originalLines: readonly ListLine[],
  choice: boolean | undefined,
): MarkerResult {
  const lines = originalLines.map((line) => removeMarker(line, BULLET));
  const bulleted = lines.filter(({ text }) => TYPED_BULLET.test(text));
  if (!bulleted.length) return { lines };
  const texts = bulleted.map(({ text }) => text.trimStart());
  const rests = texts.map((text) => text.replace(TYPED_BULLET, ''));
  const pairs = lines.slice(1).filter(({ text, kind }) => !kind && hasSeparator(text));
  const isOnEveryPair =
    texts.every((text) => text[0] === texts[0][0]) &&
    (texts.length > 1 || lines.length === 1) &&
    pairs.every(({ text }) => TYPED_BULLET.test(text));
  const areWords = isMostly(rests, (rest) => STARTS_WORD.test(rest));
  // "-ing" is an ending, and "- minus,take away" a row of cells.
  const areEndings = texts.every((text) =>
    /^-(?:\p{Ll}{1,6}(?!\p{L}| \p{L})|\p{Ll}+[,;\t]| ?\d+$)/u.test(text),
  );
  const areSpaced = texts.every((text) => /^.\s/.test(text));
  const areTyped = areSpaced && areWords && rests.every((rest) => TYPED_SEPARATOR.test(rest));
  const areCells = rests.every((rest) => /^[^,;]*[,;]\S/.test(rest) && !TYPED_SEPARATOR.test(rest));
  const isRemoved = choice ?? (!areEndings && (isOnEveryPair || areTyped));
  return {
    lines: isRemoved ? lines.map((line) => removeMarker(line, TYPED_BULLET)) : lines,
    isRemoved,
    isInDoubt:
      choice === undefined && (isRemoved ? !areWords || !areSpaced || areCells : areSpaced),
  };
}

/** Reads a letter or digits. In each supported script, zero's code point is a multiple of 16. */
const parseListNumber = (digits: string): number =>
  /[a-z]/.test(digits)
    ? digits.charCodeAt(0) - 96
    : [...digits].reduce((value, digit) => value * 10 + (digit.charCodeAt(0) % 16), 0);

function readNumbering({ text, kind }: ListLine): { value: number; rest: string } | undefined {
  const [marker, digits, sign, space] = NUMBER.exec(text) ?? [];
  const rest = marker && text.slice(marker.length);
  if (kind || !rest || /^(?:[-–—=]+>?\s|[=;,:|→])/.test(rest)) return undefined;
  const isSeparator = /[-–:]/.test(sign);
  // "1.5" is one number, and "2 - 1" a sum.
  if ((isSeparator || !space) && !STARTS_WORD.test(rest)) return undefined;
  // In "1.⇥first" and "1 - one, single" the number is a side.
  if (space.includes('\t') && !hasSeparator(rest)) return undefined;
  if (isSeparator && !/\s[-–—=]\s|\t/.test(rest)) return undefined;
  return { value: parseListNumber(digits), rest };
}

export function removeNumbering(
  lines: ListLine[],
  choice: boolean | undefined,
  linesPerCard: number = 1,
): MarkerResult {
  const numbered = lines.flatMap((line) => readNumbering(line) ?? []);
  const areFew = numbered.length * Math.max(2, linesPerCard) + 1 < lines.length;
  if (!numbered.length || (!choice && areFew)) return { lines };
  // Numbering counts up, except that Markdown allows every item to be number 1.
  const isSequence = isMostly(
    numbered,
    ({ value }, index) =>
      value === 1 ||
      [numbered[index - 1]?.value + 1, numbered[index + 1]?.value - 1].includes(value),
  );
  // Without their numbers, "1. Klasse" and "2. Klasse" would be the same side.
  const fronts = new Set(numbered.map(({ rest }) => rest.split(/[\t;,=:|]|\s[-–—]\s/, 1)[0]));
  const mayBeDates = isMostly(numbered, ({ rest }) => MONTH.test(rest));
  const areLowerCase = isMostly(numbered, ({ rest }) => /^\p{Ll}\D*$/u.test(rest));
  const isRemoved = choice ?? ((isSequence || areLowerCase) && fronts.size * 2 > numbered.length);
  const removeNumber = (line: ListLine): ListLine => ({
    ...line,
    text: readNumbering(line)?.rest ?? line.text,
  });
  return {
    lines: isRemoved ? lines.map(removeNumber) : lines,
    isRemoved,
    isInDoubt: choice === undefined && (!isRemoved || !isSequence || mayBeDates),
  };
}

/** A semicolon or comma at the end of nearly every line belongs to no side. */
export function removeTrailingPunctuation(lines: ListLine[]): ListLine[] {
  const [mark] = [';', '；', ','].filter((each) => {
    const linesWithMark = lines.filter(({ text }) => text.includes(each));
    const endsWithMark = ({ text }: ListLine): boolean =>
      text.trimEnd().endsWith(each) && !/"|&#?\w+;\s*$/.test(text);
    return (
      linesWithMark.length > 1 &&
      getShare(lines, endsWithMark) >= 0.6 &&
      linesWithMark.every(endsWithMark)
    );
  });
  return mark ? lines.map((line) => removeMarker(line, new RegExp(`${mark}\\s*$`))) : lines;
}
