import { elementPage } from '../support/elementPage.js';
import {
  button,
  card,
  cardsIn,
  expect,
  expectAccessible,
  expectPhase,
  freezeTime,
  metric,
  move,
  setHidden,
  test,
  win,
} from '../support/site';
import { writeEmbedSnippet } from '../../src/routes/embed/snippet';
import { fixture } from '../support/storage';

const ROOT = `document.querySelector('qp-memory').shadowRoot`;
const names = (count) => Array.from({ length: count }, (_, n) => `p${n}.svg`);

/** Opens a host page; pictures named "broken…" are missing. Gives what happens there. */
async function embed(page, site, body, replies = {}) {
  const seen = { error: [], warning: [], pictures: [] };
  page.on(
    'console',
    (message) =>
      message.text().startsWith('<qp-memory>') && seen[message.type()].push(message.text()),
  );
  await page.route('**/*.svg', (route) => {
    const { pathname } = new URL(route.request().url());
    seen.pictures.push(pathname);
    const body = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
    return route.fulfill(
      pathname.includes('broken') ? { status: 404 } : { contentType: 'image/svg+xml', body },
    );
  });
  for (const [path, reply] of Object.entries(replies))
    site.pages[path] = typeof reply === 'string' ? reply : JSON.stringify(reply);
  await page.addInitScript(() => {
    window.events = [];
    for (const name of ['start', 'won']) {
      document.addEventListener(`qp-memory.game-${name}`, ({ detail, composed }) =>
        window.events.push({ name, detail, composed }),
      );
    }
  });
  await page.goto(elementPage(site, body));
  return seen;
}

