import {
  button,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  link,
  move,
  test,
  visit,
  win,
} from '../support/site';
import { fixture } from '../support/storage';

const store = (page, key, text) =>
  page.addInitScript(([key, text]) => (localStorage[`memory-match:${key}`] ??= text), [key, text]);

test('the map opens at the current level, and Enter plays it', async ({ page }) => {
  await store(page, 'levels', fixture('levels-v1.json'));
  await visit(page, 'levels/');
  const level = (number) => page.locator(`[data-level="${number}"]`);
  await expect(page.locator('[data-level]')).toHaveCount(60);
  await expect(page.locator('[data-stars]')).toHaveCount(3);
  await expect(level(1)).toHaveAccessibleName('Level 1, 2 pairs, 3 of 3 stars');
  await expect(level(2)).toHaveAttribute('data-stars', '0');
  await expect(level(12)).toBeFocused();
  await expect(level(12)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectPhase(page, 'ready');
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit(page, 'levels/');
  await expect(level(13)).toHaveAttribute('aria-current', 'step');
});

test('a switch starts the current level from the map with one press', async ({ page }) => {
  await store(page, 'settings', JSON.stringify({ version: 2, scanning: 'twoSwitches' }));
  await visit(page, 'levels/');
  await expect(link(page, 'Play level 1')).toHaveAttribute('data-scanned', 'item');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-metric="hearts"]')).toHaveAttribute('data-value', '5');
});

test('only the first try at the daily puzzle sets the 4×4 record', async ({ page }) => {
  const boards = { 'built-in/8': { moves: 99, time: 999_000 } };
  await store(page, 'records', JSON.stringify({ version: 1, boards }));
  const readRecord = () =>
    page.evaluate(() => JSON.parse(localStorage['memory-match:records']).boards['built-in/8']);
  await visit(page, '?daily=1');
  await win(page);
  await expect(page.getByRole('dialog')).toContainText('New record');
  expect((await readRecord()).moves).toBeLessThan(20);

  await page.evaluate(() => localStorage.removeItem('memory-match:records'));
  await visit(page, '?daily=1');
  await win(page);
  await expect(button(page, 'Play Again')).toBeVisible();
  expect((await readRecord()).moves).toBe(99);
  await visit(page, 'progress/');
  await expect(page.getByRole('main')).toContainText(/Daily puzzles in a row\s*1/);
});

test('a game that a friend wins counts as played, but not as won', async ({ page }) => {
  const [first, second] = await dealKnown(page, '2x2', '&players=2');
  await move(page, first[0], second[0]);
  await move(page, ...first);
  await move(page, ...second);
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit(page, 'progress/');
  await expect(page.getByRole('term')).toHaveText(['Level', 'Games won', 'Games played']);
  await expect(page.getByRole('definition')).toHaveText(['1', '0', '1']);
});
