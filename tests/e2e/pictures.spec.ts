import { button, card, expect, expectAccessible, expectPhase, test, visit } from '../support/site';

test.use({ serviceWorkers: 'allow' });

const pictureOf = (page, pair) =>
  page.locator('[data-draft-pair]').nth(pair).locator('[data-side] svg');

test('typed words get pictures, and their deck plays offline', async ({ page, site }) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('Foxes\nthe lion\nglass\nphotosynthesis');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(site.requests.filter(({ path }) => path.includes('/pictures/'))).toEqual([]);

  site.isDown = true;
  await button(page, 'Add pictures').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.isDown = false;
  await button(page, 'Add pictures').click();
  await expect(page.getByText('2 pictures added.')).toBeVisible();
  await expect(page.getByText('No picture found for photosynthesis.')).toBeVisible();
  await expect(pictureOf(page, 2)).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Undo').click();
  await expect(page.locator('[data-side] svg')).toHaveCount(0);
  await button(page, 'Add pictures').click();
  await button(page, 'Use “milk” for “glass”').click();
  await expect(pictureOf(page, 2).locator('path').first()).toBeVisible();

  await button(page, 'Edit pair 4').click();
  await button(page.getByRole('group', { name: 'Side 2' }), 'Choose a picture').click();
  await page.getByLabel('Search pictures').fill('seedl');
  await button(page, 'seedling').click();
  await button(page, 'Done').click();
  await expect(pictureOf(page, 3).locator('path').first()).toBeVisible();
  await button(page, 'Save').click();
  await page.waitForURL(/deck=own/);

  site.isDown = true;
  await page.goto(`./${new URL(page.url()).search}&look=open`);
  await expectPhase(page, 'ready');
  await expect(page.locator('[data-card]:has(svg[viewBox="0 0 32 32"] path)')).toHaveCount(4);
});

test('a German page names cards in German, and finds pictures for English too', async ({
  page,
}) => {
  await page.goto('./?deck=home&size=2x2&seed=abc&lang=de');
  await expectPhase(page, 'ready');
  await card(page, 0).click();
  await expect(card(page, 0)).toHaveAccessibleName(/Toilette/);

  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('horse\nspoon');
  await button(page, 'Bilder hinzufügen').click();
  await expect(page.locator('[data-side] svg')).toHaveCount(2);
});
