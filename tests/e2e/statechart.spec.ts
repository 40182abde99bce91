import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  button,
  cardsIn,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  freezeTime,
  link,
  move,
  test,
  visit,
} from '../support/site';

const active = (page) => page.locator('svg [data-node][data-active]');

/** Answers in place of stately.ai, so that no request leaves the machine. */
function standIn(context) {
  const body = `<script>
    window.received = [];
    addEventListener('message', ({ data }) => received.push(data));
    opener.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;
  return context.route('https://stately.ai/**', (route) =>
    route.fulfill({ contentType: 'text/html', body }),
  );
}

async function openInspector(page, name) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, name).click()]);
  await expect(page.getByText('is following this game')).toBeVisible();
  return popup;
}

test('the diagram follows a live game that stores nothing', async ({ page }) => {
  await visit(page, 'menu/');
  await link(page, 'Statechart').click();
  await expectPhase(page, 'ready');
  await freezeTime(page);
  await page.reload();
  await expectPhase(page, 'ready');
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.locator('svg [data-node]')).toHaveCount(18);
  for (const part of await page.locator('svg [data-node], [data-board], [data-context]').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await page.getByLabel('Slow motion').check();
  await move(page, 0);
  await expect(active(page)).toHaveAttribute('data-node', 'oneFaceUp');
  await expect(page.locator('[data-transition][data-taken]')).toContainText('FLIP');
  await move(page, 1);
  await move(page, 2);
  await expect(
    page.getByRole('list', { name: 'Recent events' }).getByRole('listitem').first(),
  ).toHaveText(/FLIP 2\s*ignored/);
  await expect(active(page)).toHaveAttribute('data-ignored');
  await expect(page.locator('svg').getByText('FLIP ignored: no such transition')).toBeVisible();
  await expect(page.locator('[data-context] mark').first()).toHaveText('faceUp: [0,1]');
  await page.clock.runFor(1000);
  await expect(active(page)).toHaveAttribute('data-node', 'evaluating');
  await expect(page.locator('tr[aria-current]')).toContainText('Two cards are face up');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the keyboard opens a guard’s code and returns to the chart, also during an example', async ({
  page,
}) => {
  await visit(page, 'statechart/');
  await button(page, 'Pause and history').click();
  await expectPhase(page, 'paused');
  const guard = page.getByRole('button', { name: '[samePair]' });
  await guard.press('Enter');
  await expect(page.locator('[data-source]')).toContainText(
    /rules\.isShowingMatch\(context\).*function isShowingMatch.*function isMatch/s,
  );
  const arrows = page.locator('polyline[data-selected]');
  await expect(arrows).toHaveCount(1);
  const toMatched = await arrows.getAttribute('points');
  await expect(page.getByRole('region', { name: 'Description' })).toContainText(
    'Two cards are face up',
  );
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-source] pre')).toHaveText('revealDelay: 150');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(guard).toBeFocused();
  await page.locator('[data-transition]', { hasText: '→ unmatched' }).click();
  await expect(arrows).not.toHaveAttribute('points', toMatched);
  await expect(page.getByRole('cell', { name: 'RESUME [savedIn oneFaceUp]' })).toBeVisible();
});

test('the visualizer link, the download and the code hold the same chart', async ({ page }) => {
  await visit(page, 'statechart/');
  const href = await link(page, 'Open in the XState visualizer').getAttribute('href');
  const [, encoded] =
    /^https:\/\/editor\.stately\.ai\/viz#machine=([\w-]+)&format=xstate-json$/.exec(href);
  const config = JSON.parse(Buffer.from(encoded, 'base64url').toString());
  expect(Object.keys(config.states)).toEqual([
    'loading',
    'failed',
    'studying',
    'ready',
    'playing',
    'paused',
    'outOfHearts',
    'gameOver',
  ]);
  expect(JSON.parse(readFileSync(await downloadFrom(page, 'Download JSON'), 'utf8'))).toEqual(
    config,
  );
  await button(page, 'Copy as code').click();
  await expect(page.getByLabel('The machine as code')).toHaveValue(
    /setup\(\{\s+delays:.*oneFaceUp/s,
  );
});

test('an inspector that is opened mid-game gets the chart, but not the deal', async ({
  page,
  context,
  site,
}) => {
  await standIn(context);
  await visit(page, '?inspect&size=4x4&seed=topsecret');
  await expect(page.getByText('This opens stately.ai')).toBeVisible();
  await expectPhase(page, 'ready');
  await page
    .locator('[data-card="0"]')
    .evaluate((card) => Array.from({ length: 300 }, () => card.click()));
  const holdsLibrary = ({ path }) =>
    path.endsWith('.js') &&
    readFileSync(`build/${path.split('/memory/')[1]}`, 'utf8').includes('maxDeferredEvents');
  expect(site.requests.some(holdsLibrary)).toBe(false);

  const popup = await openInspector(page, 'Inspect live');
  expect(site.requests.some(holdsLibrary)).toBe(true);
  await button(page, 'Restart').click();
  await button(page, 'Hint').click();
  await popup.waitForFunction(() => window.received.at(-1).snapshot?.value.playing === 'idle');
  const [first, ...rest] = await popup.evaluate(() => window.received);
  expect(first).toMatchObject({
    type: '@xstate.actor',
    snapshot: { value: { playing: 'oneFaceUp' } },
  });
  expect(
    JSON.parse(first.definition).states.playing.states.evaluating.after.revealDelay[0].guard,
  ).toBe('samePair');
  expect(rest.map(({ event }) => event.type)).toEqual(expect.arrayContaining(['DEAL', 'HINT']));
  expect(JSON.stringify([first, rest])).not.toMatch(
    /topsecret|"(seed|cards|deal|hinted|entries)\\?":/,
  );
});

test('a blocked popup is noticed, and a button opens it', async ({ page, context }) => {
  await standIn(context);
  await visit(page, 'statechart/');
  await page.evaluate(() => {
    const { open } = window;
    window.open = () => ((window.open = open), null);
  });
  await button(page, 'Inspect live').click();
  await expect(page.getByText('blocked the window')).toBeVisible();
  const popup = await openInspector(page, 'Open the inspector');
  await cardsIn(page, 'down').first().click();
  await popup.waitForFunction(() => window.received.some(({ event }) => event?.type === 'FLIP'));
});

test('the manual’s smallest component compiles, and plays a game to the win', async ({ page }) => {
  const [{ build }, { svelte }] = await Promise.all([
    import('vite'),
    import('@sveltejs/vite-plugin-svelte'),
  ]);
  const [, component] = /```svelte\n(.*?)```/s.exec(readFileSync('docs/statechart.md', 'utf8'));
  const root = test.info().outputPath();
  mkdirSync(root, { recursive: true });
  writeFileSync(`${root}/Game.svelte`, component);
  writeFileSync(
    `${root}/main.js`,
    `import { mount } from 'svelte';
    import Game from './Game.svelte';
    mount(Game, { target: document.body });`,
  );
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    root,
    plugins: [svelte({ configFile: false })],
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: { write: false, rolldownOptions: { input: `${root}/main.js` } },
  });
  await page.addScriptTag({ content: output[0].code, type: 'module' });

  const cards = page.getByRole('button', { name: /^[^N]/ });
  const status = page.getByRole('status');
  await expect(cards).toHaveText(['?', '?', '?', '?']);
  // Of four cards, the first matches one of the other three, and the two that remain match too.
  for (const second of [1, 2, 3]) {
    if (await cards.first().isDisabled()) break;
    await cards.first().click();
    await cards.nth(second).click();
    await expect(status).toHaveText('idle');
  }
  for (let left = 2; left > 0; left--) await button(page, '\\?').first().click();
  await expect(status).toHaveText('gameOver');
  expect((await cards.allTextContents()).sort()).toEqual(['🐸', '🐸', '🦊', '🦊']);
  await button(page, 'New game').click();
  await expect(cards).toHaveText(['?', '?', '?', '?']);
});
