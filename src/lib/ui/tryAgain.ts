/** A reload that came later than this would surprise. */
const PATIENCE_MS = 10_000;

/**
 * What every "Try again" does. `attempt` tells whether it worked. Some browsers remember a failed
 * import until the page is loaded anew, so a reload follows, but only if the page can be had:
 * `navigator.onLine` is also true on a network that leads nowhere.
 */
export async function tryAgain(attempt?: () => Promise<boolean>): Promise<void> {
  if (await attempt?.()) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(location.href, { cache: 'no-store', signal }).catch(() => undefined);
  if (reply?.ok) location.reload();
}
