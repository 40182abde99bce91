// From a text to the lines that hold its pairs.
import { LIMITS } from '../decks/model';
import { cardsIn } from './cards';
import { crowdedCardsIn } from './crowded';
import { isOverlong, linesOf, writtenLines, type Line } from './lines';
import { withoutMarkdown, type Markdown } from './markdown';
import {
  guessNumbering,
  mayBeDates,
  withoutBullets,
  withoutEndMarks,
  withoutNumbers,
} from './markers';
import type { ListOptions } from './options';
import { preambleOf, type Preamble } from './preamble';

export interface Prepared extends Markdown {
  /** All lines as typed, or the cards of a list that is not written in lines. */
  all: string[];
  overlong: Line[];
  preamble: Preamble;
  /** Undefined where the lines do not start with numbers. */
  isNumbered: boolean | undefined;
  /** Whether those numbers may as well be days, and the user has not said. */
  isNumberingInDoubt: boolean;
  unclearCard?: string;
  isCrowded?: boolean;
}

/** No list with more lines than this can stay within the limit, so none is parsed. */
const MOST_LINES = LIMITS.pairs * 4;

/** Undefined where there are far too many lines. */
export function prepare(text: string, options: ListOptions): Prepared | undefined {
  let all = linesOf(text);
  let written = writtenLines(all, MOST_LINES);
  const overlong = written.filter((line) => isOverlong(line.text));
  if (overlong.length) {
    all = all.map((line) => (isOverlong(line) ? '' : line));
    written = writtenLines(all, MOST_LINES);
  }
  const mayHoldCards = options.separator !== 'semicolon' && options.separator !== 'none';
  const texts = written.map((line) => line.text);
  const { cards, unclearCard, isCrowded } =
    (mayHoldCards && (cardsIn(texts, options.mark) ?? crowdedCardsIn(texts, options))) || {};
  if (cards) written = writtenLines((all = cards), MOST_LINES);
  if (written.length > MOST_LINES) return undefined;

  const preamble = preambleOf(written);
  const markdown = withoutMarkdown(written.slice(preamble.lineCount));
  const unbulleted = withoutBullets(withoutEndMarks(markdown.lines));
  const isNumbered = options.isNumbered ?? guessNumbering(unbulleted);
  const lines = isNumbered ? withoutNumbers(unbulleted) : unbulleted;
  const isNumberingInDoubt =
    options.isNumbered === undefined && isNumbered !== undefined && mayBeDates(unbulleted);
  return {
    ...markdown,
    lines,
    all,
    overlong,
    preamble,
    isNumbered,
    isNumberingInDoubt,
    unclearCard,
    isCrowded,
  };
}
