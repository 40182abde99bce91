// Several cards on one line: Quizlet lets its users choose what stands between them.
import type { ListOptions } from './options';
import { commonest, isMostly } from './tally';

/** No phrase holds these by chance. */
const CLEAR_SIDE_MARKS = ['\t', ' - ', ' – '];
const SIDE_MARKS = [...CLEAR_SIDE_MARKS, '=', ',', ':', '|', '-'];
const CARD_MARK = /\\n|[;；|,/\\#*~@$%&+^_•§]+|-{2,}/g;
const ANY_MARK = /[\t;；,=|:→]| [-–—] /;
const WORD_JOINT = /(?<=\p{L}) (?:[-–—=→]|[-=]>) (?=\p{L})/u;

const timesIn = (text: string, mark: string | RegExp): number => text.split(mark).length - 1;
const piecesOf = (text: string, mark: string | RegExp): string[] =>
  text.split(mark).filter((piece) => piece.trim());

/** Whether a side looks like a pair of its own. */
export const seemsPair = (side: string): boolean => WORD_JOINT.test(side.replace(': ', ' = '));

/** Each card holds the mark between its sides just once. */
function evenCards(line: string, sideMark: string): string[] | undefined {
  const other = commonest(line.replaceAll(sideMark, ' ').match(CARD_MARK) ?? []);
  const fewest = CLEAR_SIDE_MARKS.includes(sideMark) || other === ';' ? 2 : 3;
  return [piecesOf(line, ';'), piecesOf(line, other ?? ';')].find(
    (cards) => cards.length >= fewest && cards.every((card) => timesIn(card, sideMark) === 1),
  );
}

/** What follows a semicolon and has no two sides is the rest of the card before it. */
function unevenCards(line: string, sideMark: string): string[] | undefined {
  const pieces = piecesOf(line, ';');
  const hasSides = (piece: string): boolean => piece.includes(sideMark);
  if (!CLEAR_SIDE_MARKS.includes(sideMark) && !isMostly(pieces, hasSides)) return undefined;
  const cards: string[] = [];
  for (const piece of pieces) {
    cards.push(hasSides(piece) || !cards.length ? piece : `${cards.pop()};${piece}`);
  }
  return cards.length > 1 ? cards : undefined;
}

function cardsOn(line: string, mark: string | undefined): string[] | undefined {
  if (line.includes('","')) return undefined;
  const sideMarks = (mark ? [mark] : SIDE_MARKS).filter((each) => timesIn(line, each) > 1);
  return [evenCards, unevenCards]
    .flatMap((part) => sideMarks.map((sideMark) => part(line, sideMark)))
    .find(Boolean);
}

function cardsOver(lines: readonly string[], options: ListOptions): string[] | undefined {
  const text = lines.join('\n');
  // Each card ends in a semicolon, and its second side may run over several lines.
  const ended = piecesOf(text, ';').map((card) => card.trim());
  const areEnded = text.trimEnd().endsWith(';') && /;[^\n\t]+\t/.test(text.slice(0, 2000));
  if (areEnded && ended.every((card) => /^[^\t\n]+\t[^\t]+$/.test(card))) return ended;
  // "dog - Hund; cat - Katze"
  const cards = piecesOf(text, /[\t;；\n]/);
  const mayBeCrowded = options.separator !== 'tab' && !options.mark && !text.includes('"');
  const isCrowded = mayBeCrowded && cards.length >= lines.length * 1.5;
  return isCrowded && cards.every((card) => timesIn(card, WORD_JOINT) === 1) ? cards : undefined;
}

/** The cards, after any title, where something else than line ends parts them. */
export function cardsIn(lines: readonly string[], options: ListOptions): string[] | undefined {
  const { separator, mark, sheet } = options;
  if (!lines.length || separator === 'semicolon' || separator === 'none') return undefined;
  if (sheet !== undefined) return undefined;
  const title = lines.length > 1 && !ANY_MARK.test(lines[0]) ? [lines[0]] : [];
  const rest = lines.slice(title.length);
  const cards = rest.length === 1 ? cardsOn(rest[0], mark) : cardsOver(rest, options);
  return cards && [...title, ...cards];
}
