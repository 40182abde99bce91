import { button, card, cardsIn, expect, expectPhase, test, visit } from '../support/site';

/** Holds the app's scripts back, and gives the function that lets them through. */
async function openWithoutScripts(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_app/**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(`./${path}`, { waitUntil: 'domcontentloaded' });
  return release;
}

test('a tap before the script shows its picture at once, and is the first flip of a whole deck', async ({
  page,
  site,
}) => {
  const release = await openWithoutScripts(page, '');
  await card(page, 5).click();
  await card(page, 6).click();
  await expect(page.locator('[part="card-face"]:visible')).toHaveCount(1);
  await expect(card(page, 5).locator('[part="card-face"]')).toHaveCSS('background-image', /svg/);
  const shown = await card(page, 5).getAttribute('data-tapped');
  release();
  await expectPhase(page, 'oneFaceUp');
  await expect(card(page, 5)).toHaveAttribute('data-pair', shown);
  await expect(cardsIn(page, 'up')).toHaveAttribute('data-card', '5');
  const art = () => site.requests.flatMap(({ path }) => /art\/(\w+)/.exec(path)?.[1] ?? []);
  expect(art()).toEqual([]);

  const name = await card(page, 5).getAttribute('aria-label');
  await button(page, 'Pause').click();
  await expect.poll(art).toEqual(['animals']);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(card(page, 5)).toHaveAccessibleName(name);
});

test('the title is whole in the system’s font', async ({ page }) => {
  await page.route('**/*.woff2', (route) => route.abort());
  await visit(page, '');
  await page.locator('html[data-font]').waitFor();
  for (const width of [320, 360, 412, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const cut = await page.locator('h1').evaluate((h1) => h1.scrollWidth - h1.clientWidth);
    expect(cut, `at ${width} px`).toBe(0);
  }
});

test('on a second visit, a tapped card looks pressed and turns when the app has come', async ({
  page,
}) => {
  await visit(page, '');
  await expectPhase(page, 'ready');
  const release = await openWithoutScripts(page, '');
  await card(page, 9).click();
  await expect(card(page, 9).locator('[part="card-back"]')).toHaveCSS('scale', '0.88');
  await expect(page.locator('[part="card-face"]:visible')).toHaveCount(0);
  release();
  await expect(cardsIn(page, 'up')).toHaveAttribute('data-card', '9');
});

test('a tap before the script turns no card of a link’s board or of a resumed game', async ({
  page,
}) => {
  for (const [path, phase] of [
    ['?size=6x6', 'ready'],
    ['', 'paused'],
  ]) {
    const release = await openWithoutScripts(page, path);
    await card(page, 5).click({ force: true });
    await expect(page.locator('[part="card-face"]:visible')).toHaveCount(0);
    release();
    await expectPhase(page, phase);
    await expect(cardsIn(page, 'up')).toHaveCount(0);
    await visit(page, '?size=4x4');
    await button(page, 'Hint').click();
  }
});
