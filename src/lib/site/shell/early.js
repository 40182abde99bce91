// Inlined in every page, for what cannot wait until the app has loaded. It only guesses: the
// app reads the same data again and validates it.
/* global DIRECTIONS */
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const stored = (/** @type {'localStorage' | 'sessionStorage'} */ where, key = '') => {
    try {
      return JSON.parse(window[where][`memory-match:${key}`]) ?? {};
    } catch {
      return {};
    }
  };
  const replies = (window.earlyReplies ??= {});
  const askFor = (path = '') =>
    (replies[path] = fetch(`${root.dataset.root}/${path}`).catch(() => undefined));

  const settings = stored('localStorage', 'settings');
  root.dataset.theme = settings.theme ?? 'system';

  const directions = DIRECTIONS;
  const chosen = [query.get('lang'), stored('sessionStorage', 'language').language];
  root.lang = [...chosen, settings.language, ...navigator.languages, 'en']
    .flatMap((tag) => [tag, `${tag}`.toLowerCase().split('-')[0]])
    .find((tag) => Object.hasOwn(directions, tag));
  root.dir = directions[root.lang];
  const texts =
    root.lang !== 'en' &&
    askFor(`lang/${root.lang}.json`)
      .then((reply) => reply?.clone().json())
      .catch(() => undefined);

  const isGamePage = root.dataset.root === '.';
  // On a first visit the font would compete with the game for the line.
  if (!isGamePage || navigator.serviceWorker?.controller) {
    root.dataset.font = '';
    // Asked for by the first layout, it would come too late for that, and cause a second.
    document.fonts.load(`1em ${getComputedStyle(root).fontFamily}`).catch(() => {});
  }

  const shared = stored('localStorage', 'game');
  const own = stored('sessionStorage', 'tab');
  const saved = own.game ?? shared.games?.[0] ?? (shared.deal && shared);
  const usual = query.get('seed') ? undefined : (saved?.deal?.deck ?? settings.deck);
  const id = query.get('deck') ?? usual ?? 'animals';
  const isBuiltIn = /^(animals|food|vehicles|home|outside|signs)$/.test(id);

  // Whether the board that is about to be dealt is the untouched 4×4 that the page shows.
  query.delete('lang');
  const isPainted =
    isGamePage &&
    isBuiltIn &&
    !`${query}${location.hash}` &&
    !own.outdated &&
    id === (settings.deck ?? 'animals') &&
    (saved?.size ?? '4x4') === '4x4' &&
    (settings.size ?? '4x4') === '4x4' &&
    (settings.company ?? 'solo') === 'solo' &&
    !(settings.look || saved?.deal?.look || saved?.entries?.length || saved?.deal?.seats?.[1]);

  // A very first game takes its faces from the page itself.
  const isFirst = isPainted && !saved && id === 'animals';
  const inPage = () => JSON.parse(`${document.getElementById('opening')?.textContent}`);
  if (isFirst) window.openingFaces = inPage;
  const wantsArt = isGamePage && isBuiltIn && !isFirst && !location.hash && !query.has('daily');
  const art = wantsArt ? askFor(`art/${id}.json`) : undefined;

  // The first tap shows a picture at once. The app then makes it the game's first flip.
  if (isPainted) {
    const loaded = art?.then((reply) => reply?.clone().json()).catch(() => undefined);
    root.dataset.early = '';
    document.addEventListener(
      'readystatechange',
      () =>
        document
          .querySelectorAll('[data-card]')
          .forEach((card) => card.removeAttribute('disabled')),
      { once: true },
    );
    addEventListener('click', async ({ target }) => {
      const card = /** @type {Element} */ (target).closest('[role=gridcell]')?.firstElementChild;
      if (!(card instanceof HTMLElement) || !('early' in root.dataset)) return;
      if (document.querySelector('[data-tapped]')) return;
      card.dataset.tapped = '';
      const faces = isFirst ? inPage() : await loaded;
      if (!faces || !('early' in root.dataset)) return;
      // A board that is not dealt yet may have any face there, and will be dealt to agree.
      const dealt = saved?.deal?.cards?.[Number(card.dataset.card)];
      const face = saved ? dealt >> 1 : Math.floor(Math.random() * faces.length);
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${faces[face]?.body}</svg>`;
      card.dataset.tapped = String(face);
      // On the root it would restyle the whole page, and the app rewrites the card's own style.
      card.parentElement?.parentElement?.style.setProperty(
        '--early-face',
        `url("data:image/svg+xml,${encodeURIComponent(svg)}")`,
      );
    });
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
}
