import { dev, version } from '$app/environment';
import { getSiteUrl } from '$lib/ui/urls';

// These delays leave the network and the CPU to the deal and the first flip.
const FONT_DELAY_MS = 400;
const OFFLINE_DELAY_MS = 1200;

let isPrepared = false;

function addLink(rel: string, path: string): void {
  document.head.append(
    Object.assign(document.createElement('link'), { rel, href: getSiteUrl(path) }),
  );
}

async function registerServiceWorker(): Promise<void> {
  addLink('manifest', 'manifest.webmanifest');
  addLink('apple-touch-icon', 'icons/maskable-512.png');
  if (dev) return;
  const registration = await navigator.serviceWorker.register(getSiteUrl('service-worker.js'));
  registration.active?.postMessage({ version });
  // On a first visit the language file and the font load before the worker runs. The page
  // therefore reports what it has fetched, and the worker caches those files.
  new PerformanceObserver((list) => {
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    worker?.postMessage({ fetched: list.getEntries().map(({ name }) => name) });
  }).observe({ type: 'resource', buffered: true });
}

/** Loads the font, the web app manifest and the service worker, once the game is playable. */
export function prepareOffline(): void {
  if (isPrepared) return;
  isPrepared = true;
  setTimeout(() => (document.documentElement.dataset.font = ''), FONT_DELAY_MS);
  // Registering fails over plain HTTP, for example. The site then still works while online.
  setTimeout(() => registerServiceWorker().catch(() => {}), OFFLINE_DELAY_MS);
}
