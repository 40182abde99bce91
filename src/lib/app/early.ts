// This script is inline in every page and runs before the app has loaded. It sets the theme and the
// language, starts the requests that the app will need, and keeps the taps of the first move.
import { DEFAULT_DECK, type BuiltInPicture, isBuiltIn, wrapInSvg } from '$lib/decks/builtIn';
import { dealCards, getPair } from '$lib/game/deal';
import { createSeed } from '$lib/game/random';
import { negotiateLanguage } from '$lib/i18n/negotiate';
import { KEY_PREFIX } from '$lib/storage/localStore';

const root = document.documentElement;
const query = new URLSearchParams(location.search);
/** The relative path to the site's root. The 404 page does not know it. */
const sitePath = root.dataset.root;
const isGamePage = sitePath === '.';
const responses = (window.earlyReplies ??= {});
const taps = (window.earlyTaps ??= []);

type StoredFields = Record<string, string | undefined>;

/** Reads without validation, to stay small. The app reads the same data again and validates it. */
function readStored(storage: 'localStorage' | 'sessionStorage', key: string): StoredFields {
  try {
    return JSON.parse(window[storage][KEY_PREFIX + key]) ?? {};
  } catch {
    return {};
  }
}

/** Returns the settings of this tab's player. */
function readSettings(): StoredFields {
  const id =
    readStored('sessionStorage', 'player').id ?? readStored('localStorage', 'players').current;
  return readStored('localStorage', !id || id === 'first' ? 'settings' : `@${id}:settings`);
}

function hasStoredData(): boolean {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    return keys.some((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return false;
  }
}

function prefetch(path: string): Promise<Response | undefined> {
  return (responses[path] = fetch(`${sitePath}/${path}`).catch(() => undefined));
}

const readEmbeddedFaces = (): BuiltInPicture[] =>
  JSON.parse(document.getElementById('opening')!.textContent);

/** Shows the picture that the app will deal to this card, using the same seed and pairs. */
function showFace(card: HTMLElement, seed: string): void {
  const faces = readEmbeddedFaces();
  const pairs = faces.map((_, pair) => ({ pair, keys: [] }));
  const pair = getPair(dealCards(pairs, pairs.length, seed)[Number(card.dataset.card)]);
  const picture = `url("data:image/svg+xml,${encodeURIComponent(wrapInSvg(faces[pair].body))}")`;
  card.dataset.tapped = String(pair);
  // The variable is set on the row. On the root it would restyle the whole page, and on the card
  // the app would overwrite it.
  card.closest<HTMLElement>('[role=row]')!.style.setProperty('--early-face', picture);
}

/** Remembers the first two cards that are tapped, so that the app can flip them once it has loaded. */
function keepTap({ target }: Event): void {
  const card = (target as Element).closest('[role=gridcell]')?.querySelector('button');
  if (!card || !('early' in root.dataset) || taps.length === 2 || taps.includes(card)) return;
  taps.push(card);
  card.dataset.tapped = '';
  if (window.firstDeal && taps.length === 1) showFace(card, window.firstDeal.seed);
}

function enableCards(): void {
  document.querySelectorAll('[data-card]').forEach((card) => card.removeAttribute('disabled'));
}

const settings = readSettings();
root.dataset.theme = settings.theme ?? 'system';

const directions = DIRECTIONS;
const tabLanguage = readStored('sessionStorage', 'language').language;
const preferred = [query.get('lang'), tabLanguage, settings.language, ...navigator.languages];
root.lang = negotiateLanguage(preferred, Object.keys(directions)) ?? 'en';
root.dir = directions[root.lang];
const catalog =
  sitePath && root.lang !== 'en'
    ? prefetch(`lang/${root.lang}.json`)
        .then((response) => response?.clone().json())
        .catch(() => undefined)
    : undefined;

// On a first visit to the game the font is loaded later, so that it does not slow the script down.
if (!isGamePage || navigator.serviceWorker?.controller) {
  root.dataset.font = '';
  // Loading the font now lets the first layout use it, which saves a second layout.
  document.fonts.load(`1em ${getComputedStyle(root).fontFamily}`).catch(() => {});
}

if (isGamePage) {
  query.delete('lang');
  const isLinkedGame = Boolean(`${query}${location.hash}`);
  const likelyDeck = query.get('deck') ?? settings.deck ?? DEFAULT_DECK;
  if (!isLinkedGame && !hasStoredData())
    window.firstDeal = { seed: createSeed(), faces: readEmbeddedFaces };
  else if (
    isBuiltIn(likelyDeck) &&
    !location.hash.startsWith('#deck') &&
    !query.has('daily') &&
    !query.has('level')
  ) {
    void prefetch(`art/${likelyDeck}.json`);
  }
  root.dataset.deck = likelyDeck;
  root.dataset.early = '';
  addEventListener('click', keepTap);
  // A link usually deals another board than the prerendered one, so its cards stay disabled.
  if (!isLinkedGame) {
    // Either callback may run first. Enabling the cards before the first paint saves a repaint.
    document.addEventListener('readystatechange', enableCards, { once: true });
    requestAnimationFrame(enableCards);
  }
}

// If the app's scripts fail to load, this offers to try again.
addEventListener('unhandledrejection', async () => {
  const common = (await catalog)?.common;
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
