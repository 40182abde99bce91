// The names of languages, as the browser has them.

/** The languages that a side can be spoken in. */
export const SIDE_LANGUAGES = `ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja
  ko ku la lt lv nb nl no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh`.split(/\s+/);

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const SPEAKERS = [...SIDE_LANGUAGES, 'zh-Hant', 'sr-Latn', 'pt-PT'];

/** As common as those that `Intl` gives. */
const OTHER_NAMES = {
  英文: 'en',
  汉语: 'zh',
  漢語: 'zh',
  日文: 'ja',
  mandarin: 'zh',
  farsi: 'fa',
  latein: 'la',
};

/** People leave out accents and capitals. */
export const plain = (text: string): string =>
  text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').trim();

function namesBy(speaker: string, tags: readonly string[]): [string, string][] {
  const display = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
  return tags.flatMap((tag): [string, string][] => {
    const name = display.of(tag);
    return name ? [[plain(name), tag]] : [];
  });
}

let tagsByName: Map<string, string> | undefined;

/** The tag of the language that a plain word names. Rarer languages are known only in English. */
export function languageNamed(word: string): string | undefined {
  tagsByName ??= new Map([
    ...SPEAKERS.flatMap((speaker) => namesBy(speaker, SIDE_LANGUAGES)),
    ...namesBy('en', CODES),
    ...Object.entries(OTHER_NAMES),
  ]);
  return tagsByName.get(word);
}
