import type { Game } from '$lib/session/createGame';
import type { BoardText, CardView } from './cardView';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** The Latin letter typed, or on a keyboard of another script the one that has this key's place. */
export function getLetter({ key, code, ctrlKey, metaKey }: Key): string | undefined {
  if (ctrlKey || metaKey) return undefined;
  return (/^[ -~]$/.test(key) ? key : /^Key(.)/.exec(code)?.[1])?.toUpperCase();
}

/** The nearest face-down card after `position`, or before it, going round the board. */
function findNextFaceDown(cards: readonly CardView[], position: number, step: 1 | -1): number {
  const ring = cards.map(
    (_, steps) => (position + step * (steps + 1) + cards.length) % cards.length,
  );
  return ring.find((other) => cards[other].state === 'down') ?? position;
}

/** Where a key moves the focus, as the board is seen; undefined for any other key. */
export function getPositionAfterKey(
  event: Key,
  position: number,
  cards: readonly CardView[],
  columns: number,
  isMirrored: boolean,
): number | undefined {
  if (getLetter(event) === 'N') return findNextFaceDown(cards, position, event.shiftKey ? -1 : 1);
  const count = cards.length;
  const row = Math.floor(position / columns);
  const lengthOf = (row: number): number => Math.min(columns, count - row * columns);
  // A short row is centred.
  const indentOf = (row: number): number => (columns - lengthOf(row)) >> 1;
  const column = (position % columns) + indentOf(row);
  const nearest = (row: number, column: number): number =>
    row < 0 || lengthOf(row) <= 0
      ? position
      : row * columns + Math.max(0, Math.min(column - indentOf(row), lengthOf(row) - 1));
  const right = isMirrored ? -1 : 1;
  const isWholeBoard = event.ctrlKey || event.metaKey;
  const targets: Record<string, number> = {
    ArrowLeft: nearest(row, column - right),
    ArrowRight: nearest(row, column + right),
    ArrowUp: nearest(row - 1, column),
    ArrowDown: nearest(row + 1, column),
    Home: isWholeBoard ? 0 : nearest(row, 0),
    End: isWholeBoard ? count - 1 : nearest(row, columns),
  };
  return targets[event.key];
}

/** The positions, row by row. */
export function listRows(count: number, columns: number): number[][] {
  return Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    Array.from({ length: Math.min(columns, count - row * columns) }, (_, at) => row * columns + at),
  );
}

/** How many pairs are still to be found, and where their cards lie. */
export function describeRemainingCards(
  cards: readonly CardView[],
  columns: number,
  t: BoardText,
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

/** These only move the focus or belong to a shortcut. */
const IDLE_KEYS = ['Tab', 'Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Insert'];

/** Ends a miss that waits, at any tap or key. Gives the function that stops listening. */
export function continueOnInput(game: Game): () => void {
  const listening = new AbortController();
  // Before the target acts: the click that resumes a game must not also end its miss.
  const options = { signal: listening.signal, capture: true };
  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && Boolean(target.closest('a, button'));
  // A card reports its own tap.
  document.addEventListener(
    'click',
    (event) => isOnControl(event) || game.offer({ type: 'CONTINUE' }),
    options,
  );
  document.addEventListener(
    'keydown',
    (event) => {
      const willClick = ['Enter', ' '].includes(event.key) && isOnControl(event);
      if (willClick || event.repeat || IDLE_KEYS.includes(event.key)) return;
      game.offer({ type: 'CONTINUE' });
    },
    options,
  );
  return () => listening.abort();
}
