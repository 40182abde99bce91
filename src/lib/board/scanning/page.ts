import type { Scanner, Cursor, Group, Scene } from './scanner';

const PRESSABLE = 'a, button, summary, [type="radio"], [type="checkbox"]';
const SPENT = ':disabled, [aria-disabled="true"], [data-card]:not([data-state="down"])';
const GROUPS = '[role="row"], fieldset, nav, section, ul';
/** What is wanted most comes first. */
const REGIONS = ['[data-board]', '[data-controls]', 'main'];

/** Whether a control leads where a switch is of no use. `places` are the pages that are scanned. */
export function needsHelper(control: Element, places: string[]): boolean {
  if (!control.matches(PRESSABLE) || control.closest('[data-unscanned]')) return true;
  return control instanceof HTMLAnchorElement && !places.includes(control.href.split(/[?#]/)[0]);
}

const shown = (root: ParentNode, selector: string): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      element.getClientRects().length && !element.closest('details:not([open]) > :not(summary)'),
  );

/** Each item joins the nearest container around it within `root`, or else stands alone. */
function grouped(
  items: HTMLElement[],
  root: HTMLElement,
  containers: string,
): Group<HTMLElement>[] {
  const groups = new Map<HTMLElement, HTMLElement[]>();
  for (const item of items) {
    const container = item.closest<HTMLElement>(containers);
    const stop = container && root.contains(container) ? container : item;
    groups.set(stop, [...(groups.get(stop) ?? []), item]);
  }
  return [...groups].map(([stop, items]) => ({ stop, items }));
}

/** Reads any page by its structure, and the game through the page contract. */
export function readScene(places: string[]): Scene<HTMLElement> {
  const dialog = shown(document, 'dialog[open]').at(-1);
  const root = dialog ?? document.body;
  const board = root.querySelector<HTMLElement>('[data-board]');
  const phase = board?.dataset.phase;
  // A tap anywhere ends a miss that waits.
  if (board && phase === 'unmatched') {
    return { name: phase, groups: [{ stop: board, items: [board] }] };
  }

  const isInPlay = phase && !['studying', 'paused', 'gameOver'].includes(phase);
  const controls = shown(root, PRESSABLE)
    .filter((control) => !control.matches(SPENT) && !needsHelper(control, places))
    .filter((control) => isInPlay || !board?.contains(control));
  const first = REGIONS.flatMap((region) => controls.filter((control) => control.closest(region)));
  const items = [...new Set([...first, ...controls])];
  return isInPlay
    ? { name: 'play', groups: grouped(items, root, `${GROUPS}, [data-controls]`) }
    : { name: dialog ?? phase, groups: grouped(items, root, GROUPS) };
}

/** Marks and focuses a stop, a group under the given name. Gives the function that unmarks it. */
export function mark({ kind, stop }: Cursor<HTMLElement>, name: string): () => void {
  const attributes: Record<string, string> = { 'data-scanned': kind };
  if (kind !== 'item') attributes['aria-label'] = name;
  if (kind !== 'item' && stop.matches('div:not([role])')) attributes.role = 'group';
  const before = Object.keys(attributes).map((key) => [key, stop.getAttribute(key)] as const);
  for (const [key, value] of Object.entries(attributes)) stop.setAttribute(key, value);
  // It stays, since what loses it loses the focus too.
  if (stop.tabIndex < 0) stop.tabIndex = -1;
  stop.focus({ preventScroll: true });
  stop.scrollIntoView({ block: 'nearest' });
  return () => {
    for (const [key, value] of before) {
      if (value === null) stop.removeAttribute(key);
      else stop.setAttribute(key, value);
    }
  };
}

const CONTROLS = 'a, button, summary, input, select, textarea';

/** Turns Space, Enter and clicks into presses, before the page sees them. Gives the clean-up. */
export function listenToSwitches(scanner: Scanner, places: string[]): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let parkedAt: string | undefined;

  function isOnHelpersControl({ target }: Event): boolean {
    const control = (target as Element).closest(CONTROLS);
    return Boolean(control && needsHelper(control, places));
  }

  function take(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Tab' && event.type === 'keydown') scanner.rest();
    if (key !== ' ' && key !== 'Enter') return;
    // A helper may follow a link, and type single spaces. Neither can hold the switch for long.
    const isFollowing = key === 'Enter' && target instanceof HTMLAnchorElement;
    const isTyping = key === ' ' && target instanceof HTMLInputElement && /\S$/.test(target.value);
    if ((isFollowing || isTyping) && isOnHelpersControl(event)) return;
    take(event);
    if (event.type === 'keydown' && !event.repeat) scanner.press(key === ' ' ? 'step' : 'choose');
  }

  function onMouse(event: MouseEvent): void {
    // The scanner's own click is not trusted.
    if (!event.isTrusted) return;
    // A switch clicks where it clicked before, whatever the page has put there since.
    const spot = `${event.clientX} ${event.clientY}`;
    if (spot !== parkedAt) {
      if (isOnHelpersControl(event)) return scanner.rest();
      if ((event.target as Element).closest('a, header :is(button, label)')) return;
    }
    parkedAt = spot;
    take(event);
    if (event.type === 'click') scanner.press('choose');
  }

  addEventListener('keydown', onKey, options);
  addEventListener('click', onMouse, options);
  // Firefox clicks a button as Space is let go, and a mouse button would move the focus.
  addEventListener('keyup', onKey, options);
  addEventListener('mousedown', onMouse, options);
  document.addEventListener(
    'visibilitychange',
    () => (document.hidden ? scanner.rest() : scanner.wake()),
    options,
  );
  return () => listening.abort();
}
