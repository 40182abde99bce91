import {
  button,
  card,
  cardsIn,
  expect,
  expectPhase,
  freezeTime,
  test,
  visit,
} from '../support/site';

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
  await card(page, 5).dblclick();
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

test('two taps before the script are the first move, and a third is blocked', async ({ page }) => {
  await freezeTime(page);
  const release = await openWithoutScripts(page, '');
  for (const position of [6, 5, 7]) await card(page, position).click();
  await expect(card(page, 5).locator('[part="card-back"]')).toHaveCSS('scale', '0.88');
  release();
  await expectPhase(page, 'evaluating');
  const up = await cardsIn(page, 'up').evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  expect(up).toEqual(['5', '6']);
});

test('a calm game shows no clock, stars or price of a hint, from its first paint on', async ({
  page,
}) => {
  async function expectCalm() {
    expect(await page.locator('main').innerText()).not.toMatch(/\d:\d\d|\+5|moves/);
    await expect(page.locator('[data-metric]:visible')).toHaveCount(0);
  }
  // The second load knows from the saved game alone that it is calm.
  for (const path of ['?calm=1', '']) {
    const release = await openWithoutScripts(page, path);
    await expectCalm();
    release();
    await expectPhase(page, 'ready');
    await expectCalm();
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
