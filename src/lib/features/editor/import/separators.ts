import Papa from 'papaparse';
import {
  dashes,
  firstOf,
  hyphens,
  markFinder,
  scriptChange,
  spaceRuns,
  type JointFinder,
} from './joints';

/** In order of preference. */
export const SEPARATORS = [
  'tab',
  'semicolon',
  'equals',
  'dash',
  'comma',
  'hyphen',
  'pipe',
  'arrow',
  'colon',
  'spaces',
  'script',
  'twoLines',
  'none',
] as const;
export type Separator = (typeof SEPARATORS)[number];

/** The trimmed cells of a text, or undefined where its quotes make no sense. */
export type Cutter = (text: string, heedsQuotes: boolean) => string[] | undefined;

/** No line holds this, since control characters are dropped. */
const JOINT = '\x1f';

function parse(text: string, delimiter: string): string[] | undefined {
  // The bare parser, since `Papa.parse` takes longer to start than to read a line.
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text, 0, false);
  const cells = errors.length || data.length !== 1 ? undefined : data[0];
  if (!cells?.some((cell) => /^ +"/.test(cell))) return cells;
  // Papa Parse sees a quote only at the very start of a cell.
  const tight = text
    .split(delimiter)
    .map((part) => part.replace(/^ +"/, '"'))
    .join(delimiter);
  return tight === text ? cells : (parse(tight, delimiter) ?? cells);
}

function cut(text: string, delimiter: string, heedsQuotes: boolean): string[] | undefined {
  const isQuoted = heedsQuotes && text.includes('"');
  const cells = isQuoted
    ? parse(text.trimEnd().endsWith('"') ? text.trimEnd() : text, delimiter)
    : text.split(delimiter);
  // An apostrophe keeps a spreadsheet from taking a cell for a formula.
  return cells?.map((cell) => cell.trim().replace(/^'(?=[-+=@](?!'))/, ''));
}

/** As in a CSV file, at the first of these marks that the text holds. */
function atMarks(...marks: string[]): Cutter {
  return (text, heedsQuotes) =>
    cut(text, marks.find((mark) => text.includes(mark)) ?? marks[0], heedsQuotes);
}

const QUOTED = /(?<![\p{L}\p{N}])"[^"]*"/gu;
/** Slashes too, where they hold a pronunciation. */
const BRACKETED = /\([^()]*\)|（[^（）]*）|\[[^[\]]*\]|(?<= )\/[^\s/]+\/(?= )/g;
const masked = (part: string): string => '_'.repeat(part.length);

/** As people type: a mark inside quotes or brackets is a part of its side. */
function atJoints(find: JointFinder): Cutter {
  return (text, heedsQuotes) => {
    const unquoted = heedsQuotes && text.includes('"') ? text.replace(QUOTED, masked) : text;
    const plain = unquoted.replace(BRACKETED, masked);
    let joints = find(plain);
    // In ":( - sad :)" the brackets only seem to pair up.
    if (!joints.length && plain !== unquoted && !/\p{L}/u.test(plain)) joints = find(unquoted);
    if (!joints.length) return cut(text, JOINT, heedsQuotes);
    const parts = joints.map(([start], index) => text.slice(joints[index - 1]?.[1] ?? 0, start));
    return cut([...parts, text.slice(joints.at(-1)?.[1] ?? 0)].join(JOINT), JOINT, heedsQuotes);
  };
}

const atBars = atMarks('|', '｜');
const atNothing = atMarks(JOINT);

export const CUTTERS: Record<Separator, Cutter> = {
  tab: atMarks('\t'),
  semicolon: atMarks(';', '；', '؛'),
  equals: atJoints(firstOf(/\s=\s/g, /(?<![<>!=])=+(?![>=])/g, /＝|=(?![>=])/g)),
  dash: atJoints(dashes),
  comma: atMarks(',', '，', '،', '、'),
  hyphen: atJoints(hyphens),
  // Markdown writes a bar inside a cell as \|.
  pipe: (text, heedsQuotes) =>
    atBars(text.replaceAll('\\|', JOINT), heedsQuotes)?.map((cell) => cell.replaceAll(JOINT, '|')),
  arrow: atJoints(firstOf(/<?[-=–—]{1,3}>|[→⇒⟶⟹⇨➔➜➝➞➡↔⇔←]\ufe0f?/g)),
  // But not the colon of "8:30", "12 : 4" or "https://".
  colon: atJoints(firstOf(/:{2,3}/g, /：/g, /:(?!(?<=\d :) \d)\s/g, /:(?!\/\/|\s|(?<=\d:)\d)/g)),
  spaces: atJoints(spaceRuns),
  script: atJoints(scriptChange),
  twoLines: atNothing,
  none: atNothing,
};

export const cutterAt = (mark: string): Cutter => atJoints(markFinder(mark));
