import {
  button,
  cardsIn,
  dealKnown,
  expect,
  expectPhase,
  link,
  move,
  saveDeck,
  test,
  textFile,
  visit,
} from '../support/site';

const sides = (page) => page.locator('[data-draft-pair] [data-side]');

test('an edited pair keeps its place, and the next list is guessed afresh', async ({ page }) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('front;back\na;1\nb;2\nc;3');
  await button(page, 'Edit pair 2').click();
  await page.getByLabel('Text of side 2').fill('two');
  await button(page, 'Done').click();
  await expect(sides(page)).toHaveText(['a', '1', 'b', 'two', 'c', '3']);
  await page.locator('textarea').fill('x\t8\ny\t9');
  await expect(sides(page)).toHaveText(['a', '1', 'b', 'two', 'x', '8', 'y', '9']);
  await button(page, 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(sides(page)).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('an import that was left behind does not overwrite the next draft', async ({ page }) => {
  await visit(page, 'menu/');
  await link(page, 'Make your own').click();
  await page.evaluate(() => {
    window.createImageBitmap = () =>
      new Promise((resolve) => (window.finish = () => resolve(new OffscreenCanvas(9, 9))));
    OffscreenCanvas.prototype.close = () => {};
  });
  await page.locator('input[type=file]').setInputFiles(textFile('slow.png', 'pixels'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  page.once('dialog', (question) => question.accept());
  await link(page, 'Menu').click();
  await link(page, 'Make your own').click();
  await page.getByLabel('Deck name').fill('Mine');
  await page.evaluate(() => window.finish());
  expect(await page.evaluate(() => localStorage['memory-match:draft:new'])).toContain('Mine');
});

test('two editors lose nothing of each other’s', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('a;1\nb;2');
  await saveDeck(other, 'Shared', 'x;8\ny;9');
  await page.reload();
  await expect(sides(page)).toHaveText(['a', '1', 'b', '2']);

  await page.goto(other.url());
  await page.getByLabel('Deck name').fill('Renamed');
  await other.locator('textarea').fill('x;8\ny;9\nz;10');
  await button(other, 'Save').click();
  await expect(other.getByText('Saved.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('yours was saved beside it')).toBeVisible();
  await visit(page, 'decks/');
  await expect(page.getByRole('listitem')).toHaveText([/Renamed\s*2 pairs/, /Shared\s*3 pairs/]);
});

test('a paused game survives a deal in another tab', async ({ page, context }) => {
  await move(page, ...(await dealKnown(page, '4x3'))[0]);
  await button(page, 'Pause').click();
  await dealKnown(await context.newPage());
  await page.reload();
  await expectPhase(page, 'paused');
  await expect(cardsIn(page, 'matched')).toHaveCount(2);
});
