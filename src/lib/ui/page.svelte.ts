// Helpers that concern the browser page as a whole.

/** A reload that came later than this after the click would surprise the user. */
const RELOAD_TIMEOUT_MS = 10_000;

let hasHydrated: boolean = $state(false);

/** Reactive. A prerendered page shows its controls before they work, so they start disabled. */
export function isHydrated(): boolean {
  return hasHydrated;
}

export function markHydrated(): void {
  hasHydrated = true;
  document.documentElement.dataset.live = '';
}

/** Call this before the focused control is removed, so that keyboard users keep their place. */
export function focusHeading(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

/**
 * Handles a "Try again" button. `retry` resolves to whether it succeeded. Some browsers cache a
 * failed import until the page reloads, so a failure leads to a reload. The page is fetched first,
 * because `navigator.onLine` is also true on a network that cannot reach the site.
 */
export async function retryOrReload(retry?: () => Promise<boolean>): Promise<void> {
  if (await retry?.()) return;
  const signal = AbortSignal.timeout(RELOAD_TIMEOUT_MS);
  const response = await fetch(location.href, { cache: 'no-store', signal }).catch(() => undefined);
  if (response?.ok) location.reload();
}
