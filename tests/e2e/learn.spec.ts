import { button, cardsIn, expect, expectPhase, test, visit } from '../support/site';

const play = (page) => page.getByRole('dialog').getByRole('link', { name: 'Play' }).click();
const shownTexts = async (page) =>
  (await page.locator('[data-card][data-shown]').allTextContents()).map((text) => text.trim());

test('a tile opens its choice, which is played, kept, shared and copied', async ({
  page,
  site,
}) => {
  await visit(page, 'learn/');
  await button(page, 'Times tables').click();
  const seven = await page.getByText('× 7').boundingBox();
  await page.mouse.move(seven.x, seven.y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole('radio', { name: 'Mix 2–10' })).toBeChecked();
  await expect(page.getByRole('link', { name: 'Today’s practice' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Animals').click();
  await page.getByRole('dialog').getByLabel('Language').selectOption('Somali');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Food')).toContainText('liin');
  await button(page, 'Counting').click();
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await play(page);
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(8);

  await visit(page, 'learn/');
  await button(page, 'Food').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to this deck')).toHaveValue(
    `${site.url}?deck=food&words=so&size=4x4&lang=en&backs=2&look=down`,
  );

  await visit(page, 'learn/');
  await button(page, 'Counting').click();
  await button(page, 'Copy to the editor').click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Counting to 5');
  await expect(page.locator('[data-draft-pair]').nth(2).locator('[data-side]')).toHaveText([
    '🐟 🐟🐟',
    '3',
  ]);
});

test('Learn says so where words cannot be fetched, and tries again', async ({ page }) => {
  await page.route('**/lang/words/*', (route) => route.abort());
  await visit(page, 'learn/');
  await button(page, 'Animals').click();
  await page.getByRole('dialog').getByLabel('Language').selectOption('Somali');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Food')).toContainText('liin');
});

test('a link deals a ready deck, and says so where its choice is not on offer', async ({
  page,
}) => {
  await page.goto('./?deck=sums&range=lots&seed=abc&size=4x4&look=open');
  await expectPhase(page, 'ready');
  await expect(page.getByText('up to “lots”, but this deck allows 3 to 100')).toBeVisible();
  expect((await shownTexts(page)).slice(0, 4)).toEqual(['5', '3 + 6', '3 + 1', '1 + 5']);

  await page.goto('./?deck=animals&words=de&seed=abc&size=2x2&look=open');
  await expectPhase(page, 'ready');
  await expect.poll(() => shownTexts(page)).toEqual(['', 'Kamel', '', 'Hase']);

  await page.goto('./?deck=divide&table=7&size=2x2&look=open');
  await expect(page.locator('[data-card]', { hasText: '÷ 7' })).toHaveCount(2);

  await page.goto('./?deck=clock&step=30&size=6x6&look=open');
  await expect(page.getByRole('button', { name: /short hand/ })).toHaveCount(18);
});
