// Every ready deck. Links, ids, names and the Learn page all follow from its entry here.
import { LANGUAGES } from '$messages/languages';
import type { learnTexts } from '$messages/learn';
import type { nameTexts } from '$messages/name';
import type { KeyOf, Translate } from '../../i18n/translate';
import type { Face } from '../deck';
import { BUILT_IN_DECKS, type BuiltInId } from '../faces/builtIn';
import { clocksEvery, fractionsUpTo, heapsUpTo } from './drawn';
import { languageName, wordLanguagesOf } from './languages';
import { hasCapitals, letterPairs } from './letters';
import { bondsOf, differencesUpTo, productsUpTo, quotientsUpTo, span, sumsUpTo } from './numbers';
import { wordPairs, type ReadyPair } from './pairs';

type ReadyKey = KeyOf<typeof learnTexts | typeof nameTexts>;

export const GROUPS = ['basics', 'maths', 'words'] as const;

/** What a link may say about a ready deck. */
export interface Choice {
  range?: number;
  table?: number;
  step?: number;
  words?: string;
}

/** The page's language, and its texts. */
export interface Wording {
  language: string;
  t: Translate<ReadyKey>;
}

/** What only a host can fetch. */
export interface Sources extends Wording {
  alphabet(language: string): Promise<string>;
  pictures(deck: BuiltInId): Promise<Face[]>;
  /** In the deck's order, with a gap where the language has no name. */
  words(deck: BuiltInId, language: string): Promise<(string | null)[]>;
}

interface Entry<Own extends Choice = Choice> {
  /** The values of each parameter. An id lists them in this order, and needs the first. */
  takes: { [Name in keyof Own]: readonly NonNullable<Own[Name]>[] };
  usual(pageLanguage: string): Own;
  pairs(choice: Own, sources: Sources): ReadyPair[] | Promise<ReadyPair[]>;
  /** Each may use the choice's values, its `{label}` and the title, as `{deck}`. */
  texts(choice: Own): [title: ReadyKey, name: ReadyKey, instruction: ReadyKey];
  /** The editor cannot hold its faces. */
  isDrawn?: boolean;

  // On the Learn page:
  group: (typeof GROUPS)[number];
  /** The picture deck whose colour its tile has. */
  colour: BuiltInId;
  /** The pair on its tile. */
  sample: number;
  legend: ReadyKey;
  offers: Own[];
  /** What an offer is called, if not by its range. */
  label?(choice: Own, wording: Wording): string;
}

type UpTo = { range: number };
type Table = { range: number; table?: number };

const entry = <Own extends Choice>(own: Entry<Own>): Entry => own as unknown as Entry;
const upTo = (...ranges: number[]): UpTo[] => ranges.map((range) => ({ range }));
const ten = (): UpTo => ({ range: 10 });

const TABLES = {
  takes: { range: span(3, 20), table: span(2, 20) },
  usual: ten,
  group: 'maths' as const,
  legend: 'table' as const,
  offers: [...span(2, 12).map((table) => ({ range: 10, table })), ...upTo(5, 10, 12, 20)],
};

const picturesAndWords = (deck: BuiltInId): Entry =>
  entry<{ words: string }>({
    takes: { words: wordLanguagesOf(deck) },
    usual: (words) => ({ words }),
    async pairs({ words }, sources) {
      const loading = [sources.pictures(deck), sources.words(deck, words)] as const;
      return wordPairs(...(await Promise.all(loading)), words);
    },
    texts: () => [deck, 'wordsName', 'wordsTask'],
    group: 'words',
    colour: deck,
    sample: 1,
    legend: 'language',
    offers: wordLanguagesOf(deck).map((words) => ({ words })),
    label: ({ words }, { language }) => languageName(words, language),
  });

