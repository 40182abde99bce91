import type { Point } from '$lib/game/doubleTap';
import type { GameSession } from '$lib/session/gameSession';
import type { BoardTranslate, CardView } from './cardView';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** Returns the letter in upper case. For a non-Latin layout, it is that key's QWERTY letter. */
export function getLetter({ key, code, ctrlKey, metaKey }: Key): string | undefined {
  if (ctrlKey || metaKey) return undefined;
  return (/^[ -~]$/.test(key) ? key : /^Key(.)/.exec(code)?.[1])?.toUpperCase();
}

/** Returns the next face-down card in the direction of `step`, wrapping around at the ends. */
function findNextFaceDown(cards: readonly CardView[], position: number, step: 1 | -1): number {
  const positions = cards.map(
    (_, steps) => (position + step * (steps + 1) + cards.length) % cards.length,
  );
  return positions.find((other) => cards[other].state === 'down') ?? position;
}

/** Returns the position that a key moves the focus to, or undefined if it does not move it. */
export function getPositionAfterKey(
  event: Key,
  position: number,
  cards: readonly CardView[],
  columns: number,
  isRightToLeft: boolean,
): number | undefined {
  if (getLetter(event) === 'N') return findNextFaceDown(cards, position, event.shiftKey ? -1 : 1);
  const count = cards.length;
  const row = Math.floor(position / columns);
  const getRowLength = (row: number): number => Math.min(columns, count - row * columns);
  // A short row is centred.
  const getIndent = (row: number): number => (columns - getRowLength(row)) >> 1;
  const column = (position % columns) + getIndent(row);
  const findNearest = (row: number, column: number): number =>
    row < 0 || getRowLength(row) <= 0
      ? position
      : row * columns + Math.max(0, Math.min(column - getIndent(row), getRowLength(row) - 1));
  const right = isRightToLeft ? -1 : 1;
  const isWholeBoard = event.ctrlKey || event.metaKey;
  const targets: Record<string, number> = {
    ArrowLeft: findNearest(row, column - right),
    ArrowRight: findNearest(row, column + right),
    ArrowUp: findNearest(row - 1, column),
    ArrowDown: findNearest(row + 1, column),
    Home: isWholeBoard ? 0 : findNearest(row, 0),
    End: isWholeBoard ? count - 1 : findNearest(row, columns),
  };
  return targets[event.key];
}

/** Returns the positions of `count` cards, grouped by row. */
export function listRows(count: number, columns: number): number[][] {
  return Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    Array.from(
      { length: Math.min(columns, count - row * columns) },
      (_, column) => row * columns + column,
    ),
  );
}

/** Returns the text for the L key: how many pairs are left, and where their cards are. */
export function describeRemainingCards(
  cards: readonly CardView[],
  columns: number,
  t: BoardTranslate,
  language: string,
): string {
  const isLeft = (position: number): boolean => cards[position].state !== 'matched';
  const rows = listRows(cards.length, columns);
  const places = rows.flatMap((positions, index) => {
    const left = positions.filter(isLeft).map((position) => String((position % columns) + 1));
    const row = index + 1;
    if (!left.length) return [];
    if (left.length === positions.length) return t('leftRow', { row });
    const list = new Intl.ListFormat(language).format(left);
    return t('leftColumns', { row, count: left.length, list });
  });
  return [t('left', { count: rows.flat().filter(isLeft).length / 2 }), ...places].join(' ');
}

/** These keys do not end a miss, because they only move the focus or start a shortcut. */
const IGNORED_KEYS = ['Tab', 'Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Insert'];

/**
 * Sends CONTINUE on any click or key, to end a miss that waits for input. Returns a function that
 * removes the listeners.
 */
export function endMissOnInput(session: GameSession): () => void {
  const listeners = new AbortController();
  // The listeners capture, so that the click that resumes a game does not also end its miss.
  const options = { signal: listeners.signal, capture: true };
  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && Boolean(target.closest('a, button'));
  // Buttons, including cards, handle their own clicks.
  document.addEventListener(
    'click',
    (event) => isOnControl(event) || session.sendIfAllowed({ type: 'CONTINUE' }),
    options,
  );
  document.addEventListener(
    'keydown',
    (event) => {
      const willClick = ['Enter', ' '].includes(event.key) && isOnControl(event);
      if (willClick || event.repeat || IGNORED_KEYS.includes(event.key)) return;
      session.sendIfAllowed({ type: 'CONTINUE' });
    },
    options,
  );
  return () => listeners.abort();
}

/** Returns where a click was, or undefined if a key caused it. */
export function getClickPoint({ detail, clientX, clientY }: MouseEvent): Point | undefined {
  return detail ? { x: clientX, y: clientY } : undefined;
}

/**
 * Scrolls one or two cards into view. If they do not both fit, it shows the same part of each. If
 * that would be less than a quarter, it shows the whole first card instead.
 */
export function scrollToCards([first, second = first]: Element[]): void {
  const [, secondY, firstY] = [first, second, first].map((card) => {
    card.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return scrollY;
  });
  /** How many px of each card are hidden halfway between the two scroll positions. */
  const hidden = (secondY - firstY) / 2;
  if (Math.abs(hidden) < first.clientHeight * 0.75) scrollBy({ top: hidden, behavior: 'instant' });
}
