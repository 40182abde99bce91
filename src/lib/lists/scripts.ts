/** Japanese mixes three scripts in one word, and ー belongs to none of them. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]/u;
const OTHERS = 'Latin Cyrillic Greek Arabic Hebrew Hangul Thai Devanagari'.split(' ');
const SCRIPTS: [string, RegExp][] = [
  ...OTHERS.map((name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, 'u')]),
  ['EastAsian', EAST_ASIAN],
];

/** For each script, a letter of any other. Signs of stress and length count for none. */
const FOREIGN_LETTER: Record<string, RegExp> = {
  ...Object.fromEntries(
    SCRIPTS.map(([name, { source }]) => [name, new RegExp(`(?!${source}|\\p{Lm})\\p{L}`, 'u')]),
  ),
  Other: /\p{sc=Latin}|\p{sc=Cyrillic}/u,
};

/** That of the first letter, or '' where there is none. */
export function scriptOf(text: string): string {
  const letter = /(?!\p{Lm})\p{L}/u.exec(text)?.[0];
  if (!letter) return '';
  return SCRIPTS.find(([, pattern]) => pattern.test(letter))?.[0] ?? 'Other';
}

/** The index of the first letter of another script than the text starts in, or -1. */
export function scriptChangeIn(text: string): number {
  const script = scriptOf(text);
  return script ? text.search(FOREIGN_LETTER[script]) : -1;
}

/** The script and case that a word starts in: alike for most words of one side of a list. */
export function shapeOf(word: string): string {
  const script = scriptOf(word);
  if (!script) return /\p{N}/u.test(word) ? 'number' : '';
  return /^\P{L}*\p{Lu}/u.test(word) ? `${script} capital` : script;
}
