// Bundled and inlined in every page, for what cannot wait until the app has loaded.
import type { LibraryArtwork } from '$lib/decks/faces/artwork';
import { isBuiltIn } from '$lib/decks/faces/builtIn';
import { svgOf } from '$lib/decks/faces/svg';
import { dealCards, pairOf } from '$lib/game/deal';
import { newSeed } from '$lib/game/random';
import { KEY_PREFIX } from '$lib/storage/localStore';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';
import { readSettings, readStored } from './fallback/pickLanguage.js';

const root = document.documentElement;
const query = new URLSearchParams(location.search);
const isGamePage = root.dataset.root === '.';
const replies = (window.earlyReplies ??= {});

function hasStoredData(): boolean {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    return keys.some((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return false;
  }
}

function askFor(path: string): Promise<Response | undefined> {
  return (replies[path] = fetch(`${root.dataset.root}/${path}`).catch(() => undefined));
}

const facesInPage = (): LibraryArtwork[] =>
  JSON.parse(document.getElementById('opening')!.textContent);

/** Shows what the app will deal there, from the same seed and hand. */
function showFace(card: HTMLElement, seed: string): void {
  const faces = facesInPage();
  const hand = faces.map((_, pair) => ({ pair, keys: [] }));
  const pair = pairOf(dealCards(hand, hand.length, seed)[Number(card.dataset.card)]);
  const picture = `url("data:image/svg+xml,${encodeURIComponent(svgOf(faces[pair].body))}")`;
  card.dataset.tapped = String(pair);
  // On the root it would restyle the whole page, and the app rewrites the card's own style.
  card.closest<HTMLElement>('[role=row]')!.style.setProperty('--early-face', picture);
}

/** Marks the first card that is tapped, for the app to find. */
function holdTap({ target }: Event): void {
  const card = (target as Element).closest('[role=gridcell]')?.querySelector('button');
  if (!card || !('early' in root.dataset) || document.querySelector('[data-tapped]')) return;
  card.dataset.tapped = '';
  if (window.firstDeal) showFace(card, window.firstDeal.seed);
}

function enableCards(): void {
  document.querySelectorAll('[data-card]').forEach((card) => card.removeAttribute('disabled'));
}

const settings = readSettings();
root.dataset.theme = settings.theme ?? 'system';

const directions = DIRECTIONS;
const chosen = [query.get('lang'), readStored('sessionStorage', 'language').language];
root.lang = [...chosen, settings.language, ...navigator.languages, 'en']
  .flatMap((tag) => [`${tag}`, `${tag}`.toLowerCase().split('-')[0]])
  .find((tag) => Object.hasOwn(directions, tag))!;
root.dir = directions[root.lang];
const texts =
  root.lang !== 'en' &&
  askFor(`lang/${root.lang}.json`)
    .then((reply) => reply?.clone().json())
    .catch(() => undefined);

// On a first visit the font would compete with the game for the line.
if (!isGamePage || navigator.serviceWorker?.controller) {
  root.dataset.font = '';
  // Asked for by the first layout, it would come too late for that, and cause a second.
  document.fonts.load(`1em ${getComputedStyle(root).fontFamily}`).catch(() => {});
}

if (isGamePage) {
  query.delete('lang');
  const isAsked = Boolean(`${query}${location.hash}`);
  const likelyDeck = query.get('deck') ?? settings.deck ?? DEFAULT_DECK;
  if (!isAsked && !hasStoredData()) window.firstDeal = { seed: newSeed(), faces: facesInPage };
  else if (isBuiltIn(likelyDeck) && !location.hash && !query.has('daily')) {
    void askFor(`art/${likelyDeck}.json`);
  }
  root.dataset.deck = likelyDeck;
  root.dataset.early = '';
  addEventListener('click', holdTap);
  // A link's board is seldom the painted one, so the keyboard is not sent there.
  if (!isAsked) {
    // Either may come first, and cards that are enabled after their first paint need a second.
    document.addEventListener('readystatechange', enableCards, { once: true });
    requestAnimationFrame(enableCards);
  }
}

addEventListener('unhandledrejection', async () => {
  const common = (await texts)?.common;
  if ('live' in root.dataset || document.querySelector('.unloaded')) return;
  const alert = document.createElement('p');
  const button = document.createElement('button');
  alert.className = 'unloaded';
  alert.setAttribute('role', 'alert');
  // A reload without a network would end on the browser's own error page.
  button.onclick = () =>
    fetch(location.href, { cache: 'no-store' }).then(
      ({ ok }) => ok && location.reload(),
      () => {},
    );
  button.append(common?.retry ?? 'Try again');
  alert.append(common?.gameFailed ?? 'The game could not be loaded.', button);
  document.body.append(alert);
});