const events = (page) => page.evaluate(() => window.events);
const set = (page, name, value) =>
  page
    .locator('qp-memory')
    .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test('plays a game, reports it, and stores nothing', async ({ page, site }) => {
  await embed(page, site, '<qp-memory dimension="2"></qp-memory>');
  await expect(page.getByRole('heading', { name: '2×2' })).toBeVisible();
  await expect(page.getByLabel('Size').getByRole('option')).toHaveText(['2×2', '4×4', '6×6']);
  await expect(button(page, 'Start')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Hint').click();
  await win(page, ROOT);
  const [start, won, ...more] = await events(page);
  expect([start, more]).toEqual([{ name: 'start', detail: {}, composed: true }, []]);
  const [formattedTime, moves] = [
    await metric(page, 'time').textContent(),
    Number(await metric(page, 'moves').textContent()),
  ];
  expect(won.detail).toEqual({ time: expect.any(Number), formattedTime, moves, hints: 1 });
  expect(won.detail.time).toBeGreaterThan(6000);
  await expect(button(page, 'Hint')).toBeDisabled();
  await button(page, 'Start').click();
  await page.getByLabel('Size').selectOption('6');
  await expect(cardsIn(page, 'down')).toHaveCount(36);
  expect(await events(page)).toHaveLength(4);
  expect(
    await page.evaluate(
      async () =>
        localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    ),
  ).toBe(0);
});

test('a move is settled 1000 ms after its second flip, miss or match', async ({ page, site }) => {
  await freezeTime(page);
  await embed(page, site, '<qp-memory></qp-memory>');
  await button(page, 'Hint').click();
  const pair = await page
    .locator('[data-hinted]')
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  await page.clock.runFor(1000);
  for (const second of [pair[1] === '1' ? 2 : 1, pair[1]]) {
    await move(page, pair[0]);
    await move(page, second);
    await page.clock.runFor(999);
    await expect(cardsIn(page, 'up')).toHaveCount(2);
    await page.clock.runFor(2);
    await expect(cardsIn(page, 'up')).toHaveCount(0);
  }
  await expect(cardsIn(page, 'matched')).toHaveCount(2);
});

test('a dimension that is unknown or too large falls back with a warning', async ({
  page,
  site,
}) => {
  const seen = await embed(page, site, '<qp-memory dimension="5"></qp-memory>');
  await expect(cardsIn(page, 'down')).toHaveCount(16);
  await set(page, 'dimension', '8');
  await expect(cardsIn(page, 'down')).toHaveCount(36);
  await expect
    .poll(() => seen.warning)
    .toEqual([expect.stringContaining('"5"'), expect.stringContaining('using 6')]);
});

for (const [attributes, reply, folder] of [
  ['', { success: true, covers: names(30) }, '/images/cover/'],
  ['image-base="/art"', { success: true, covers: names(30) }, '/art/'],
  ['', names(30), '/media/'],
  ['', names(30).map((src) => ({ src, alt: 'A cover' })), '/media/'],
]) {
  test(`fetches only the dealt pictures, from ${folder}: ${JSON.stringify(reply).slice(0, 12)}`, async ({
    page,
    site,
  }) => {
    const seen = await embed(
      page,
      site,
      `<qp-memory url="/media/list" ${attributes}></qp-memory>`,
      { '/media/list': reply },
    );
    await expectPhase(page, 'ready');
    await move(page, 0);
    await expect(card(page, 0)).toHaveAccessibleName(/A cover|Picture \d+/);
    expect(seen.pictures).toEqual(Array(8).fill(expect.stringMatching(`^${folder}p\\d+.svg$`)));
  });
}

test('a cover’s name may hold # ? : and %, and a new size keeps the focus', async ({
  page,
  site,
}) => {
  const covers = ['Vol #1.svg', 'Why?.svg', 'Live: 1999.svg', '100%.svg', 'a%20b.svg', ...names(3)];
  const seen = await embed(page, site, '<qp-memory url="/list"></qp-memory>', {
    '/list': { success: true, covers },
  });
  await expectPhase(page, 'ready');
  expect(seen.pictures.map(decodeURIComponent).sort()).toEqual(
    covers.map((name) => `/images/cover/${name.replace('%20', ' ')}`).sort(),
  );
  await card(page, 9).focus();
  await set(page, 'dimension', '2');
  await expect(card(page, 0)).toBeFocused();
});

test('broken pictures are replaced before play', async ({ page, site }) => {
  const list = [...names(2), ...names(60).map((name) => `broken-${name}`)];
  await embed(page, site, '<qp-memory dimension="2" url="/list"></qp-memory>', { '/list': list });
  await win(page, ROOT);
  await expect(page.locator('[data-card] img:not([src*="broken"])')).toHaveCount(4);
});

test('too few good pictures give a smaller board, and duplicates count once', async ({
  page,
  site,
}) => {
  const list = [...names(3), ...names(3), './p0.svg', ...names(6).map((name) => `broken-${name}`)];
  const seen = await embed(page, site, '<qp-memory url="/list"></qp-memory>', { '/list': list });
  await win(page, ROOT);
  const shown = await page
    .locator('[data-card] img')
    .evaluateAll((images) => images.map(({ src }) => src));
  expect([
    shown.length,
    new Set(shown).size,
    shown.join().includes('broken'),
    seen.warning.length,
  ]).toEqual([4, 2, false, 1]);
});

for (const [reply, cause] of [
  [undefined, 'HTTP 404'],
  ['{"success":', 'not valid JSON'],
  [{ success: false, covers: names(9) }, '"success": false'],
  [{ success: true, covers: [] }, 'empty'],
  [['broken.svg', 'p.svg'], 'fewer than two'],
  ['silence', 'no answer in 15 s'],
]) {
  test(`shows its children and logs one error: ${cause}`, async ({ page, site }) => {
    await freezeTime(page);
    if (reply === 'silence') await page.route('**/list', () => {});
    const seen = await embed(
      page,
      site,
      '<qp-memory url="/list"><p>Sorry</p></qp-memory>',
      reply && { '/list': reply },
    );
    if (reply === 'silence') await page.clock.runFor(15_000);
    await expect(page.getByText('Sorry')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveText('The pictures could not be loaded.');
    await expect(button(page, 'Try again')).toBeVisible();
    await expect(page.locator('[data-board]')).toHaveCount(0);
    expect(seen.error).toEqual([expect.stringContaining(cause)]);
  });
}

test('the snippet shows its fallback when the script never comes', async ({ page, site }) => {
  site.pages['/host'] = writeEmbedSnippet('missing.js', 'Sorry');
  await page.goto('/host');
  await expect(page.getByText('Sorry')).toBeVisible();
});

test('without children it says that it failed, and tries again', async ({ page, site }) => {
  await embed(page, site, '<qp-memory url="/list">\n</qp-memory>');
  await expect(page.getByRole('alert')).toHaveText('The pictures could not be loaded.');
  site.pages['/list'] = JSON.stringify(names(8));
  await button(page, 'Try again').click();
  await expect(cardsIn(page, 'down')).toHaveCount(16);
  await expect(card(page, 0)).toBeFocused();
  await expectPhase(page, 'ready');
});

test('fetches another language from beside its script, and stays English without it', async ({
  page,
  site,
}) => {
  site.refused = ['qp-memory.fr.json'];
  await embed(page, site, '<qp-memory lang="ar-EG"></qp-memory>');
  const game = page.locator('[part="game"]');
  await expect(game).toHaveAttribute('dir', 'rtl');
  await move(page, 0);
  await expect(card(page, 0)).toHaveAccessibleName(/^[^a-z]+$/i);
  await set(page, 'lang', 'fr');
  await expect(button(page, 'Restart')).toBeVisible();
  await set(page, 'lang', 'ar');
  await page.locator('qp-memory').evaluate((element) => (element.dictionary = {}));
  await expect(game).toHaveAttribute('lang', 'en');
});

test('a late reply to an old url is dropped, and a deck file is played', async ({ page, site }) => {
  let answer;
  await page.route('**/slow', (route) => (answer = () => route.fulfill({ json: names(30) })));
  const seen = await embed(page, site, '<qp-memory url="/slow"></qp-memory>', {
    '/deck.json': fixture('deck-v1.json'),
  });
  await expect.poll(() => answer).toBeDefined();
  await set(page, 'url', '/deck.json');
  await expectPhase(page, 'ready');
  await answer();
  await win(page, ROOT);
  await expect(page.getByRole('button', { name: /blue|orange/ }).first()).toBeVisible();
  expect([seen.error, seen.pictures]).toEqual([[], []]);
});

test('takes its language from around it, and any text from a dictionary', async ({
  page,
  site,
}) => {
  const early = `<script>document.querySelector('qp-memory').dictionary = { de: { start: '<b>Los</b>' }, size: 'N' }</script>`;
  await embed(page, site, `<div lang="de-CH"><qp-memory></qp-memory></div>${early}`);
  await expect(page.locator('[part~="button"]')).toHaveText([
    '<b>Los</b>',
    'Neustart',
    'Tipp (kostet 5 s)',
  ]);
  await set(page, 'lang', 'en');
  await expect(page.locator('[part~="button"]')).toHaveText([
    'Start',
    'Restart',
    'Hint (costs 5 s)',
  ]);
  await expect(page.getByLabel('N', { exact: true })).toBeVisible();
});

test('two elements share nothing, and one can leave and come back', async ({ page, site }) => {
  await freezeTime(page);
  await embed(page, site, '<qp-memory></qp-memory><qp-memory></qp-memory>');
  const [first, second] = await page.locator('qp-memory').all();
  await move(first, 0);
  await expect(cardsIn(second, 'up')).toHaveCount(0);
  await setHidden(page, true);
  await expectPhase(first, 'paused');
  await setHidden(page, false);
  await expectPhase(first, 'oneFaceUp');
  await move(first, 1);

  const statics = await page.evaluate(async (script) => {
    const { default: Again } = await import(`${script}?again`);
    window.gone = document.querySelector('qp-memory');
    window.gone.remove();
    return [
      Again === window.gone.constructor,
      Again.PENALTY_SECONDS,
      Again.NEXT_ROUND_DELAY,
      Again.BOARD_SIZES,
    ];
  }, `${site.url}qp-memory.wc.js`);
  expect(statics).toEqual([true, 5, 1000, [2, 4, 6, 8]]);
  await page.clock.runFor(3000);
  await page.evaluate(() => document.querySelector('main').append(window.gone));
  await expectPhase(second, 'ready');
  await move(second, 3);
  await expect(cardsIn(page, 'up')).toHaveCount(1);
  expect(await events(page)).toHaveLength(3);
});

test('fits 280 px and a low window, and takes a theme', async ({ page, site }) => {
  await embed(
    page,
    site,
    '<qp-memory dimension="6" lang="de" style="width: 280px; --qp-memory-card: rgb(1, 2, 3)"></qp-memory>',
  );
  await expectPhase(page, 'ready');
  expect(await page.locator('qp-memory').evaluate(({ scrollWidth }) => scrollWidth)).toBe(280);
  await expect(page.locator('[part="card-back"]').first()).toHaveCSS(
    'background-color',
    'rgb(1, 2, 3)',
  );
  const back = page.locator('[part="card-back"]').first();
  const plain = await back.boundingBox();
  await page.addStyleTag({ content: '::part(card-back) { border: 5px solid }' });
  expect(await back.boundingBox()).toEqual(plain);
  await page.setViewportSize({ width: 1200, height: 657 });
  await set(page, 'style', '');
  expect((await page.locator('qp-memory').boundingBox()).height).toBeLessThanOrEqual(657);
  expect((await card(page, 0).boundingBox()).height).toBeGreaterThan(65);
});
