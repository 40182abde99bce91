import {
  button,
  expect,
  expectAccessible,
  expectPhase,
  metric,
  test,
  visit,
} from '../support/site';

test('a list with equal answers is saved, and played open to a result that names its mistake', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').first().fill('Hund - der\nTisch - der\nKatze - die');
  await expect(page.getByLabel('Equal answers')).toBeChecked();
  await page.getByLabel('Instruction').fill('Match each word to its article');
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('Face up').check();
  await button(page, 'Save').click();
  await button(page, 'Play$').click();
  await expect(page.locator('[data-instruction]')).toHaveText('Match each word to its article');

  const open = (word) => page.locator('[data-state="down"]', { hasText: word }).first();
  async function match(...words) {
    for (const word of words) await open(word).click();
    await expectPhase(page, /idle|gameOver/);
  }
  await match('Hund', 'die');
  await match('Hund', 'der');
  await match('der', 'Tisch');
  await expect(page.locator('[data-pair="0"]')).toHaveCount(4);
  await expect(page.locator('[data-pair="0"][data-answer]')).toHaveText(['der', 'der']);
  await match('Katze', 'die');
  const result = page.getByRole('dialog');
  await expect(result.getByRole('list', { name: '1 mistake' })).toHaveText('Hund ≠ die Hund ↔ der');
  await expect(metric(result, 'stars')).toHaveAttribute('data-value', '2');
  await expectAccessible(page);
});
