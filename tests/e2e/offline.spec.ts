import { execSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  button,
  card,
  dealKnown,
  expect,
  expectPhase,
  move,
  PAGES,
  test,
  visit,
  win,
  goToSettings,
  openMore,
} from '../support/site';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const canFetch = (page, url) =>
  page.evaluate(
    (url) =>
      fetch(url, { cache: 'no-store' }).then(
        ({ ok }) => ok,
        () => false,
      ),
    url,
  );

/** A second build. It has another version, and so other names for its scripts. */
function nextRelease(folder) {
  const folders = ['src', 'static', 'scripts', 'messages'];
  const files = ['LICENSE', 'package.json', 'svelte.config.js', 'tsconfig.json', 'vite.config.ts'];
  for (const part of [...folders, ...files]) cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execSync('npx vite build', { cwd: folder, stdio: 'pipe' });
  return join(folder, 'build');
}

const versionOf = (build) =>
  JSON.parse(readFileSync(join(build, '_app/version.json'), 'utf8')).version;

test('one visit copies every page and deck, but nothing rare', async ({ page, site }) => {
  site.refused = ['404.html', '.nojekyll'];
  await visit(page, '');
  await controlled(page);
  const rare = /\/(pictures|lang)\/|rare-|standalone|old-browser|qp-memory.*json|nunito|baloo/;
  expect(site.requests.filter(({ path }) => rare.test(path))).toEqual([]);

  const manifest = await page.locator('link[rel=manifest]').evaluate(({ href }) => href);
  for (const { src, sizes } of (await (await page.request.get(manifest)).json()).icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  site.isDown = true;
  expect(await canFetch(page, 'licenses.txt')).toBe(true);
  await page.goto(site.url.slice(0, -1));
  await expectPhase(page, 'ready');
  for (const path of [...PAGES, 'menu', '?daily=1', '?deck=food', '?deck=signs&size=2x2']) {
    await visit(page, path);
    if (/^(\?|statechart|embed)/.test(path)) await expectPhase(page, 'ready');
  }
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a first visit’s language and font work offline, though they came before the worker', async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => document.fonts.load('1em Nunito', 'ж')),
  );
  await visit(page, '?lang=fr');
  await controlled(page);
  site.isDown = true;
  const font = site.requests.find(({ path }) => path.includes('nunito-cyrillic'));
  expect(await canFetch(page, font.path)).toBe(true);
  await visit(page, 'settings/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Réglages');
  await visit(page, 'embed/');
  await expect(page.locator('[part="game"]')).toHaveAttribute('lang', 'fr');
});

test('a new release interrupts no game, keeps what was in use, and spares other apps', async ({
  page,
  context,
  site,
}, info) => {
  test.setTimeout(180_000);
  const next = nextRelease(info.outputPath('next'));
  const [first, second] = await dealKnown(page);
  await page.evaluate(() => caches.open('another-app').then(() => (localStorage.theirs = 'kept')));
  await controlled(page);
  const [used, unused] = [['pictures/1.json', 'lang/de.json'], 'pictures/2.json'];
  for (const path of used) expect(await canFetch(page, site.url + path)).toBe(true);
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.isUpdated = true)),
  );
  await move(page, first[0]);

  site.root = next;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => window.isUpdated);
  // From here on, all comes from the worker.
  site.isDown = true;
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  const newer = await context.newPage();
  await visit(newer, 'menu/');
  const entryOf = async (tab) => /entry\/start\.[\w-]+/.exec(await tab.content())[0];
  expect(await entryOf(newer)).not.toBe(await entryOf(page));
  for (const path of used) expect(await canFetch(newer, site.url + path)).toBe(true);
  expect(await canFetch(newer, site.url + unused)).toBe(false);
  await newer.close();

  await card(page, first[1]).click();
  await expectPhase(page, 'idle');
  await move(page, ...second);
  await openMore(page);
  await button(page, 'Review').click();
  await goToSettings(page);
  await expect(page.getByRole('radio', { name: '5×4' })).toBeVisible();
  expect(await page.evaluate(() => window.isUpdated)).toBe(true);

  await page.reload();
  await expect
    .poll(() => cacheNames(page))
    .toEqual(['another-app', `memory-match:${site.url}:${versionOf(next)}`]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith('memory-match:'))).toEqual(['theirs']);
});
