import { readFileSync } from 'node:fs';
import {
  button,
  cardsIn,
  dealKnown,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  link,
  move,
  saveDeck,
  test,
  textFile,
  visit,
} from '../support/site';

const sides = (page) => page.locator('[data-draft-pair] [data-side]');
const decks = (page) => page.getByRole('listitem').filter({ hasText: /\d pairs/ });

test('a list can replace the pairs or be a new deck, which spares a waiting draft', async ({
  page,
}) => {
  await saveDeck(page, 'Week 1', 'a;1\nb;3');
  await page.locator('textarea').fill('a;1\nb;2');
  await expect(page.getByText('New pairs: 1. Already there, and skipped: 1.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Pairs that change' })).toHaveText(
    'b – 3 becomes b – 2',
  );
  await button(page, 'Replace').click();
  await expect(sides(page)).toHaveText(['a', '1', 'b', '2']);
  await button(page, 'Save').click();
  await page.locator('input[type=file]').setInputFiles(textFile('Week 2.csv', 'x;8\ny;9\nz;10'));
  await expect(page.getByText('“Week 2” looks like another list')).toBeVisible();
  await button(page, 'New deck').click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Week 2');
  await button(page, 'Save').click();
  await button(page, 'New deck').click();
  await expect(sides(page)).toHaveCount(0);
  await page.locator('textarea').fill('half;done');

  await visit(page, 'decks/');
  await expect(decks(page)).toHaveText([/Week 2\s*3 pairs/, /Week 1\s*2 pairs/]);
  await expect(page.getByText('unsaved draft: “half;done”')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(textFile('Week 3.csv', 'p;q\nr;s'));
  await expect(sides(page)).toHaveText(['p', 'q', 'r', 's']);
  await link(page, 'Open').click();
  await expect(sides(page)).toHaveText(['half', 'done']);
  await button(page, 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(sides(page)).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('a CSV with a deck’s name offers Replace, and a corrected deck file beside it is offered too', async ({
  page,
}) => {
  const deckFile = (last) => {
    const deck = JSON.parse(readFileSync('tests/fixtures/deck-v1.json', 'utf8'));
    const pairs = [
      ['a', '1'],
      ['b', '2'],
      ['c', last],
    ];
    return textFile('sums.json', JSON.stringify({ ...deck, name: 'Sums', pairs }));
  };
  await saveDeck(page, 'Week 1: pets', 'dog;Hund\ncat;Katze\nowl;Eule');
  await visit(page, 'decks/');
  await page.locator('input[type=file]').setInputFiles(deckFile('4'));
  await expect(decks(page)).toHaveCount(2);
  const csv = textFile('Week-1-pets (1).csv', 'dog,Hund\ncat,Katze');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator('input[type=file]').setInputFiles([deckFile('3'), csv]);
  await expect(page.getByRole('list', { name: 'Pairs that are removed' })).toHaveText('owl – Eule');
  await expectAccessible(page);
  await expect(button(page, 'Update')).toBeInViewport();
  await button(page, 'Update').click();
  await button(page, 'Replace').dblclick();
  await expect(sides(page)).toHaveText(['dog', 'Hund', 'cat', 'Katze']);
  await button(page, 'Save').click();
  await expect(button(page, 'Play')).toBeVisible();
  await visit(page, 'decks/');
  await expect(decks(page)).toHaveText([/pets\s*2 pairs/, /Sums\s*3 pairs/]);
  await link(page, 'Edit').last().click();
  await expect(sides(page).last()).toHaveText('3');
});

test('a failed save offers Export, and leaving is asked about', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('a=1\nb=2');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('The deck could not be saved');
  const { pairs } = JSON.parse(readFileSync(await downloadFrom(page, 'Export'), 'utf8'));
  expect(pairs.flat()).toEqual(['a', '1', 'b', '2']);
  const asked = [];
  async function answer(reply) {
    const question = await page.waitForEvent('dialog');
    asked.push(question.type());
    await question[reply]();
  }
  await Promise.all([answer('dismiss'), link(page, 'Games').click()]);
  await expect(sides(page)).toHaveCount(4);
  await Promise.all([answer('accept'), page.reload()]);
  expect(asked).toEqual(['confirm', 'beforeunload']);
  await expect(sides(page)).toHaveCount(4);
});

test('an import that was left behind does not overwrite the next draft', async ({ page }) => {
  await visit(page, 'menu/');
  await link(page, 'Make a deck').click();
  await page.evaluate(() => {
    window.createImageBitmap = () =>
      new Promise((resolve) => (window.finish = () => resolve(new OffscreenCanvas(9, 9))));
    OffscreenCanvas.prototype.close = () => {};
  });
  await page.locator('input[type=file]').setInputFiles(textFile('slow.png', 'pixels'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  page.once('dialog', (question) => question.accept());
  await link(page, 'Games').click();
  await link(page, 'Make a deck').click();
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
  await expect(sides(page)).toHaveCount(4);
  await other.locator('textarea').fill('x;8\ny;9\nz;10');
  await button(other, 'Save').click();
  await expect(sides(page)).toHaveCount(6);

  await page.getByLabel('Deck name').fill('Renamed');
  await other.locator('textarea').fill('x;8\ny;9\nz;10\nw;11');
  await button(other, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Another tab has changed this deck');
  await page.reload();
  await button(page, 'Save').click();
  await expect(page.getByText('yours was saved as a separate deck')).toBeVisible();
  await visit(page, 'decks/');
  await expect(decks(page)).toHaveText([/Renamed\s*3 pairs/, /Shared\s*4 pairs/]);
});

test('a paused game survives a deal in another tab', async ({ page, context }) => {
  await move(page, ...(await dealKnown(page, '4x3'))[0]);
  await button(page, 'Pause').click();
  await dealKnown(await context.newPage());
  await page.reload();
  await expectPhase(page, 'paused');
  await expect(cardsIn(page, 'matched')).toHaveCount(2);
});
