// Lists with several pairs on each line: "dog - Hund; cat - Katze".
import type { Cards } from './cards';
import type { ListOptions } from './options';
import { CUTTERS, type Separator } from './separators';
import { isMostly } from './tally';

/** Not the colon, which follows labels such as "Q:" and "A:" as well. */
const SIDE_SEPARATORS: Separator[] = ['equals', 'dash', 'arrow'];
const BETWEEN_PAIRS = /[\t;；]/;

const sidesOf = (text: string, separator: Separator): string[] =>
  (CUTTERS[separator](text, false) ?? []).filter(Boolean);

/** But not a sum or an equation, such as "9 - 4" or "x = 2". */
function isWordPair(text: string, separator: Separator): boolean {
  const sides = sidesOf(text, separator);
  return (
    sides.length === 2 && sides.some((side) => /\p{L}{2}|\p{Lo}/u.test(side) && !/\d/.test(side))
  );
}

/** Whether each side looks like a pair of its own. */
export function holdsTwoPairs(sides: readonly string[]): boolean {
  const arePairs = (separator: Separator): boolean =>
    sides.every((side) => isWordPair(side, separator));
  return sides.length === 2 && (SIDE_SEPARATORS.some(arePairs) || arePairs('colon'));
}

/** The cards, after any title, where the lines hold nothing but pairs and many hold several. */
export function crowdedCardsIn(lines: readonly string[], options: ListOptions): Cards | undefined {
  if (lines.length < 2 || options.mark || lines.some((line) => line.includes('"')))
    return undefined;
  const title = /[\t;；,=|:→]| [-–—] /.test(lines[0]) ? [] : [lines[0]];
  const rows = lines
    .slice(title.length)
    .map((line) => line.split(BETWEEN_PAIRS).filter((piece) => piece.trim()));
  if (rows.filter(({ length }) => length > 1).length * 2 < rows.length) return undefined;
  const cards = rows.flat();
  const fits = (separator: Separator): boolean =>
    (options.separator ?? separator) === separator &&
    cards.every((card) => sidesOf(card, separator).length === 2) &&
    isMostly(cards, (card) => isWordPair(card, separator));
  return SIDE_SEPARATORS.some(fits)
    ? { cards: [...title, ...cards.map((card) => card.trim())], isCrowded: true }
    : undefined;
}
