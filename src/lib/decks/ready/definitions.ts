// Ready decks are learning decks that are generated from a few options, such as "sums up to 20".
// Their ids, links, names and tiles on the Learn page are all derived from `READY_DECKS`.
import { LANGUAGES } from '$messages/languages';
import type { learnTexts } from '$messages/learn';
import type { nameTexts } from '$messages/name';
import type { MessageKey, Translate } from '../../i18n/translate';
import { BUILT_IN_DECKS, type BuiltInId } from '../builtIn';
import type { Face } from '../deck';
import {
  createClockPairs,
  createCountingPairs,
  createDifferencePairs,
  createFractionPairs,
  createLetterPairs,
  createNumberBondPairs,
  createProductPairs,
  createQuotientPairs,
  createSumPairs,
  createWordPairs,
  hasCapitals,
  listIntegers,
  type ReadyPair,
} from './pairs';

type ReadyKey = MessageKey<typeof learnTexts | typeof nameTexts>;

export const READY_DECK_GROUPS = ['basics', 'maths', 'words'] as const;

/** Each option is also a link parameter of the same name. */
export interface ReadyDeckOptions {
  range?: number;
  /** A single times table. */
  table?: number;
  /** The minutes between two clock times. */
  step?: number;
  /** A language tag. */
  words?: string;
}

export interface ReadyDeckTexts {
  language: string;
  t: Translate<ReadyKey>;
}

/** The loaders are passed in, so that this file does not depend on the site's URLs. */
export interface ReadyDeckLoaders extends ReadyDeckTexts {
  loadAlphabet(language: string): Promise<string>;
  loadPictures(deck: BuiltInId): Promise<Face[]>;
  /** Returns the names in the deck's order, with null where the language has none. */
  loadWords(deck: BuiltInId, language: string): Promise<(string | null)[]>;
}

interface ReadyDeckDefinition<Options extends ReadyDeckOptions = ReadyDeckOptions> {
  /** An id lists the options in this order. Only the first is required. */
  allowedValues: { [Name in keyof Options]: readonly NonNullable<Options[Name]>[] };
  getDefaults(pageLanguage: string): Options;
  createPairs(options: Options, loaders: ReadyDeckLoaders): ReadyPair[] | Promise<ReadyPair[]>;
  /** The last two messages can use each option, `{label}`, and the title as `{deck}`. */
  getMessageKeys(options: Options): [title: ReadyKey, name: ReadyKey, instruction: ReadyKey];
  /** Set if the deck has clocks or fractions, which cannot be copied to the editor. */
  isDrawn?: boolean;

  // The remaining fields are for the Learn page.
  group: (typeof READY_DECK_GROUPS)[number];
  /** The built-in deck whose colour the tile has. */
  colour: BuiltInId;
  /** The index of the pair that the tile shows. */
  samplePair: number;
  /** The heading above the presets. */
  legend: ReadyKey;
  /** The options that the user can pick from. */
  presets: Options[];
  /** Names a preset. Without this, its range is shown. */
  getLabel?(options: Options, texts: ReadyDeckTexts): string;
}

/** The languages in which CLDR names most pictures of every deck. A test checks this list. */
const CLDR_LANGUAGES =
  `af ak am ar as az ba be bg bn br bs ca chr cs cv cy da de dsb el en es et eu fa fi
  fil fo fr ga gd gl gu ha he hi hr hsb hu hy id ig is it ja jv ka kk kk-Arab km kn ko kok ky lb lo
  lt lv mi mk ml mn mr ms mt my ne nl no nso om or pa pa-Arab pcm pl ps pt qu quc rm ro ru rw sc sd
  shn si sk sl so sq sr sr-Latn sv sw ta te tg th ti tk tn to tr ug uk ur uz vi wo xh yo yue
  yue-Hans zh zh-Hant zu`.split(/\s+/);

/** CLDR names most pictures in Anii (`blo`) only for these decks. */
const ANII_DECKS: BuiltInId[] = ['animals', 'food', 'outside'];

/** The native names of the languages that Chrome's `Intl.DisplayNames` does not know. */
const NATIVE_NAMES: Record<string, string> = {
  ba: 'Башҡортса',
  blo: 'Anii',
  cv: 'Чӑвашла',
  dsb: 'Dolnoserbšćina',
  hsb: 'Hornjoserbšćina',
  pcm: 'Naijíriá Píjin',
  quc: 'Kʼicheʼ',
  sc: 'Sardu',
  shn: 'တႆး',
};

export function listWordLanguages(deck: BuiltInId): string[] {
  const extra = ANII_DECKS.includes(deck) ? ['blo'] : [];
  return [...new Set([...Object.keys(LANGUAGES), ...CLDR_LANGUAGES, ...extra])];
}

/** The site's languages have their native names, as in Settings. Others are translated. */
function getLanguageName(tag: string, pageLanguage: string): string {
  const nativeName = LANGUAGES[tag]?.name ?? NATIVE_NAMES[tag];
  return nativeName ?? new Intl.DisplayNames(pageLanguage, { type: 'language' }).of(tag);
}

/** Type-checks a definition against its own options, then widens it to fit in `READY_DECKS`. */
const define = <Options extends ReadyDeckOptions>(
  definition: ReadyDeckDefinition<Options>,
): ReadyDeckDefinition => definition as unknown as ReadyDeckDefinition;

type RangeOption = { range: number };

const listRanges = (...ranges: number[]): RangeOption[] => ranges.map((range) => ({ range }));

