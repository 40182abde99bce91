import { fileURLToPath } from 'node:url';
import {
  button,
  cardsIn,
  expect,
  expectAccessible,
  expectPhase,
  move,
  openSettings,
  saveDeck,
  test,
  visit,
  win,
} from '../support/site';

const BACKUP = fileURLToPath(new URL('../fixtures/backup-v3.json', import.meta.url));

const listKeys = (page) => page.evaluate(() => Object.keys(localStorage).join(' '));

/** Stores the players Mia and Leo, and makes Leo the player of this tab. */
async function addPlayers(page) {
  await visit(page, 'menu/');
  await page.evaluate(() => {
    const players = [
      { id: 'first', name: 'Mia', picture: 'animals/0' },
      { id: 'leo9', name: 'Leo', picture: 'animals/2' },
    ];
    localStorage['memory-match:players'] = JSON.stringify({ version: 1, players });
    sessionStorage['memory-match:player'] = JSON.stringify({ version: 1, id: 'leo9' });
  });
}

test('a restore asks who is who, keeps equal names apart, and can be undone', async ({ page }) => {
  await addPlayers(page);
  await visit(page, 'settings/');
  await page.locator('input[type=file]').setInputFiles(BACKUP);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Mia').selectOption('Join with Mia (0 stickers)');
  await expectAccessible(page);
  await button(dialog, 'Restore').dblclick();
  await expect(button(page, 'Remove')).toHaveText(['Remove Mia', 'Remove Leo', 'Remove Leo 2']);
  await button(page, 'Undo').click();
  await expect(button(page, 'Remove')).toHaveText(['Remove Mia', 'Remove Leo']);
});

test('a failed removal is reported, and a removed player’s tab switches to another player', async ({
  page,
  context,
}) => {
  await addPlayers(page);
  await visit(page, '?size=4x4');
  await move(page, 0);
  const other = await context.newPage();
  await openSettings(other);
  await other.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  async function removeLeo() {
    await button(other, 'Remove Leo').click();
    await button(other, 'Yes, remove').click();
  }
  await removeLeo();
  await expect(other.getByRole('alert')).toContainText('could not be deleted');
  await openSettings(other);
  await removeLeo();
  await expect(page.getByRole('alert')).toContainText('Leo was removed');
  await expectPhase(page, 'ready');
  await win(page);
  await expect(page.locator('[data-new-sticker]')).toHaveCount(1);
  expect(await listKeys(page)).toContain('memory-match:album');
  expect(await listKeys(page)).not.toContain('@leo9:album');
});

test('a page that returns from the back/forward cache shows the game of the tab’s new player', async ({
  page,
}) => {
  await addPlayers(page);
  await visit(page, '?size=4x4');
  await move(page, 0);
  // Playwright turns the cache off, so this does what another page and the Back button would do.
  await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    sessionStorage['memory-match:player'] = JSON.stringify({ version: 1, id: 'first' });
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'up')).toHaveCount(0);
  const countFlips = (key) =>
    page.evaluate((key) => JSON.parse(localStorage[key]).games[0].entries.length, key);
  expect(await countFlips('memory-match:game')).toBe(0);
  expect(await countFlips('memory-match:@leo9:game')).toBe(1);
});

test('the advice to make a backup stays until it has been in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await saveDeck(page, 'Pets', 'dog;Hund\ncat;Katze');
  const advice = page.getByText('restore your backup there');
  const isRecorded = () => page.evaluate(() => 'memory-match:advice' in localStorage);
  await visit(page, 'menu/');
  await expect(advice).toBeVisible();
  await visit(page, 'menu/');
  await advice.scrollIntoViewIfNeeded();
  await expect.poll(isRecorded).toBe(true);
});
