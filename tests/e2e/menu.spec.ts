import {
  card,
  cardsIn,
  expect,
  expectPhase,
  goToSettings,
  link,
  test,
  visit,
  win,
} from '../support/site';

test('after the daily puzzle, a difficulty starts the deck and players that are shown', async ({
  page,
}) => {
  await visit(page, '?daily=1');
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit(page, 'menu/');
  await page.getByRole('radio', { name: 'Food' }).check();
  await page.getByRole('radio', { name: 'With friends' }).check();
  await link(page, 'Beginner').click();
  await expect(page.locator('main[data-deck="food"] [data-state="down"]')).toHaveCount(12);
  await expect(page.locator('[data-seat]')).toHaveCount(2);
});

test('a size from Settings starts during another game, and keeps its tile', async ({ page }) => {
  await visit(page, '');
  await expectPhase(page, 'ready');
  await card(page, 0).click();
  await goToSettings(page);
  await page.getByRole('radio', { name: '6×4' }).check();
  await link(page, 'Play 6×4').click();
  await expect(cardsIn(page, 'down')).toHaveCount(24);
  await link(page, 'Menu').click();
  await link(page, 'Warm-up').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);

  await visit(page, 'menu/');
  await expect(link(page, /^Continue/)).toBeVisible();
  const { y, height } = await link(page, 'Expert').boundingBox();
  expect(y + height).toBeLessThan((await page.getByRole('navigation').boundingBox()).y);
  await link(page, '6×4').click();
  await expect(cardsIn(page, 'down')).toHaveCount(24);
});

test('the second tap of a double tap starts no game', async ({ page }) => {
  await visit(page, 'menu/');
  await link(page, 'Expert').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(link(page, 'Easy')).toHaveAttribute('aria-current');
  await link(page, 'Warm-up').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);
});
