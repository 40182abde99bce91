// Where the sides of a typed line meet. Each finder gives the places, and none where it sees none.
import { scriptChangeIn, scriptOf } from './scripts';

type Joint = [start: number, end: number];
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

/** Two spaces or more, or one wide space, that no other mark stands beside. */
export const spaceRuns: JointFinder = firstOf(
  /(?<=[^\s,;:=|/>~–—，、；：＝｜،؛→-])(?:\s{2,}|[\t\u3000])(?=[^\s,;:=|/>~–—，、；：＝｜،؛→-])/g,
);

export function scriptChange(line: string): Joint[] {
  const change = scriptChangeIn(line);
  return change < 0 ? [] : [[change, change]];
}
