import { BUILT_IN_DECKS } from '../../src/lib/decks/builtIn';
import { dealCards } from '../../src/lib/game/deal';
import {
  button,
  card,
  cardsIn,
  expect,
  expectAccessible,
  expectPhase,
  link,
  metric,
  move,
  test,
  visit,
} from '../support/site';

/** Opens a level of the first world with a seed, and returns its pairs of positions. */
async function openLevel(page, level, pairs, more = '') {
  await visit(page, `?level=${level}&seed=abc${more}`);
  await expectPhase(page, /ready|studying/);
  const candidates = Array.from({ length: BUILT_IN_DECKS.animals }, (_, pair) => ({
    pair,
    keys: [],
  }));
  const cards = dealCards(candidates, pairs, 'abc');
  return cards.map((each, at) => [at, cards.indexOf(each ^ 1)]).filter(([a, b]) => a < b);
}

const expectHearts = (page, count) =>
  expect(metric(page, 'hearts')).toHaveAttribute('data-value', String(count));
const readOrder = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((each) => Number(each.dataset.card)));

test('a level keeps its hearts through a reload, is lost, and is dealt again', async ({ page }) => {
  const [[first], [second]] = await openLevel(page, 5, 3, '&look=open&players=2');
  await button(page, 'Start').click();
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expect(metric(page, 'time')).toBeHidden();
  await card(page, first).click();
  await card(page, second).click();
  await expect(page.getByRole('status')).toContainText('You had seen the other');
  await expectPhase(page, 'idle');
  await page.reload();
  await expectHearts(page, 4);
  await button(page, 'Resume').click();
  for (let miss = 0; miss < 3; miss++) await move(page, first, second);
  await card(page, first).click();
  await card(page, second).click();
  await expectPhase(page, 'outOfHearts');
  await expect(page.locator('[data-slipped]')).toHaveCount(1);
  expect((await page.getByRole('dialog').boundingBox()).width).toBeLessThan(600);
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await expectPhase(page, 'studying');
  await expectHearts(page, 5);
  await expect(button(page, 'Undo')).toHaveCount(0);
  await link(page, 'Menu').click();
  await expect(page).toHaveURL(/menu/);
  await expect(page.getByText('Continue')).toHaveCount(0);
});

test('swapped cards move for the eye, the keyboard and the ear', async ({ page }) => {
  const pairs = await openLevel(page, 7, 4, '&numbers=1');
  const other = pairs[1][0];
  await card(page, 0).click();
  await card(page, other).click();
  await expect.poll(async () => (await readOrder(page))[0]).toBe(other);
  await expectPhase(page, 'idle');
  await expect(page.getByRole('status')).toContainText('is now at row 1, column 1');
  await expect(page.locator('[data-swapped]')).toHaveCount(2);
  await expect(card(page, 0)).toBeFocused();
  await page.keyboard.press('Control+Home');
  await expect(card(page, other)).toBeFocused();
  await expect(card(page, other)).toHaveAccessibleName('1, row 1, column 1, face down');
  await page.keyboard.press('Enter');
  await expect(cardsIn(page, 'up')).toHaveAttribute('data-card', String(other));
});

test('three perfect passes offer a jump, and a calm pass has no stars', async ({ page }) => {
  for (const level of [1, 1, 2]) {
    await expect(button(page, 'Too easy')).toHaveCount(0);
    for (const pair of await openLevel(page, level, level + 1)) await move(page, ...pair);
    await expect(button(page, 'Next level')).toBeFocused();
  }
  await button(page, 'Too easy').click();
  await expect(page.getByText('Level 11')).toBeVisible();
  for (const pair of await openLevel(page, 3, 4, '&calm=1')) await move(page, ...pair);
  await expect(metric(page, 'hearts')).toHaveCount(0);
  await link(page, 'All levels').click();
  await expect(page.locator('[data-level="2"]')).toHaveAttribute('data-stars', '3');
  await expect(page.locator('[data-level="3"]')).toHaveAttribute('data-stars', '0');
});
