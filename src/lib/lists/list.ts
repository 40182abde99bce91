import type { Entries } from './entries';
import type { LoneLines } from './options';
import type { Separator } from './separators';

/** What the reader has decided, for the user to see and correct. */
export interface Guesses {
  separator: Separator;
  /** A first line unlike the others, whether or not it is taken as the title. */
  loneFirst?: string;
  /** The sides of the first row of the list proper, whether or not it is taken as a heading. */
  firstRow: string[];
  hasHeading: boolean;
  /** Undefined where the lines do not start with numbers. */
  isNumbered?: boolean;
  /** Undefined where no line among pairs has only one side. */
  loneLines?: LoneLines;
  /** The first cell of each column, where there are more than two. */
  columnSamples: string[];
  columns: [number, number];
}

export interface Doubts {
  /** Most lines pair with themselves, yet seem to have two sides. */
  unparted?: { mark?: string };
  /** A card that holds the semicolon that also stands between the cards. */
  unclearCard?: string;
  /** How many columns of words are left out. */
  unusedColumns: number;
  /** Whether any guess, one of these or another, is worth a look. */
  isInDoubt: boolean;
}

export interface List extends Entries, Guesses, Doubts {
  /** Set where the list as a whole is refused. */
  fault?: 'listTooLarge' | 'tooManyPairs';
  title?: string;
  languages: [string, string];
}

export function refused(fault: List['fault']): List {
  return {
    fault,
    entries: [],
    problems: [],
    separator: 'none',
    firstRow: [],
    hasHeading: false,
    languages: ['', ''],
    columnSamples: [],
    columns: [0, 1],
    unusedColumns: 0,
    isInDoubt: false,
  };
}
