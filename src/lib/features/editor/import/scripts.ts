/** Japanese mixes three scripts in one word, and ー belongs to none of them. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]/u;
const OTHERS = 'Latin Cyrillic Greek Arabic Hebrew Hangul Thai Devanagari'.split(' ');
const SCRIPTS: [string, RegExp][] = [
  ...OTHERS.map((name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, 'u')]),
  ['EastAsian', EAST_ASIAN],
];

/** That of the first letter, or '' where there is none. Signs of stress and length count for none. */
export function scriptOf(text: string): string {
  const letter = /(?!\p{Lm})\p{L}/u.exec(text)?.[0];
  if (!letter) return '';
  return SCRIPTS.find(([, pattern]) => pattern.test(letter))?.[0] ?? 'Other';
}

/** The capitals of "Tシャツ" and "卡拉OK" say nothing of the script of their word. */
const BORROWED_CAPITALS = /^[A-Z]+(?=\p{Lo})|(?<=\p{Lo})[A-Z]+$/gu;
/** Chinese and Japanese need no space before or after another script. */
const TIGHT_CHANGE = new RegExp(
  `(?<=${EAST_ASIAN.source})(?=[A-Z]?\\p{Ll}{2})|(?<=\\p{Ll}{2})(?=${EAST_ASIAN.source})`,
  'u',
);
/** A Japanese word and its reading. */
const READING = /(?<=^[^\s\p{sc=Latin}]*\p{sc=Han}\p{sc=Hiragana}*) (?=[\p{sc=Hiragana}ー]+\s*$)/u;
/** Two sides are never longer. */
const SEARCHED_LENGTH = 300;

/** Where one script gives way to another with no mark between them, or -1. */
export function scriptChangeIn(line: string): number {
  const start = line.slice(0, SEARCHED_LENGTH);
  let end = 0;
  let endScript = '';
  for (const { index, 0: word } of start.matchAll(/[\p{L}\p{M}]+/gu)) {
    const core = word.replace(BORROWED_CAPITALS, '');
    const between = line.slice(end, index);
    if (endScript && scriptOf(core) && scriptOf(core) !== endScript && between.includes(' ')) {
      return /[\t,;:=|/>~–—，、；：＝｜،؛→-]/.test(between) ? -1 : end + between.lastIndexOf(' ');
    }
    end = index + word.length;
    endScript = scriptOf([...core].reverse().join(''));
  }
  return Math.max(start.search(TIGHT_CHANGE), start.search(READING));
}
