const SOFT_HYPHEN = '\u00ad';

/** Only these alphabets are hyphenated. Others break without a hyphen or, like Arabic, never. */
const LONG_WORD = /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]\p{M}*){8,}/gu;
const LETTER = /\P{M}\p{M}*/gu;
const VOWEL = /[aeiouyæøœıаеиоуыэюяєіαεηιουω]/;
/** Consonants that stay together at the start of a syllable. */
const ONSET = /(sch|[cpstg]h[lr]?|[cs]z|rz|ck|[bcfgkp][lr]|[dt]r|[бвгкпф][лр]|[дт]р|.)$/;
const MIN_LAST_PIECE = 3;
const MAX_PIECE = 7;

/** Returns the index of each later syllable, which starts at the last consonant before a vowel. */
function findSyllableStarts(letters: string[]): number[] {
  const unaccented = letters.map((letter) => letter.toLowerCase().normalize('NFD')[0]).join('');
  const starts: number[] = [];
  let afterVowel = 0;
  for (let index = 0; index < unaccented.length; index++) {
    if (!VOWEL.test(unaccented[index])) continue;
    const onset = afterVowel && ONSET.exec(unaccented.slice(afterVowel, index));
    if (onset) starts.push(index - (/[ьъ]/.test(onset[0]) ? 0 : onset[0].length));
    afterVowel = index + 1;
  }
  return starts;
}

function hyphenateWord(word: string): string {
  const letters = word.match(LETTER)!;
  const starts = findSyllableStarts(letters);
  let length = 0;
  const pieces = letters.map((letter, index) => {
    const isDue = (starts.includes(index) && length > 1) || length >= MAX_PIECE;
    const shouldBreak = isDue && letters.length - index >= MIN_LAST_PIECE;
    length = shouldBreak ? 1 : length + 1;
    return shouldBreak ? SOFT_HYPHEN + letter : letter;
  });
  return pieces.join('');
}

/**
 * Inserts soft hyphens into long words by a simple rule, for browsers without a hyphenation
 * dictionary. A word that already has a soft hyphen is left unchanged.
 */
export function hyphenate(text: string): string {
  return text.replace(/\S+/g, (word) =>
    word.includes(SOFT_HYPHEN) ? word : word.replace(LONG_WORD, hyphenateWord),
  );
}
