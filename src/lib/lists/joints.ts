// Where the sides of a typed line meet. Each finder gives the places, and none where it sees none.
import { scriptChangeIn, scriptOf } from './scripts';

export type Joint = [start: number, end: number];
export type JointFinder = (line: string) => Joint[];

/** The matches of the first of these patterns that has any. */
export function firstOf(...patterns: RegExp[]): JointFinder {
  return (line) => {
    const pattern = patterns.find((each) => line.search(each) >= 0);
    const matches = pattern ? [...line.matchAll(pattern)] : [];
    return matches.map(({ index, 0: mark }) => [index, index + mark.length]);
  };
}

/** What the user has typed as the separator. With spaces around it, it is the likelier one. */
export function markFinder(mark: string): JointFinder {
  const core = mark.replaceAll('\\t', '\t').replace(/^ +| +$/g, '');
  if (!core) return firstOf(new RegExp(`(?<=\\S) {${mark.length},}(?=\\S)`, 'g'));
  const escaped = core.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return firstOf(new RegExp(`\\s${escaped}\\s`, 'g'), new RegExp(escaped, 'g'));
}

// A long dash goes first, so that "5 - 3 – 2" is a sum and its result.
const spacedDashes: JointFinder = firstOf(/\s[–—]\s/g, /\s-\s/g, /\s(?:-{2,3}|[−―－‐])\s/g);

/** But not the dash of "Hund, -e", "Vor- und Nachteil", "5 -3", "1914–1918" or "->". */
export const unevenDashes: JointFinder = firstOf(
  /(?<=[^\s,;<–—-] ?)(?:\s[-–—]{1,2}(?![\d\s>–—-])|(?<! )[-–—]{1,2}\s(?!(?:und|oder|and|or) ))/g,
  /(?<=[^\s<–—-])(?:[–—―－]{1,2}|--)(?=[^\s>–—-])(?!(?<=\d.)\d)/g,
);

export function dashes(line: string): Joint[] {
  const spaced = spacedDashes(line);
  return spaced.length ? spaced : unevenDashes(line);
}

const COMPOUND_START = /^(?:(?!I$)\p{L}|anti|co|ex|non|post|pre|pro|re|self|semi|well|arc|grand)$/u;
const wordBefore = (line: string, at: number): string =>
  line
    .slice(Math.max(0, at - 40), at)
    .split(/[\s-]/)
    .at(-1)!;

/** Whether the words at a hyphen differ as the halves of one word do not: "horse-Pferd". */
export function isClearHyphen(line: string, at: number): boolean {
  const [before, after] = [wordBefore(line, at), line.slice(at + 1, at + 4)];
  const scripts = [scriptOf(before), scriptOf(after)];
  if (scripts.every(Boolean) && scripts[0] !== scripts[1]) return true;
  return /^\p{Ll}+$/u.test(before) && /^\p{Lu}/u.test(after);
}

const anyHyphens = firstOf(/(?<=[^\s<-])-(?=[^\s>-])(?!(?<=\d-)\d)/g);

/** A dash where the line has one, else a hyphen that is not plainly inside a word. */
export function hyphens(line: string): Joint[] {
  const wider = dashes(line);
  if (wider.length) return wider;
  const loose = anyHyphens(line).filter(([at]) => {
    const word = wordBefore(line, at);
    return (
      !COMPOUND_START.test(word.length > 1 ? word.toLowerCase() : word) || /\p{Lo}/u.test(word)
    );
  });
  const clear = loose.length > 1 ? loose.filter(([at]) => isClearHyphen(line, at)) : [];
  return clear.length === 1 ? clear : loose;
}

const MARK = /[\t,;:=|/>~–—，、；：＝｜،؛→-]/;

/** Two spaces or more, or one wide space, that no other mark stands beside. */
export function spaceRuns(line: string): Joint[] {
  const runs = [...line.matchAll(/[ \t\u00a0\u3000]+/g)].filter(({ index, 0: run }) => {
    const [before, after] = [line[index - 1], line[index + run.length]];
    const isWide = run.length > 1 || run === '\u3000' || run === '\t';
    return isWide && before && after && !MARK.test(before + after);
  });
  return runs.map(({ index, 0: run }) => [index, index + run.length]);
}

/** A Japanese word and its reading. */
const READING = /^\s*[^\s\p{sc=Latin}]*\p{sc=Han}\p{sc=Hiragana}* (?=[\p{sc=Hiragana}ー]+\s*$)/u;

/** The capitals of "Tシャツ" and "卡拉OK" say nothing of the script of their word. */
const BORROWED_CAPITALS = /^[A-Z]+(?=\p{Lo})|(?<=\p{Lo})[A-Z]+$/gu;
/** Two sides are never longer. */
const SEARCHED_LENGTH = 300;

/** The first space between a word that ends in one script and a word that starts in another. */
function spaceBetweenScripts(line: string): Joint | undefined {
  let [end, endScript] = [0, ''];
  for (const { index, 0: word } of line.slice(0, SEARCHED_LENGTH).matchAll(/[\p{L}\p{M}]+/gu)) {
    const core = word.replace(BORROWED_CAPITALS, '');
    const script = scriptOf(core);
    const between = line.slice(end, index);
    const space = MARK.test(between) ? -1 : between.lastIndexOf(' ');
    if (space >= 0 && endScript && script && script !== endScript)
      return [end + space, end + space + 1];
    [end, endScript] = [index + word.length, scriptOf([...core].reverse().join(''))];
  }
}

/** Where one script gives way to another, with no other mark between them. */
export function scriptChange(line: string): Joint[] {
  const change = scriptChangeIn(line);
  if (change < 0) {
    const word = line.length < 40 && READING.exec(line)?.[0];
    return word ? [[word.length - 1, word.length]] : [];
  }
  let start = change;
  while (start > 0 && !/[\p{L}\p{M}]/u.test(line[start - 1])) start--;
  const between = line.slice(start, change);
  if (MARK.test(between)) return [];
  const space = between.lastIndexOf(' ');
  if (space >= 0) return [[start + space, start + space + 1]];
  const spaced = spaceBetweenScripts(line);
  if (spaced) return [spaced];
  // Chinese and Japanese need no space, but "Tシャツ" and "卡拉OK" are one word.
  const isTight = [line, line.slice(change)].map(scriptOf).includes('EastAsian');
  return isTight && /\p{Ll}{2}/u.test(line) ? [[change, change]] : [];
}