/** Defines the deck for multiplication or division. `sign` is the operator in its labels. */
const defineTimesTables = (
  name: 'times' | 'divide',
  sign: string,
  colour: BuiltInId,
  createPairs: (range: number, table?: number) => ReadyPair[],
): ReadyDeckDefinition =>
  define<{ range: number; table?: number }>({
    allowedValues: { range: listIntegers(3, 20), table: listIntegers(2, 20) },
    getDefaults: () => ({ range: 10 }),
    createPairs: ({ range, table }) => createPairs(range, table),
    getMessageKeys: ({ table }) => [name, table ? `${name}TableName` : `${name}Name`, 'answerTask'],
    group: 'maths',
    colour,
    samplePair: 2,
    legend: 'table',
    presets: [
      ...listIntegers(2, 12).map((table) => ({ range: 10, table })),
      ...listRanges(5, 10, 12, 20),
    ],
    getLabel: ({ range, table }, { t }) => (table ? `${sign} ${table}` : t('mixed', { range })),
  });

/** Pairs each picture of a built-in deck with its name in the chosen language. */
const defineWordDeck = (deck: BuiltInId): ReadyDeckDefinition =>
  define<{ words: string }>({
    allowedValues: { words: listWordLanguages(deck) },
    getDefaults: (words) => ({ words }),
    async createPairs({ words }, { loadPictures, loadWords }) {
      const [pictures, names] = await Promise.all([loadPictures(deck), loadWords(deck, words)]);
      return createWordPairs(pictures, names, words);
    },
    getMessageKeys: () => [deck, 'wordsName', 'wordsTask'],
    group: 'words',
    colour: deck,
    samplePair: 1,
    legend: 'language',
    presets: listWordLanguages(deck).map((words) => ({ words })),
    getLabel: ({ words }, { language }) => getLanguageName(words, language),
  });

export const READY_DECKS: Record<string, ReadyDeckDefinition> = {
  letters: define<{ words: string }>({
    allowedValues: { words: Object.keys(LANGUAGES) },
    getDefaults: (words) => ({ words }),
    createPairs: async ({ words }, { loadAlphabet }) =>
      createLetterPairs(await loadAlphabet(words), words),
    getMessageKeys: ({ words }) =>
      hasCapitals(words)
        ? ['letters', 'lettersName', 'lettersTask']
        : ['latin', 'latin', 'latinTask'],
    group: 'basics',
    colour: 'home',
    samplePair: 0,
    legend: 'language',
    presets: Object.keys(LANGUAGES).flatMap((words) => (hasCapitals(words) ? { words } : [])),
    getLabel: ({ words }, { language, t }) =>
      hasCapitals(words) ? getLanguageName(words, language) : t('latin'),
  }),
  counting: define<RangeOption>({
    allowedValues: { range: listIntegers(2, 20) },
    getDefaults: () => ({ range: 10 }),
    createPairs: ({ range }, { t }) => createCountingPairs(range, t),
    getMessageKeys: () => ['counting', 'countingName', 'countingTask'],
    group: 'basics',
    colour: 'outside',
    samplePair: 4,
    legend: 'range',
    presets: listRanges(5, 10, 20),
  }),
  bonds: define<RangeOption>({
    allowedValues: { range: listIntegers(3, 100) },
    getDefaults: () => ({ range: 10 }),
    createPairs: ({ range }) => createNumberBondPairs(range),
    getMessageKeys: () => ['bonds', 'bondsName', 'bondsTask'],
    group: 'basics',
    colour: 'food',
    samplePair: 2,
    legend: 'total',
    presets: listRanges(5, 10, 20, 100),
  }),
  sums: define<RangeOption>({
    allowedValues: { range: listIntegers(3, 100) },
    getDefaults: () => ({ range: 10 }),
    createPairs: ({ range }) => createSumPairs(range),
    getMessageKeys: () => ['sums', 'sumsName', 'sumsTask'],
    group: 'maths',
    colour: 'vehicles',
    samplePair: 8,
    legend: 'range',
    presets: listRanges(5, 10, 20, 50, 100),
  }),
  minus: define<RangeOption>({
    allowedValues: { range: listIntegers(3, 100) },
    getDefaults: () => ({ range: 10 }),
    createPairs: ({ range }) => createDifferencePairs(range),
    getMessageKeys: () => ['minus', 'minusName', 'answerTask'],
    group: 'maths',
    colour: 'signs',
    samplePair: 8,
    legend: 'range',
    presets: listRanges(5, 10, 20, 50, 100),
  }),
  times: defineTimesTables('times', '×', 'animals', createProductPairs),
  divide: defineTimesTables('divide', '÷', 'food', createQuotientPairs),
  clock: define<{ step: 60 | 30 | 15 | 5 }>({
    allowedValues: { step: [60, 30, 15, 5] },
    getDefaults: () => ({ step: 60 }),
    createPairs: ({ step }, { t }) => createClockPairs(step, t),
    getMessageKeys: () => ['clock', 'clockName', 'clockTask'],
    isDrawn: true,
    group: 'maths',
    colour: 'home',
    samplePair: 3,
    legend: 'step',
    presets: [{ step: 60 }, { step: 30 }, { step: 15 }, { step: 5 }],
    getLabel: ({ step }, { t }) => t(`step${step}`),
  }),
  fractions: define<RangeOption>({
    allowedValues: { range: listIntegers(3, 12) },
    getDefaults: () => ({ range: 8 }),
    createPairs: ({ range }, { t }) => createFractionPairs(range, t),
    getMessageKeys: () => ['fractions', 'fractionsName', 'fractionsTask'],
    isDrawn: true,
    group: 'maths',
    colour: 'outside',
    samplePair: 5,
    legend: 'parts',
    presets: listRanges(4, 6, 8, 12),
  }),
  ...Object.fromEntries(
    (Object.keys(BUILT_IN_DECKS) as BuiltInId[]).map((deck) => [deck, defineWordDeck(deck)]),
  ),
};
