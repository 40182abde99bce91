import { needsHelper } from './page';
import type { Scanner } from './scanner';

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
