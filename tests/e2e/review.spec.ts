import {
  button,
  card,
  cardsIn,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  link,
  metric,
  move,
  saveDeck,
  test,
  visit,
  win,
  openMore,
} from '../support/site';
import { fixture } from '../support/storage';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function sharedDeal(page) {
  await openMore(page);
  await button(page, 'Share deal').click();
  await expect(page.getByText('Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

const faces = (page) =>
  page.locator('[data-card]').evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));

test('the result judges each move, and the review replays them', async ({ page }) => {
  const [[a, twinOfA], [b, twinOfB]] = await dealKnown(page);
  for (const turned of [
    [a, b],
    [twinOfA, twinOfB],
    [twinOfA, a],
    [b, twinOfB],
  ])
    await move(page, ...turned);
  await expect(metric(page, 'memory-score')).toHaveText('67%');
  await expect(metric(page, 'par')).toHaveText('3');
  const dialog = page.getByRole('dialog');
  expect((await dialog.innerText()).split(/\s+/).length).toBeLessThan(40);
  expect(await dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

  await openMore(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('img', { name: 'Explored, Slip, Recalled, Recalled' })).toBeVisible();
  await expect(cardsIn(page, 'up')).toHaveCount(2);
  await button(page, 'Next').click();
  await expect(page.getByRole('status')).toContainText(
    'The matching card was at row 1, column 1. You had seen it 1 move ago.',
  );
  await expect(card(page, a)).toHaveAccessibleName(/the matching card/);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expect(page.getByRole('status')).toContainText('Move 1 of 4');
  await button(page, 'Done').click();
  await expect(button(page, 'Play Again')).toBeFocused();

  await visit(page, 'progress/');
  await expect(page.getByRole('img', { name: 'Memory scores, oldest first: 67%' })).toBeVisible();
});

test('a friend plays the same board and sees both results', async ({ page }) => {
  await visit(page, '?size=2x2&deck=food');
  await win(page);
  const [board, moves] = [await faces(page), await metric(page, 'moves').textContent()];
  await page.goto(await sharedDeal(page));
  await expect(page.getByText(`To beat: ${moves} moves in 00:`)).toBeVisible();
  await win(page);
  await expect(page.getByRole('dialog')).toContainText(
    new RegExp(`You won in ${moves} moves.*Your friend: ${moves} moves`, 's'),
  );
  expect(await faces(page)).toEqual(board);
});

test('a word deck offers its slips for practice, and travels in a shared deal', async ({
  page,
  browser,
}) => {
  await saveDeck(page, 'Pets', 'dog;Hund\ncat;Katze\nowl;Eule');
  await button(page, 'Play').click();
  await win(page);
  const [board, address] = [await faces(page), await sharedDeal(page)];
  const pairs = await page
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.pair));

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(address);
  await expectPhase(friend, 'ready');
  const wrong = pairs.findIndex((pair) => pair !== pairs[0]);
  await move(friend, 0, wrong);
  await move(friend, 0, wrong);
  await win(friend);
  expect(await faces(friend)).toEqual(board);
  await openMore(friend);
  await button(friend, 'Review').click();
  await expect(
    friend.getByRole('list', { name: 'Pairs that you forgot most often' }),
  ).toContainText(board[wrong].split(', ')[2]);
  await button(friend, 'Practise these').click();
  await expectPhase(friend, 'ready');
  expect(await cardsIn(friend, 'down').count()).toBeGreaterThanOrEqual(4);
  await friend.context().close();
});

test('progress invites, then shows the trend; the game page reads no history', async ({ page }) => {
  await visit(page, 'progress/');
  await expect(link(page, 'Play a game')).toBeVisible();

  const [game] = JSON.parse(fixture('storage-v1.json')).history.games;
  const games = Array.from({ length: 1000 }, (_, n) => ({ ...game, at: game.at + n }));
  await page.evaluate(
    (text) => (localStorage['memory-match:history'] = text),
    JSON.stringify({ version: 1, games, played: { [game.board]: 1200 } }),
  );
  await page.reload();
  await expect(page).toHaveTitle(/^Progress/);
  await expect(page.getByRole('definition')).toHaveText(['1', '1,200']);
  await expect(page.getByRole('main')).toContainText(/Memory score\s+88%\s+Easy\s+No change since/);
  await expectAccessible(page);

  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.keysRead = [];
    Storage.prototype.getItem = function (key) {
      window.keysRead.push(key);
      return getItem.call(this, key);
    };
  });
  await move(page, ...(await dealKnown(page))[0]);
  const keys = await page.evaluate(() => window.keysRead);
  expect([keys.includes('memory-match:records'), keys.includes('memory-match:history')]).toEqual([
    true,
    false,
  ]);
});
