import { packDeck } from '../../src/lib/decks/deckLink';
import { button, expect, openMore, test, visit, win } from '../support/site';
import { fixture } from '../support/storage';
import { wordDeck } from '../support/wordDeck';

const result = (page) => page.getByRole('dialog');

async function shareDeal(page) {
  await openMore(page);
  await button(page, 'Share deal').click();
  return page.getByLabel('Link to this deal').inputValue();
}

test('a challenge names its sender, and its reply shows both first results', async ({
  page,
  browser,
}) => {
  await page.addInitScript(
    (players) => localStorage.setItem('memory-match:players', players),
    fixture('players-v1.json'),
  );
  await visit(page, '?size=2x2');
  await button(page, 'Hint').click();
  await win(page);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await shareDeal(page));
  await expect(friend.getByText('Leo challenges you!')).toBeVisible();
  await expect(friend.getByText('second try')).toHaveCount(0);
  await win(friend);
  await expect(result(friend)).toContainText(/You beat your friend!.*You: .*Leo: .*1 hint/s);

  await page.goto(await shareDeal(friend));
  const both = /friend is ahead.*Your first result: .*1 hint.*Your friend: /s;
  await expect(page.getByRole('main')).toContainText(both);
  await expect(page.getByText('this is a second try')).toBeVisible();
  await win(page);
  await expect(result(page)).toContainText('second try');
  await expect(result(page)).toContainText(both);
  expect(await shareDeal(page)).toContain('retry=1');
});

test('a calm player sees no result of a challenge, and sends none', async ({ page }) => {
  await visit(page, '?size=2x2&seed=a&moves=7&time=9000&calm=1');
  await win(page);
  await expect(button(page, 'Other pictures')).toBeVisible();
  expect(await page.locator('body').innerText()).not.toMatch(/moves|\d:\d\d/);
  expect(new URL(await shareDeal(page)).search).toBe('?deck=animals&size=2x2&seed=a');
});

test('the result of a shared deck offers to keep it', async ({ page }) => {
  await visit(page, `#deck=${await packDeck(wordDeck('', 'Pets', 'dog=Hund cat=Katze'))}`);
  await win(page);
  await expect(button(result(page), 'Keep deck')).toBeVisible();
  await button(page, 'Keep deck').click();
  await expect(result(page)).toContainText('is now on your menu');
});
