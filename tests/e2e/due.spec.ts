import { button, cardsIn, expect, expectPhase, link, saveDeck, test, visit } from '../support/site';

const LIST = Array.from({ length: 20 }, (_, n) => `word${n} = mot${n}`).join('\n');

test('today’s words are dealt over several boards, and a missed pair is offered again', async ({
  page,
}) => {
  async function match(word, mot) {
    for (const hasText of [`word${word}`, `mot${mot}`]) {
      await page.locator('[data-card]', { hasText }).dispatchEvent('click');
    }
    await expectPhase(page, /idle|gameOver/);
  }
  async function winFirstEight() {
    for (let pair = 0; pair < 8; pair++) await match(pair, pair);
  }
  const result = page.getByRole('dialog');
  await saveDeck(page, 'French', LIST);
  await visit(page, 'decks/');
  await expect(link(page, 'Today’s words')).toBeVisible();
  await expect(page.getByText(/New: \d/)).toHaveCount(0);
  await link(page, 'Today’s words').click();
  await expect(page.locator('[data-card][data-shown]')).toHaveCount(16);
  await match(3, 4);
  await link(page, 'Menu').click();
  await visit(page, 'decks/');
  await link(page, 'Today’s words').click();
  await button(page, 'Resume').first().click();
  await winFirstEight();
  await expect(result).toContainText('That’s all for today.');

  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await link(result, 'Menu').click();
  await expect(link(page, 'Today’s words')).toBeVisible();
  await visit(page, 'progress/');
  await expect(page.getByRole('main')).toContainText('Learning: 8');
  await expect(page.getByRole('main')).toContainText(/word3\s*↔\s*mot3/);
  await link(page, 'Practise').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);

  await visit(page, 'menu/');
  await link(page, 'Today’s words').click();
  await expect(page.locator('[data-board]')).toContainText('word3');
  await winFirstEight();
  await button(result, 'Next pairs').click();
  await expect(page.locator('[data-board]')).toContainText('word15');
});
