// Connects the scanner to the DOM: finds the controls, highlights them and listens to the switches.
import type { Scanner, ScanCursor, ScanGroup, ScanScene } from './scanner';

const PRESSABLE = 'a, button, summary, [type="radio"], [type="checkbox"]';
const UNAVAILABLE = ':disabled, [aria-disabled="true"], [data-card]:not([data-state="down"])';
const GROUPS = '[role="row"], fieldset, nav, section, ul';
/** Controls in these regions are scanned first, in this order. */
const REGIONS = ['[data-board]', '[data-controls]', 'main'];

/** Whether a control needs a mouse or keyboard, or links to a page that is not in `pages`. */
function isUnscanned(control: Element, pages: string[]): boolean {
  if (!control.matches(PRESSABLE) || control.closest('[data-unscanned]')) return true;
  return control instanceof HTMLAnchorElement && !pages.includes(control.href.split(/[?#]/)[0]);
}

const findVisible = (root: ParentNode, selector: string): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      element.getClientRects().length && !element.closest('details:not([open]) > :not(summary)'),
  );

/** Groups items by their nearest container inside `root`. An item without one is its own group. */
function groupItems(
  items: HTMLElement[],
  root: HTMLElement,
  containers: string,
): ScanGroup<HTMLElement>[] {
  const groups = new Map<HTMLElement, HTMLElement[]>();
  for (const item of items) {
    const container = item.closest<HTMLElement>(containers);
    const target = container && root.contains(container) ? container : item;
    groups.set(target, [...(groups.get(target) ?? []), item]);
  }
  return [...groups].map(([target, items]) => ({ target, items }));
}

/** Finds the controls of any page by its structure, and those of the game by its data attributes. */
export function readScene(pages: string[]): ScanScene<HTMLElement> {
  const dialog = findVisible(document, 'dialog[open]').at(-1);
  const root = dialog ?? document.body;
  const board = root.querySelector<HTMLElement>('[data-board]');
  const phase = board?.dataset.phase;
  // During a miss the whole board is the only target, because any tap continues the game.
  if (board && phase === 'unmatched') {
    return { name: phase, groups: [{ target: board, items: [board] }] };
  }

  const isInPlay = phase && !['studying', 'paused', 'outOfHearts', 'gameOver'].includes(phase);
  const controls = findVisible(root, PRESSABLE)
    .filter((control) => !control.matches(UNAVAILABLE) && !isUnscanned(control, pages))
    .filter((control) => isInPlay || !board?.contains(control));
  const first = REGIONS.flatMap((region) => controls.filter((control) => control.closest(region)));
  const items = [...new Set([...first, ...controls])];
  return isInPlay
    ? { name: 'play', groups: groupItems(items, root, `${GROUPS}, [data-controls]`) }
    : { name: dialog ?? phase, groups: groupItems(items, root, GROUPS) };
}

/** Highlights and focuses a target, and labels a group with `name`. Returns an undo function. */
export function highlight({ kind, target }: ScanCursor<HTMLElement>, name: string): () => void {
  const attributes: Record<string, string> = { 'data-scanned': kind };
  if (kind !== 'item') attributes['aria-label'] = name;
  if (kind !== 'item' && target.matches('div:not([role])')) attributes.role = 'group';
  const before = Object.keys(attributes).map((key) => [key, target.getAttribute(key)] as const);
  for (const [key, value] of Object.entries(attributes)) target.setAttribute(key, value);
  // The tabindex is never removed, because the element would then lose the focus.
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: 'nearest' });
  return () => {
    for (const [key, value] of before) {
      if (value === null) target.removeAttribute(key);
      else target.setAttribute(key, value);
    }
  };
}

const CONTROLS = 'a, button, summary, input, select, textarea';

/**
 * Reports Space, Enter and clicks to the scanner, and hides them from the page. Returns a function
 * that removes the listeners.
 */
export function listenToSwitches(scanner: Scanner, pages: string[]): () => void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  let lastSwitchPoint: string | undefined;

  function isOnUnscannedControl({ target }: Event): boolean {
    const control = (target as Element).closest(CONTROLS);
    return Boolean(control && isUnscanned(control, pages));
  }

  function consume(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Tab' && event.type === 'keydown') scanner.pause();
    if (key !== ' ' && key !== 'Enter') return;
    // An assistant may follow a link and type single spaces. Neither blocks the switch for long.
    const isFollowing = key === 'Enter' && target instanceof HTMLAnchorElement;
    const isTyping = key === ' ' && target instanceof HTMLInputElement && /\S$/.test(target.value);
    if ((isFollowing || isTyping) && isOnUnscannedControl(event)) return;
    consume(event);
    if (event.type === 'keydown' && !event.repeat) scanner.press(key === ' ' ? 'step' : 'choose');
  }

  function onMouse(event: MouseEvent): void {
    // The scanner's own synthetic clicks must reach the page.
    if (!event.isTrusted) return;
    // A switch acts as a mouse that never moves, so a click at the same point is always a press.
    const point = `${event.clientX} ${event.clientY}`;
    if (point !== lastSwitchPoint) {
      if (isOnUnscannedControl(event)) return scanner.pause();
      if ((event.target as Element).closest('a, header :is(button, label)')) return;
    }
    lastSwitchPoint = point;
    consume(event);
    if (event.type === 'click') scanner.press('choose');
  }

  addEventListener('keydown', onKey, options);
  addEventListener('click', onMouse, options);
  // Firefox clicks a button when Space is released, and mousedown would move the focus.
  addEventListener('keyup', onKey, options);
  addEventListener('mousedown', onMouse, options);
  // A touch screen acts as a switch too, so the board must not turn the card under the finger.
  addEventListener('touchend', (event) => event.stopPropagation(), options);
  document.addEventListener(
    'visibilitychange',
    () => (document.hidden ? scanner.pause() : scanner.resume()),
    options,
  );
  return () => listeners.abort();
}
