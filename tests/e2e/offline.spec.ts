import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createNextRelease, readVersion } from '../support/nextRelease';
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

const waitForWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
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
const fetchText = (page, url) => page.evaluate(async (url) => (await fetch(url)).text(), url);

test('one visit caches every page and deck, but no on-demand file', async ({ page, site }) => {
  site.refused = ['404.html', '.nojekyll'];
  await visit(page, '');
  await waitForWorker(page);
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
  for (const path of [...PAGES, 'menu', '?daily=1', '?level=9', '?deck=signs&size=2x2']) {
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
  await waitForWorker(page);
  site.isDown = true;
  const font = site.requests.find(({ path }) => path.includes('nunito-cyrillic'));
  expect(await canFetch(page, font.path)).toBe(true);
  await visit(page, 'settings/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Réglages');
  await visit(page, 'embed/');
  await expect(page.locator('[part="game"]')).toHaveAttribute('lang', 'fr');
});

test('a new release interrupts no game, keeps the used files, and leaves other apps’ data alone', async ({
  page,
  context,
  site,
}, info) => {
  const next = createNextRelease(info.outputPath('next'));
  writeFileSync(join(next, 'art/food.json'), 'another format');
  const [first, second] = await dealKnown(page);
  await page.evaluate(() => caches.open('another-app').then(() => (localStorage.theirs = 'kept')));
  await waitForWorker(page);
  const [used, unused] = [['pictures/1.json', 'lang/de.json'], 'pictures/2.json'];
  for (const path of used) expect(await canFetch(page, site.url + path)).toBe(true);
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.isUpdated = true)),
  );
  await move(page, first[0]);

  site.root = next;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => window.isUpdated);
  // The open tab would export a wrong page with the new template, and has none of its own.
  expect(await canFetch(page, site.url + 'standalone.json')).toBe(false);
  // From here on, every file must come from the service worker.
  site.isDown = true;
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  const newer = await context.newPage();
  await visit(newer, 'menu/');
  const getEntryScript = async (tab) => /entry\/start\.[\w-]+/.exec(await tab.content())[0];
  expect(await getEntryScript(newer)).not.toBe(await getEntryScript(page));
  for (const path of used) expect(await canFetch(newer, site.url + path)).toBe(true);
  expect(await canFetch(newer, site.url + unused)).toBe(false);
  expect(await fetchText(newer, site.url + 'art/food.json')).toBe('another format');
  expect(await fetchText(page, site.url + 'art/food.json')).toContain('strawberry');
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
    .toEqual(['another-app', `memory-match:${site.url}:${readVersion(next)}`]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith('memory-match:'))).toEqual(['theirs']);
});
