import {
  button,
  card,
  cardsIn,
  choose,
  dealKnown,
  expect,
  expectPhase,
  freezeTime,
  link,
  metric,
  move,
  navigate,
  saveDeck,
  test,
  visit,
  win,
  openMore,
} from '../support/site';

const stored = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage[`memory-match:${key}`] ?? '{}'), key);

async function expectResumed(page, matched) {
  await expectPhase(page, 'paused');
  await expect(cardsIn(page, 'matched')).toHaveCount(matched);
}

test('Restart, a tile, a size and a link each offer Undo, and the menu keeps the older games', async ({
  page,
}) => {
  const [pair] = await dealKnown(page, '4x3');
  await move(page, ...pair);
  for (const replace of [
    () => button(page, 'Restart').dblclick(),
    async () => (await navigate(page, 'Menu'), link(page, 'Warm-up').click()),
    async () => (await choose(page, /3×2/), page.goto('./')),
    () => page.goto('./?size=6x6&deck=food'),
  ]) {
    await replace();
    await expectPhase(page, 'ready');
    await button(page, 'Undo').click();
    await expectResumed(page, 2);
  }
  expect(await stored(page, 'settings')).toMatchObject({ size: '3x2', deck: 'animals' });

  await page.goto('./?size=2x2&deck=food');
  await card(page, 0).click();
  await navigate(page, 'Menu');
  await expect(link(page, /^Continue/)).toHaveText(/Warm-up/);
  await link(page, 'Animals: 1 of 6 pairs found').click();
  await expectResumed(page, 2);
});

test('the menu knows of a flip made just before leaving', async ({ page }) => {
  await visit(page, 'menu/');
  await link(page, 'Warm-up').click();
  await expectPhase(page, 'ready');
  await card(page, 0).evaluate((card) => (card.click(), history.back()));
  await expect(link(page, /^Continue/)).toHaveText(/Warm-up/);
});

test('the further of two tabs wins, and a game won in one is over in the other', async ({
  page,
  context,
}) => {
  const pairs = await dealKnown(page, '4x3');
  await move(page, ...pairs[0]);
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Resume').click();
  for (const pair of pairs.slice(1, 5)) await move(other, ...pair);
  await button(other, 'Pause').click();
  await page.reload();
  await expectResumed(page, 10);
  await button(other, 'Resume').click();
  await move(other, ...pairs[5]);
  await expect(page.getByText('finished in another tab')).toBeVisible();
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(12);
  expect((await stored(page, 'history')).games).toHaveLength(1);
});

test('two tabs keep their own decks, and a database that fails once loses no game', async ({
  page,
  context,
}) => {
  await saveDeck(page, 'Pets', 'dog - Hund\ncat - Katze\nfish - Fisch');
  await button(page, 'Play').click();
  await card(page, 0).click();
  const other = await context.newPage();
  await other.goto('./?deck=sums&size=2x2');
  await card(other, 0).click();
  await button(other, 'Pause').click();

  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...details) {
      if (!window.isMended) throw new DOMException('', 'UnknownError');
      return open.apply(this, details);
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.locator('[data-board]')).not.toHaveAttribute('data-phase');
  await page.evaluate(() => (window.isMended = true));
  await button(page, 'Try again').click();
  await button(page, 'Resume').click();
  await expect(page.locator('[data-card]')).toHaveCount(6);
  await expect(cardsIn(page, 'up')).toHaveText(/dog|Hund|cat|Katze|fish|Fisch/);
});

test('a tap too many and a held Enter leave the result standing', async ({ page }) => {
  await freezeTime(page);
  const [first, last] = await dealKnown(page);
  for (const position of first) await card(page, position).click();
  await page.clock.runFor(250);
  await card(page, last[0]).click();
  await card(page, last[1]).focus();
  await page.keyboard.down('Enter');
  await page.clock.runFor(700);
  await expectPhase(page, 'gameOver');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.clock.runFor(400);
  await expect(button(page, 'Play Again')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectPhase(page, 'gameOver');
});

test('the round Resume button leaves a waiting miss up', async ({ page }) => {
  await choose(page, 'Until a tap or key');
  const [[a], [b]] = await dealKnown(page);
  await move(page, a);
  await move(page, b);
  await expectPhase(page, 'unmatched');
  await button(page, 'Pause').click();
  await page.locator('.pause-cover svg').click();
  await expectPhase(page, 'unmatched');
});

test('a link’s options last through Restart, a reload and Play Again, and are never stored', async ({
  page,
}) => {
  await visit(page, '?size=2x2&calm=1&look=first&numbers=1');
  await button(page, 'Restart').click();
  await page.reload();
  await expectPhase(page, 'studying');
  await expect(page.locator('[data-shown][data-state="down"]')).toHaveCount(4);
  await button(page, 'Start').click();
  await expect(card(page, 3)).toHaveText('4');
  await win(page);
  await expect(page.getByRole('dialog')).toContainText('Well done!');
  expect(await page.locator('body').innerText()).not.toMatch(/\d:\d\d|%/);
  await expect(metric(page, 'stars')).toHaveCount(0);
  await button(page, 'Bigger').click();
  await expect(page.locator('[data-shown]')).toHaveCount(6);
  expect([await stored(page, 'settings'), await stored(page, 'records')]).toEqual([{}, {}]);
});

test('the daily puzzle is one tap from the menu, goes on where it was, and counts its first attempt', async ({
  page,
}) => {
  await page.clock.install({ time: new Date(2026, 11, 25, 9) });
  await visit(page, 'menu/');
  await link(page, 'Daily puzzle').click();
  await button(page, 'Hint').click();
  await navigate(page, 'Menu');
  await link(page, 'Daily puzzle').click();
  await button(page, 'Resume').click();
  await expect(page.getByText('Daily puzzle · Dec 25, 2026')).toBeVisible();
  await win(page);
  await expect(page.getByRole('dialog')).toContainText('1 day in a row');
  const week = page.getByRole('img', { name: 'Played on 1 of the last 7 days' });
  await expect(week).toHaveText('S S M T W T F');
  await expect(week.locator('[datetime="2026-12-25"] svg')).toBeVisible();
  await openMore(page);
  await button(page, 'Share result').click();
  await expect(page.getByLabel('Your result as text')).toHaveValue(
    /^Memory Match · Dec 25, 2026\n⭐⭐ .* 1 hint\n[🟩⬜\n]+🔥 1 day in a row\nhttp.*\?daily=1$/u,
  );
});
