// Quizlet lets its users choose what stands between the cards, so a card need not be a line.
import { commonest, shareOf } from './tally';

export interface Cards {
  cards: string[];
  /** The first card that holds a semicolon, where semicolons stand between the cards too. */
  unclearCard?: string;
  /** Set where each line held several cards. */
  isCrowded?: boolean;
}

const SIDE_MARKS = ['\t', ' - ', ' – ', '=', ',', ':', '|', '-'];
/** No phrase holds these by chance. */
const CLEAR_SIDE_MARKS = SIDE_MARKS.slice(0, 3);
const CARD_MARK = /\\n|[;；|,/\\#*~@$%&+^_•§]+|-{2,}/g;

const timesIn = (text: string, mark: string): number => text.split(mark).length - 1;
const piecesOf = (text: string, mark: string): string[] =>
  text.split(mark).filter((piece) => piece.trim());

/** A piece without two sides is the rest of the card before it. */
function cardsBySemicolon(line: string, sideMark: string): Cards | undefined {
  const pieces = piecesOf(line, ';');
  const hasSides = (piece: string): boolean => piece.includes(sideMark);
  if (pieces.filter(hasSides).length < 2 || !hasSides(pieces[0])) return undefined;
  if (pieces.every(hasSides)) return { cards: pieces };
  if (!CLEAR_SIDE_MARKS.includes(sideMark) && shareOf(pieces, hasSides) <= 0.5) return undefined;
  const cards: string[] = [];
  for (const piece of pieces) cards.push(hasSides(piece) ? piece : `${cards.pop()};${piece}`);
  return { cards, unclearCard: cards.find((card) => card.includes(';')) };
}

/** Each card must hold the other mark just once. */
function cardsByAnyMark(line: string, sideMark: string, cardMark: string): Cards | undefined {
  const cards = piecesOf(line, cardMark);
  const fewest = CLEAR_SIDE_MARKS.includes(sideMark) ? 2 : 3;
  const fits = cards.length >= fewest && cards.every((card) => timesIn(card, sideMark) === 1);
  return fits ? { cards } : undefined;
}

function cardsOnLine(line: string, mark: string | undefined): Cards | undefined {
  const sideMarks = (mark ? [mark] : SIDE_MARKS).filter(
    (sideMark) => timesIn(line, sideMark) > 1 && !(sideMark === ',' && line.includes('"')),
  );
  for (const sideMark of sideMarks) {
    const others: string[] = line.replaceAll(sideMark, ' ').match(CARD_MARK) ?? [];
    const times = timesIn(line, sideMark);
    // A mark between the cards comes as often as the one inside them, or once less.
    const cardMarks = [...new Set([';', commonest(others) ?? ';', ...others.slice(0, 8)])];
    for (const cardMark of cardMarks.filter((other) => timesIn(line, other) >= times - 1)) {
      const cards = cardsByAnyMark(line, sideMark, cardMark);
      if (cards) return cards;
    }
  }
  for (const sideMark of sideMarks.filter((other) => mark || other !== '-')) {
    const cards = cardsBySemicolon(line, sideMark);
    if (cards) return cards;
  }
}

/** Each card ends in a semicolon, and its second side may run over several lines. */
function cardsOverLines(text: string): Cards | undefined {
  if (!text.trimEnd().endsWith(';') || !/;[^\n\t]+\t/.test(text.slice(0, 2000))) return undefined;
  const cards = piecesOf(text, ';').map((card) => card.trim());
  return cards.every((card) => /^[^\t\n]+\t[^\t]+$/.test(card)) ? { cards } : undefined;
}

/** The cards, after any title, where something else than line ends parts them. */
export function cardsIn(lines: readonly string[], mark: string | undefined): Cards | undefined {
  if (lines.length === 1) return cardsOnLine(lines[0], mark);
  const hasTitle = lines.length === 2 && !/[\t;,=|:]| [-–] /.test(lines[0]);
  const titled = hasTitle && !(mark && lines[0].includes(mark)) && cardsOnLine(lines[1], mark);
  return titled
    ? { ...titled, cards: [lines[0], ...titled.cards] }
    : cardsOverLines(lines.join('\n'));
}
