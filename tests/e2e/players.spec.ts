import {
  button,
  expect,
  expectAccessible,
  expectPhase,
  link,
  move,
  openSettings,
  test,
  visit,
  win,
} from '../support/site';

const stickersOf = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.endsWith(':album'))
      .sort()
      .map((key) => Object.keys(JSON.parse(localStorage[key]).stickers).length),
  );

async function add(page, name) {
  await button(page, 'Player').click();
  await button(page, 'Add a player').dblclick();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Done').click();
}

async function switchTo(page, name) {
  await button(page, 'Player').click();
  await page.locator('button[data-player]', { hasText: name }).click();
  await expect(button(page, `Player: ${name}`)).toBeFocused();
}

test('each player has their own settings and album, and a game stays with its player', async ({
  page,
  context,
}) => {
  await visit(page, '?size=2x2');
  await move(page, 0);
  const other = await context.newPage();
  await visit(other, 'menu/');
  await add(other, 'fox');
  await expect(other.getByRole('alert')).toContainText('that name already');
  await expectAccessible(other);
  await other.keyboard.press('Escape');
  await add(other, 'Leo');
  await link(other, 'Settings').click();
  await other.getByText('Language and colours').click();
  await other.getByLabel('Dark').check();

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
  await expectPhase(page, 'paused');
  await button(page, 'Restart').click();
  await win(page);
  await expect(page.locator('[data-new-sticker]')).toHaveCount(1);
  await visit(other, 'album/');
  await expect(other.locator('[data-owned]')).toHaveCount(0);
  await switchTo(other, 'Fox');
  await expect(other.locator('[data-owned]')).toHaveCount(1);
  await switchTo(other, 'Leo');

  // Before the app has loaded, a new tab looks as the player chosen last would have it.
  const third = await context.newPage();
  await third.route('**/_app/**', (route) => route.abort());
  await third.goto('./menu/');
  await expect(third.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('seated players each get a sticker, and a removed one leaves nothing', async ({
  page,
  context,
}) => {
  await visit(page, 'menu/');
  await add(page, 'Fox');
  await add(page, 'Leo');
  await page.getByRole('radio', { name: 'With friends' }).check();
  await link(page, 'Warm-up').click();
  await expect(page.locator('[data-seat]')).toHaveText([/Leo/, /Fox/]);
  await move(page, 0, 1);
  await link(page, 'Menu').click();
  await page.getByLabel('Who is player 2?').selectOption('Guest');
  await link(page, 'Continue').click();
  await button(page, 'Resume').first().click();
  await win(page);
  await expect(page.locator('[data-new-sticker]')).toHaveText([/Leo/, /Fox/]);
  expect(await stickersOf(page)).toEqual([1, 1]);

  await visit(page, '?size=2x2');
  const other = await context.newPage();
  await openSettings(other);
  await button(other, 'Remove Leo').click();
  await button(other, 'Yes, remove').click();
  await expect(button(other, 'Remove')).toHaveCount(0);
  await expect(page.getByRole('alert')).toContainText('Leo was removed');
  await link(page, 'Menu').first().click();
  await expect(button(page, 'Player: Fox')).toBeVisible();
  expect(await stickersOf(page)).toEqual([1]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('@');
});

test('a little one replaces the unused first player, and starts calm with three pairs', async ({
  page,
}) => {
  await visit(page, 'menu/');
  await button(page, 'Player').click();
  await button(page, 'Add a player').dblclick();
  await expect(page.getByRole('radio', { name: /^Grown-up/ })).toBeChecked();
  await page.getByLabel('Name', { exact: true }).fill('Mia');
  await page.getByRole('radio', { name: 'panda' }).check();
  await page.getByRole('radio', { name: /^Little one/ }).check();
  await button(page, 'Done').click();
  const justMe = page.locator('label', { hasText: 'Just me' });
  await expect(justMe.locator('img')).toHaveAttribute('src', /panda/);
  await expect(link(page, '3×2')).toHaveAttribute('aria-current', 'true');
  await button(page, 'Player').click();
  await expect(page.locator('[data-player]')).toHaveText(['Mia']);
  await visit(page, 'settings/');
  await expect(page.getByLabel('Calm mode')).toBeChecked();
  await expect(page.getByLabel('Sound', { exact: true })).toBeChecked();
});
