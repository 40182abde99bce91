// A double tap must act only once, although its second tap lands on whatever the first revealed.

/** A place in the window, in px. */
export interface Point {
  x: number;
  y: number;
}

export interface Press {
  /** What was pressed: a point, a card's position or a switch's name. Undefined if unknown. */
  target: Point | number | string | undefined;
  /** In ms. */
  now: number;
}

/** The longest time between the two taps of a double tap. */
const DOUBLE_TAP_MS = 600;
/** How far the finger may move between the two taps. */
const DOUBLE_TAP_PX = 30;

function isSameTarget(a: Press['target'], b: Press['target']): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a !== undefined && a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) < DOUBLE_TAP_PX;
}

/** Whether the second press repeats the first one so soon that it should be ignored. */
export function isDoubleTap(
  first: Press | undefined,
  second: Press,
  withinMs: number = DOUBLE_TAP_MS,
): boolean {
  return !!first && second.now - first.now < withinMs && isSameTarget(first.target, second.target);
}

/** A capturing click handler that cancels the second click of a double tap. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