export const READY_DECKS: Record<string, Entry> = {
  letters: entry<{ words: string }>({
    takes: { words: Object.keys(LANGUAGES) },
    usual: (words) => ({ words }),
    pairs: async ({ words }, { alphabet }) => letterPairs(await alphabet(words), words),
    texts: ({ words }) =>
      hasCapitals(words)
        ? ['letters', 'lettersName', 'lettersTask']
        : ['latin', 'latin', 'latinTask'],
    group: 'basics',
    colour: 'home',
    sample: 0,
    legend: 'language',
    offers: Object.keys(LANGUAGES).flatMap((words) => (hasCapitals(words) ? { words } : [])),
    label: ({ words }, { language, t }) =>
      hasCapitals(words) ? languageName(words, language) : t('latin'),
  }),
  counting: entry<UpTo>({
    takes: { range: span(2, 20) },
    usual: ten,
    pairs: ({ range }, { t }) => heapsUpTo(range, t),
    texts: () => ['counting', 'countingName', 'countingTask'],
    group: 'basics',
    colour: 'outside',
    sample: 4,
    legend: 'range',
    offers: upTo(5, 10, 20),
  }),
  bonds: entry<UpTo>({
    takes: { range: span(3, 100) },
    usual: ten,
    pairs: ({ range }) => bondsOf(range),
    texts: () => ['bonds', 'bondsName', 'bondsTask'],
    group: 'basics',
    colour: 'food',
    sample: 2,
    legend: 'total',
    offers: upTo(5, 10, 20, 100),
  }),
  sums: entry<UpTo>({
    takes: { range: span(3, 100) },
    usual: ten,
    pairs: ({ range }) => sumsUpTo(range),
    texts: () => ['sums', 'sumsName', 'sumsTask'],
    group: 'maths',
    colour: 'vehicles',
    sample: 8,
    legend: 'range',
    offers: upTo(5, 10, 20, 50, 100),
  }),
  minus: entry<UpTo>({
    takes: { range: span(3, 100) },
    usual: ten,
    pairs: ({ range }) => differencesUpTo(range),
    texts: () => ['minus', 'minusName', 'answerTask'],
    group: 'maths',
    colour: 'signs',
    sample: 8,
    legend: 'range',
    offers: upTo(5, 10, 20, 50, 100),
  }),
  times: entry<Table>({
    ...TABLES,
    pairs: ({ range, table }) => productsUpTo(range, table),
    texts: ({ table }) => ['times', table ? 'timesTableName' : 'timesName', 'answerTask'],
    colour: 'animals',
    sample: 2,
    label: ({ range, table }) => `× ${table ?? `2–${range}`}`,
  }),
  divide: entry<Table>({
    ...TABLES,
    pairs: ({ range, table }) => quotientsUpTo(range, table),
    texts: ({ table }) => ['divide', table ? 'divideTableName' : 'divideName', 'answerTask'],
    colour: 'food',
    sample: 2,
    label: ({ range, table }) => `÷ ${table ?? `2–${range}`}`,
  }),
  clock: entry<{ step: 60 | 30 | 15 | 5 }>({
    takes: { step: [60, 30, 15, 5] },
    usual: () => ({ step: 60 }),
    pairs: ({ step }, { t }) => clocksEvery(step, t),
    texts: () => ['clock', 'clockName', 'clockTask'],
    isDrawn: true,
    group: 'maths',
    colour: 'home',
    sample: 3,
    legend: 'step',
    offers: [{ step: 60 }, { step: 30 }, { step: 15 }, { step: 5 }],
    label: ({ step }, { t }) => t(`step${step}`),
  }),
  fractions: entry<UpTo>({
    takes: { range: span(3, 12) },
    usual: () => ({ range: 8 }),
    pairs: ({ range }, { t }) => fractionsUpTo(range, t),
    texts: () => ['fractions', 'fractionsName', 'fractionsTask'],
    isDrawn: true,
    group: 'maths',
    colour: 'outside',
    sample: 5,
    legend: 'parts',
    offers: upTo(4, 6, 8, 12),
  }),
  ...Object.fromEntries(
    (Object.keys(BUILT_IN_DECKS) as BuiltInId[]).map((deck) => [deck, picturesAndWords(deck)]),
  ),
};
