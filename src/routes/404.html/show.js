import { pickLanguage, readSettings } from '$lib/app/fallback/pickLanguage.js';

/** This page is served at any depth and cannot know the site's folder, so it looks for it. */
async function findGame() {
  const folders = location.pathname.split('/').slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const folder = `${location.origin}${folders.slice(0, depth).join('/')}/`;
    const manifest = await fetch(`${folder}manifest.webmanifest`)
      .then((reply) => reply.json())
      .catch(() => undefined);
    if (manifest?.name === 'Memory Match') return folder;
  }
  return '/';
}

/** @param {import('$lib/app/fallback/script').FallbackTexts} all */
export async function show(all) {
  const root = document.documentElement;
  const { theme } = readSettings();
  root.lang = pickLanguage(Object.keys(all));
  const texts = all[root.lang];
  root.dir = texts.dir;
  root.dataset.theme = theme ?? 'system';
  document.title = `${texts.notFound} · Memory Match`;
  for (const node of document.querySelectorAll('main [id]')) node.textContent = texts[node.id];
  root.dataset.worded = '';
  document.links[0].href = await findGame();
}
