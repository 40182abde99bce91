import {
  button,
  card,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  link,
  metric,
  move,
  openMore,
  test,
  visit,
  win,
} from '../support/site';

const RULE = 'Turn two cards. Find all the pairs.';

const setSettings = (page, settings) =>
  page.addInitScript(
    (text) => (localStorage['memory-match:settings'] = text),
    JSON.stringify({ version: 2, ...settings }),
  );

test('a newcomer reads the rule until a first win, which is no record', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '?size=2x2');
  await expect(page.getByRole('status')).toHaveText(RULE);
  await expect(page.getByText('Three stars: 3 moves or fewer')).toBeVisible();
  await expect(page.locator('[data-hand]')).toHaveCount(0);
  await win(page);
  const result = page.getByRole('dialog');
  await expect(result).toHaveAccessibleDescription(/New sticker: \w/);
  await expect(result.locator('[aria-live] [data-new-sticker]')).toBeVisible();
  await expect(result).not.toContainText('New record');
  await expect(link(result, 'Try the levels')).toHaveAttribute('href', /levels\/$/);
  await expect(link(result, 'Menu')).toHaveAttribute('href', /menu\/$/);
  await expect(link(result, 'New sticker')).toHaveAttribute('href', /album\/$/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText('Pick a card');
});

test('a hand leads a calm newcomer through one move, and the result has no figures', async ({
  page,
}) => {
  await setSettings(page, { calm: true });
  await dealKnown(page, '2x2', '&moves=7&time=9000');
  for (const position of [0, 1]) {
    await expect(card(page, position).locator('[data-hand]')).toBeVisible();
    await card(page, position).click();
  }
  await expectPhase(page, 'idle');
  await expect(page.locator('[data-hand]')).toHaveCount(0);
  await win(page);
  await openMore(page);
  await expect(button(page, 'Share')).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText(/moves|time|\d:\d\d/i);
  await button(page, 'Play Again').press('Enter');
  await expectPhase(page, 'ready');
  await expect(page.locator('[data-hand]')).toHaveCount(0);
});

test('a calm game against the computer names no winner or loser', async ({ page }) => {
  for (const pair of await dealKnown(page, '2x2', '&computer=easy&calm=1'))
    await move(page, ...pair);
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Well done!');
  await expect(page.getByRole('dialog')).not.toContainText(/Computer|wins|You found/);
  await expect(page.getByText('More', { exact: true })).toBeHidden();
});

test('with friends a sticker names its owner, even if only guests play along', async ({ page }) => {
  await setSettings(page, { names: ['Ana'] });
  for (const pair of await dealKnown(page, '2x2', '&players=2')) await move(page, ...pair);
  await expect(page.locator('[data-new-sticker]')).toContainText('Ana');
});

test('the result of a school deck offers no other pictures', async ({ page }) => {
  await visit(page, '?deck=animals&words=es&size=2x2');
  await win(page);
  await expect(link(page.getByRole('dialog'), 'Menu')).toBeVisible();
  await expect(button(page, 'Other pictures')).toHaveCount(0);
});

test('the daily puzzle shows Share and the memory score without More', async ({ page }) => {
  await visit(page, '?daily=1');
  await win(page);
  await expect(metric(page, 'memory-score')).toHaveText('100%');
  await expect(metric(page, 'memory-score')).toBeVisible();
  await expect(button(page, 'Share')).toBeVisible();
});

test('at 400% zoom a hint comes into view, and the result opens at its title', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  const [pair] = await dealKnown(page, '4x3');
  await button(page, 'Hint').click();
  await expectPhase(page, 'idle');
  for (const position of pair) {
    await expect(card(page, position)).toHaveAttribute('data-hinted');
    await expect(card(page, position)).toBeInViewport({ ratio: 0.3 });
  }
  await win(page);
  await expect(page.getByRole('dialog').getByRole('heading')).toBeFocused();
  await expect(page.getByRole('dialog').getByRole('heading')).toBeInViewport({ ratio: 1 });
});

test('at 400% zoom a hint whose cards are too far apart shows the first one', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  // With this seed, the hinted cards are in the first row and the last.
  await visit(page, '?size=8x8&seed=b');
  await button(page, 'Hint').click();
  await expectPhase(page, 'idle');
  // The status line stays at the top of the window, and could cover the card.
  const status = await page.getByRole('status').boundingBox();
  const first = await page.locator('[data-hinted]').first().boundingBox();
  expect(first.y + first.height / 2).toBeGreaterThan(status.y + status.height);
  await expect(page.locator('[data-hinted]').first()).toBeInViewport({ ratio: 0.9 });
});

test('at 200% text a long status stays above the cards', async ({ page }) => {
  await setSettings(page, { missDelay: 'tap' });
  const [[first], [second]] = await dealKnown(page, '4x3', '&lang=uk');
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await card(page, first).click();
  await card(page, second).click();
  await expectPhase(page, 'unmatched');
  const text = await page.getByRole('status').locator('span').first().boundingBox();
  expect(text.y + text.height).toBeLessThan((await card(page, 0).boundingBox()).y);
});

test('a screen reader is told that play goes on after a pause', async ({ page }) => {
  const [[first], [second]] = await dealKnown(page);
  await move(page, first, second);
  await expect(page.getByRole('status')).toHaveText('');
  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await expect(page.getByRole('status')).toHaveText(RULE);
});
