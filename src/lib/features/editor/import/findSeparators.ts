// Finds separators that can also be part of a side: dashes, spaces, and changes of script (writing
// system), as in "tea 茶".

/** These count as one script, because a Japanese word mixes them. Unicode gives ー no script. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]/u;
const OTHER_SCRIPTS = 'Latin Cyrillic Greek Arabic Hebrew Hangul Thai Devanagari'.split(' ');
const SCRIPTS: [string, RegExp][] = [
  ...OTHER_SCRIPTS.map((name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, 'u')]),
  ['EastAsian', EAST_ASIAN],
];

/** Returns the script of the first letter, or '' without one. Stress and length signs are skipped. */
export function getScript(text: string): string {
  const letter = /(?!\p{Lm})\p{L}/u.exec(text)?.[0];
  if (!letter) return '';
  return SCRIPTS.find(([, pattern]) => pattern.test(letter))?.[0] ?? 'Other';
}

/** The Latin capitals in "Tシャツ" and "卡拉OK" are not a change of script. */
const BORROWED_CAPITALS = /^[A-Z]+(?=\p{Lo})|(?<=\p{Lo})[A-Z]+$/gu;
/** Chinese and Japanese are often typed next to another script without a space. */
const UNSPACED_CHANGE = new RegExp(
  `(?<=${EAST_ASIAN.source})(?=[A-Z]?\\p{Ll}{2})|(?<=\\p{Ll}{2})(?=${EAST_ASIAN.source})`,
  'u',
);
/** Matches the space between a Japanese word and its reading. */
const READING = /(?<=^[^\s\p{sc=Latin}]*\p{sc=Han}\p{sc=Hiragana}*) (?=[\p{sc=Hiragana}ー]+\s*$)/u;
/** A line with two valid sides is never longer than this. */
const SEARCHED_LENGTH = 300;

/** Returns the index at which the script changes without a separator, or -1. */
export function findScriptChange(line: string): number {
  const start = line.slice(0, SEARCHED_LENGTH);
  let end = 0;
  let endScript = '';
  for (const { index, 0: word } of start.matchAll(/[\p{L}\p{M}]+/gu)) {
    const core = word.replace(BORROWED_CAPITALS, '');
    const between = line.slice(end, index);
    if (endScript && getScript(core) && getScript(core) !== endScript && between.includes(' ')) {
      return /[\t,;:=|/>~–—，、；：＝｜،؛→-]/.test(between) ? -1 : end + between.lastIndexOf(' ');
    }
    end = index + word.length;
    endScript = getScript([...core].reverse().join(''));
  }
  return Math.max(start.search(UNSPACED_CHANGE), start.search(READING));
}

type TextRange = [start: number, end: number];
/** Returns the ranges of a line that separate its sides. */
export type SeparatorFinder = (line: string) => TextRange[];

/** The finder tries the patterns in order, and uses only the first one that matches. */
export function createPatternFinder(...patterns: RegExp[]): SeparatorFinder {
  return (line) => {
    const pattern = patterns.find((each) => line.search(each) >= 0);
    const matches = pattern ? [...line.matchAll(pattern)] : [];
    return matches.map(({ index, 0: mark }) => [index, index + mark.length]);
  };
}

/** Finds a separator that the user typed, and prefers occurrences with spaces around them. */
export function createCustomFinder(mark: string): SeparatorFinder {
  const core = mark.replaceAll('\\t', '\t').replace(/^ +| +$/g, '');
  if (!core) return createPatternFinder(new RegExp(`(?<=\\S) {${mark.length},}(?=\\S)`, 'g'));
  const escaped = core.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return createPatternFinder(new RegExp(`\\s${escaped}\\s`, 'g'), new RegExp(escaped, 'g'));
}

// A long dash has priority, so that "5 - 3 – 2" is split into "5 - 3" and "2".
const findSpacedDashes: SeparatorFinder = createPatternFinder(
  /\s[–—]\s/g,
  /\s-\s/g,
  /\s(?:-{2,3}|[−―－‐])\s/g,
);

/**
 * Finds dashes that lack a space on one or both sides, except those in "Hund, -e",
 * "Vor- und Nachteil", "5 -3", "1914–1918" and "->".
 */
export const findUnevenDashes: SeparatorFinder = createPatternFinder(
  /(?<=[^\s,;<–—-] ?)(?:\s[-–—]{1,2}(?![\d\s>–—-])|(?<! )[-–—]{1,2}\s(?!(?:und|oder|and|or) ))/g,
  /(?<=[^\s<–—-])(?:[–—―－]{1,2}|--)(?=[^\s>–—-])(?!(?<=\d.)\d)/g,
);

export function findDashes(line: string): TextRange[] {
  const spaced = findSpacedDashes(line);
  return spaced.length ? spaced : findUnevenDashes(line);
}

const COMPOUND_START = /^(?:(?!I$)\p{L}|anti|co|ex|non|post|pre|pro|re|self|semi|well|arc|grand)$/u;
const getWordBefore = (line: string, at: number): string =>
  line
    .slice(Math.max(0, at - 40), at)
    .split(/[\s-]/)
    .at(-1)!;

/** Whether the script or case changes at a hyphen, as in "horse-Pferd" but not "ice-cream". */
export function isSeparatingHyphen(line: string, at: number): boolean {
  const [before, after] = [getWordBefore(line, at), line.slice(at + 1, at + 4)];
  const scripts = [getScript(before), getScript(after)];
  if (scripts.every(Boolean) && scripts[0] !== scripts[1]) return true;
  return /^\p{Ll}+$/u.test(before) && /^\p{Lu}/u.test(after);
}

const findAllHyphens = createPatternFinder(/(?<=[^\s<-])-(?=[^\s>-])(?!(?<=\d-)\d)/g);

/** Finds dashes if the line has any, or else the hyphens that are not clearly inside a word. */
export function findHyphens(line: string): TextRange[] {
  const dashes = findDashes(line);
  if (dashes.length) return dashes;
  const hyphens = findAllHyphens(line).filter(([at]) => {
    const word = getWordBefore(line, at);
    return (
      !COMPOUND_START.test(word.length > 1 ? word.toLowerCase() : word) || /\p{Lo}/u.test(word)
    );
  });
  const separating =
    hyphens.length > 1 ? hyphens.filter(([at]) => isSeparatingHyphen(line, at)) : [];
  return separating.length === 1 ? separating : hyphens;
}

/** Finds two or more spaces, or one wide space, unless another separator is next to them. */
export const findWideSpaces: SeparatorFinder = createPatternFinder(
  /(?<=[^\s,;:=|/>~–—，、；：＝｜،؛→-])(?:\s{2,}|[\t\u3000])(?=[^\s,;:=|/>~–—，、；：＝｜،؛→-])/g,
);

export function findScriptBoundary(line: string): TextRange[] {
  const change = findScriptChange(line);
  return change < 0 ? [] : [[change, change]];
}
