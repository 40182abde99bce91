import { execSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  button,
  card,
  dealKnown,
  expect,
  expectPhase,
  freezeTime,
  link,
  move,
  PAGES,
  test,
  visit,
  win,
} from '../support/site';

test('at most 100 KB load until the first flip, and no code of other pages', async ({
  page,
  site,
}) => {
  // The font and the offline copy come on a timer, after the first flip is possible.
  await freezeTime(page);
  await page.goto('./', { waitUntil: 'networkidle' });
  await move(page, 0);
  await expectPhase(page, 'oneFaceUp');
  expect(site.requests.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(100_000);
  const scripts = site.requests.filter(({ path }) => path.endsWith('.js'));
  const code = scripts
    .map(({ path }) => readFileSync(path.replace('/games/memory', 'build'), 'utf8'))
    .join();
  expect(code).not.toMatch(/Deck name|Memory score|confetti|indexedDB|statelyai/);
});

test('the element is at most 60 KB, and the licences are shipped', () => {
  expect(gzipSync(readFileSync('build/qp-memory.wc.js')).length).toBeLessThanOrEqual(60_000);
  expect(readFileSync('build/licenses.txt', 'utf8')).toMatch(
    /Microsoft.*xstate.*SIL OPEN FONT LICENSE/is,
  );
});

test('no page asks anything of another site or breaks its policy', async ({ page, site }) => {
  const trouble = [];
  page.on(
    'request',
    (request) =>
      /^(data|blob):/.test(request.url()) ||
      request.url().startsWith(site.url) ||
      trouble.push(request.url()),
  );
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const path of PAGES) {
    await page.goto(`./${path}`, { waitUntil: 'networkidle' });
    await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
      'content',
      /default-src 'self';.*script-src 'self'( 'sha256-[^']+')+;/,
    );
  }
  await expectPhase(page, 'ready');
  await visit(page, '?size=2x2');
  await win(page);
  await expect(page.locator('dialog canvas')).toBeAttached();
  expect(trouble).toEqual([]);
});

test('an unknown address leads back to the game', async ({ page, site }) => {
  await page.goto('./no/such/page');
  await expect(page.getByRole('heading')).toHaveText('Page not found');
  await expect(link(page, 'Play Memory Match')).toHaveAttribute('href', site.url);
});

for (const [part, pattern] of [
  ['app', '**/chunks/*.js'],
  ['deck', '**/art/*.json'],
]) {
  test(`where the ${part} fails to load, the page says so and tries again`, async ({ context }) => {
    const page = await context.newPage();
    await page.route(pattern, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unroute(pattern);
    await button(page, 'Try again').click();
    await expectPhase(page, 'ready');
  });
}

test('where the result fails to load, the page says so and the win still counts', async ({
  page,
}) => {
  const pairs = await dealKnown(page);
  await page.route('**/chunks/*.js', (route) => route.abort());
  for (const pair of pairs) await move(page, ...pair);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await visit(await page.context().newPage(), 'progress/');
  await expect(page.context().pages()[1].getByRole('table', { name: 'Best games' })).toBeVisible();
});

/** A second build. It has another version, and so other names for its scripts. */
function nextRelease(folder) {
  const parts = [
    'src',
    'static',
    'LICENSE',
    'package.json',
    'svelte.config.js',
    'tsconfig.json',
    'vite.config.ts',
  ];
  for (const part of parts) cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execSync('npx svelte-kit sync && npx vite build', { cwd: folder, stdio: 'pipe' });
  return join(folder, 'build');
}

const versionOf = (build) =>
  JSON.parse(readFileSync(join(build, '_app/version.json'), 'utf8')).version;

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
  const cacheNames = (page) => page.evaluate(() => caches.keys());

  test('after one visit, every page and deck works with no network', async ({ page, site }) => {
    await visit(page, '');
    await controlled(page);
    const { icons } = await (
      await page.request.get(await page.locator('link[rel=manifest]').evaluate(({ href }) => href))
    ).json();
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    site.isDown = true;
    for (const path of [...PAGES, 'menu', '?deck=food', '?deck=vehicles', '?deck=signs&size=2x2']) {
      await visit(page, path);
      if (/^(\?|statechart|embed)/.test(path)) await expectPhase(page, 'ready');
    }
    await win(page);
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a new release interrupts no game, strands no tab, and spares other apps', async ({
    page,
    context,
    site,
  }, info) => {
    test.setTimeout(180_000);
    const next = nextRelease(info.outputPath('next'));
    const [first, second] = await dealKnown(page);
    await page.evaluate(() =>
      caches.open('another-app').then(() => (localStorage.theirs = 'kept')),
    );
    await controlled(page);
    await page.evaluate(() =>
      navigator.serviceWorker.addEventListener('controllerchange', () => (window.isUpdated = true)),
    );
    await move(page, first[0]);

    site.root = next;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await page.waitForFunction(() => window.isUpdated);
    const newer = await context.newPage();
    await visit(newer, 'menu/');
    const entryOf = async (tab) => /entry\/start\.[\w-]+/.exec(await tab.content())[0];
    expect(await entryOf(newer)).not.toBe(await entryOf(page));
    await newer.close();
    // Otherwise the old files would come from the browser's own cache.
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    await card(page, first[1]).click();
    await expectPhase(page, 'idle');
    await move(page, ...second);
    await button(page, 'Review').click();
    await link(page, 'Settings').click();
    await expect(page.getByRole('radio', { name: '5×4' })).toBeVisible();
    expect(await page.evaluate(() => window.isUpdated)).toBe(true);

    await page.reload();
    await expect
      .poll(() => cacheNames(page))
      .toEqual(['another-app', `memory-match:${site.url}:${versionOf(next)}`]);
    expect(
      await page.evaluate(() =>
        Object.keys(localStorage).filter((key) => !key.startsWith('memory-match:')),
      ),
    ).toEqual(['theirs']);
  });
});
