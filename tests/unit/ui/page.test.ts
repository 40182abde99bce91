import { afterEach, expect, test, vi } from 'vitest';
import { retryOrReload } from '$lib/ui/page.svelte';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['does not reload when the retry succeeds', true, async () => ({ ok: true }), 0],
  ['reloads when the retry fails and the host answers', false, async () => ({ ok: true }), 1],
  ['does not reload when the host answers with an error', false, async () => ({ ok: false }), 0],
  ['does not reload when the host is unreachable', false, () => Promise.reject(new TypeError()), 0],
])('"Try again" %s', async (_, works, fetch, reloads) => {
  const reload = vi.fn();
  vi.stubGlobal('location', { href: '', reload });
  vi.stubGlobal('fetch', fetch);
  await retryOrReload(async () => works);
  expect(reload).toHaveBeenCalledTimes(reloads);
});
