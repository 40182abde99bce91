import { FILLERS, SIDE_WORDS, SPARE_SIDE_WORDS } from './columnWords';
import { languagesNamed, plain, SIDE_LANGUAGES } from './languageNames';

export { SIDE_LANGUAGES };

/** What a cell would say about its column, if its row were a heading. */
export interface Label {
  language?: string;
  /** The group of a word such as "term" or "Übersetzung". */
  role?: string;
  isSpare?: boolean;
}

const LONGEST_LABEL = 40;
/** Columns beyond these are not looked at. */
const MOST_LABELS = 30;

function labelOf(words: string[], languages: (string | undefined)[]): Label | undefined {
  const isKnown = (word: string, index: number): boolean =>
    Boolean(languages[index]) || SIDE_WORDS.has(word) || FILLERS.includes(word);
  const language = languages.find(Boolean);
  const role = words.map((word) => SIDE_WORDS.get(word)).find(Boolean);
  if ((language || role) && words.every(isKnown)) return { language, role };
  const spare = words.length === 1 ? SPARE_SIDE_WORDS.get(words[0]) : undefined;
  return spare ? { role: spare, isSpare: true } : undefined;
}

export function labelsOf(cells: readonly string[]): (Label | undefined)[] {
  const texts = cells.slice(0, MOST_LABELS).map((cell) =>
    cell.length > LONGEST_LABEL
      ? ''
      : plain(cell)
          .replace(/\([^()]*\)|[:*]/g, '')
          .trim(),
  );
  // "it" and "es" are words too, so codes count only in capitals or beside "en".
  const codes = texts.filter((text) => SIDE_LANGUAGES.includes(text));
  const areCodes =
    codes.length > 1 && (codes.includes('en') || /^[A-Z]{2}$/.test(cells[texts.indexOf(codes[0])]));
  const wholes = languagesNamed(texts);
  return texts.map((text, column) => {
    const language = areCodes && codes.includes(text) ? text : wholes[column];
    if (language) return { language };
    const words = text.split(/[\s_/]+/);
    return labelOf(words, words.length > 1 ? languagesNamed(words) : []);
  });
}

/** "English, Englisch" and "word, Wort" are pairs to learn. */
const areAlike = (a: Label, b: Label): boolean => a.language === b.language && a.role === b.role;

/** The two columns that the labels name as sides, if they do. */
export function sideColumnsOf(
  labels: readonly (Label | undefined)[],
): [number, number] | undefined {
  const named = labels.flatMap((label, column) => (label ? [{ ...label, column }] : []));
  const main = named.filter(({ isSpare }) => !isSpare);
  const [front, ...others] = main.length > 1 ? main : named;
  const backs = others.filter((label) => !areAlike(label, front));
  const translation = backs.find(({ language }) => language && language !== front.language);
  const back = (front?.language && translation) || backs[0];
  return back && [front.column, back.column];
}

/** Whether the same two labels come again, as above two tables side by side. */
export function isRepeated(labels: readonly (Label | undefined)[]): boolean {
  const named = labels.filter((label) => label !== undefined);
  return named.length > 3 && areAlike(named[0], named[2]) && areAlike(named[1], named[3]);
}
