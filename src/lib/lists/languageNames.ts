// The names of languages, in every language that the browser has them in.

/** The languages that a side can be spoken in. */
export const SIDE_LANGUAGES = `ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja
  ko ku la lt lv nb nl no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh`.split(/\s+/);

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const OTHER_SPEAKERS = ['zh-Hant', 'sr-Latn', 'pt-PT', 'fil', 'ckb', 'yue'];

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

interface Name {
  tag: string;
  speakers: string[];
}

const names = new Map<string, Name>(
  Object.entries(OTHER_NAMES).map(([name, tag]) => [name, { tag, speakers: [] }]),
);
const fullTables = new Map<string, Map<string, string>>();
let unlearnt: string[] | undefined;

function namesBy(speaker: string, tags: readonly string[]): [string, string][] {
  const display = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
  return tags.flatMap((tag): [string, string][] => {
    const name = display.of(tag);
    return name ? [[plain(name), tag]] : [];
  });
}

/** One speaker's names, so that a page can learn them bit by bit. False when all are known. */
export function learnMoreNames(): boolean {
  unlearnt ??= Intl.DisplayNames.supportedLocalesOf(['en', ...CODES, ...OTHER_SPEAKERS]);
  const speaker = unlearnt.shift();
  if (!speaker) return false;
  for (const [name, tag] of namesBy(speaker, [...SIDE_LANGUAGES, speaker.split('-')[0]])) {
    if (!names.has(name)) names.set(name, { tag, speakers: [] });
    names.get(name)!.speakers.push(speaker);
  }
  return true;
}

function fullTableOf(speaker: string): Map<string, string> {
  if (!fullTables.has(speaker)) fullTables.set(speaker, new Map(namesBy(speaker, CODES)));
  return fullTables.get(speaker)!;
}

/** The tag of the language that each of these plain words names, if any. */
export function languagesNamed(words: readonly string[]): (string | undefined)[] {
  while (learnMoreNames());
  const known = words.map((word) => names.get(word));
  // Rarer languages are looked for only in English, and in that of a name beside them.
  const speakers = ['en', ...known.flatMap((name) => name?.speakers.slice(0, 2) ?? [])];
  return words.map(
    (word, index) =>
      known[index]?.tag ?? speakers.map((speaker) => fullTableOf(speaker).get(word)).find(Boolean),
  );
}
