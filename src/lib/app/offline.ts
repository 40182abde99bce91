import { dev, version } from '$app/environment';
import { siteUrl } from '$lib/ui/urls';

// The deal and the first flip get the line and the processor to themselves.
const FONT_DELAY_MS = 400;
const OFFLINE_DELAY_MS = 1200;

function addLink(rel: string, path: string): void {
  document.head.append(Object.assign(document.createElement('link'), { rel, href: siteUrl(path) }));
}

async function goOffline(): Promise<void> {
  addLink('manifest', 'manifest.webmanifest');
  addLink('apple-touch-icon', 'icons/maskable-512.png');
  if (dev) return;
  const registration = await navigator.serviceWorker.register(siteUrl('service-worker.js'));
  registration.active?.postMessage({ version });
  // The player's language and font arrive before a worker can see them.
  new PerformanceObserver((list) => {
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    newest?.postMessage({ fetched: list.getEntries().map(({ name }) => name) });
  }).observe({ type: 'resource', buffered: true });
}

/** Fetches what no player should wait for: the font, the manifest and the offline copy. */
export function prepareOffline(): void {
  const { dataset } = document.documentElement;
  if ('extras' in dataset) return;
  dataset.extras = '';
  setTimeout(() => (dataset.font = ''), FONT_DELAY_MS);
  // Without a service worker, as over plain HTTP, the site works all the same while online.
  setTimeout(() => goOffline().catch(() => {}), OFFLINE_DELAY_MS);
}
