import {
  button,
  card,
  cardsIn,
  choose,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  freezeTime,
  link,
  move,
  test,
  visit,
  win,
} from '../support/site';

const toMove = (page) => page.locator('[data-seat][aria-current="true"]');

test('friends take turns, and Play Again passes the first move on', async ({ page }) => {
  await visit(page, 'menu/');
  await page.getByRole('radio', { name: 'With friends' }).check();
  await page.getByLabel('Name of player 2').fill('<i>Ada</i>');
  await link(page, 'Warm-up').click();
  await expect(page.locator('[data-seat]')).toHaveText([/Fox/, /<i>Ada<\/i>/]);

  const [first, second] = await dealKnown(page, '2x2', '&players=2');
  await expect(button(page, 'Hint')).toHaveCount(0);
  await move(page, first[0], second[0]);
  await expect(page.getByRole('status')).toHaveText('<i>Ada</i>, it’s your turn');
  await move(page, ...first);
  await expect(toMove(page)).toHaveAttribute('data-pairs', '1');
  await expect(card(page, first[0])).toHaveAccessibleName(/found by <i>Ada/);
  await expect(card(page, first[0]).locator('img')).toHaveAttribute('src', /frog/);
  await expectAccessible(page);
  await move(page, ...second);
  await expect(page.getByRole('dialog')).toContainText(
    /<i>Ada<\/i> wins!.*1 win so far.*2 pairs.*0 pairs/s,
  );
  await expectAccessible(page);

  await button(page, 'Play Again').click();
  await page.reload();
  await expect(toMove(page)).toContainText('Ada');
  await choose(page, /3×2/);
  await page.goto('./');
  await expect(cardsIn(page, 'down')).toHaveCount(6);
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  const tally = await page.getByRole('dialog').getByText('so far').allTextContents();
  expect(parseInt(tally[0]) + parseInt(tally[1])).toBe(2);
});

test('a tie names all who share it', async ({ page }) => {
  const pairs = await dealKnown(page, '4x3', '&players=2');
  for (const pair of pairs.slice(0, 3)) await move(page, ...pair);
  await move(page, pairs[3][0], pairs[4][0]);
  for (const pair of pairs.slice(3)) await move(page, ...pair);
  await expect(page.getByRole('dialog')).toContainText(
    /It’s a tie!\s+Fox and Frog share first place/,
  );
});

test('the computer moves alone, waits through a reload, and says when it plays safe', async ({
  page,
}) => {
  await freezeTime(page);
  // The computer's choices follow from this, so its first card is always a new one.
  await page.addInitScript(() => (crypto.getRandomValues = (array) => array.fill(1)));
  const [[a], [b], [c]] = await dealKnown(page, '8x8', '&computer=hard');
  await move(page, a);
  await move(page, b);
  await page.clock.runFor(1150);
  await expect(toMove(page)).toContainText('Computer');
  await move(page, c);
  await expect(cardsIn(page, 'up')).toHaveCount(0);

  await page.reload();
  await expectPhase(page, 'paused');
  await page.clock.runFor(5000);
  await button(page, 'Resume').click();
  await page.clock.runFor(900);
  await expect(cardsIn(page, 'up')).toHaveCount(1);
  // With 32 pairs and two known cards it plays safe.
  await page.clock.runFor(1100);
  await expect(page.getByRole('status')).toContainText('playing safe');
  await expect(card(page, a).or(card(page, b)).and(cardsIn(page, 'down'))).toHaveCount(1);
});
