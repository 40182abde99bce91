import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  button,
  cardsIn,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  link,
  test,
  textFile,
  visit,
  win,
} from '../support/site';

const pairs = Array.from({ length: 9 }, (_, at) => [`Frage ${at + 1}`, `Lösung ${at + 1}`]);

/** Shares pairs 3 to 5 as a task. */
async function setTask(page) {
  const file = JSON.stringify({ format: 'memory-match-deck', version: 1, name: 'Quiz', pairs });
  await visit(page, 'decks/');
  await page.locator('input[type=file]').first().setInputFiles(textFile('deck.json', file));
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByText('More').click();
  await page.getByLabel('From pair').fill('3');
  await page.getByLabel('To pair').fill('5');
  await page.getByLabel('Collect results').check();
  await expect(page.getByLabel('Link to this deck')).toHaveValue(/task=/);
  return page.getByLabel('Link to this deck').inputValue();
}

async function turn(page, question, answer) {
  await page.locator('[data-card]', { hasText: `Frage ${question}` }).click();
  await page.locator('[data-card]', { hasText: `Lösung ${answer}` }).click();
  await expectPhase(page, /idle|gameOver/);
}

async function winAs(page, name) {
  for (const pair of [3, 4, 5]) await turn(page, pair, pair);
  await expect(page.getByLabel('Your name')).toBeEmpty();
  return handIn(page, name);
}

async function handIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Hand in').click();
  return page.getByLabel('Link to your result').inputValue();
}

test('a task goes from Share to the pupil and into the class table', async ({ page }) => {
  const task = await setTask(page);
  await page.reload();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to this deck')).toHaveValue(task);
  await expect(page.getByRole('dialog')).toContainText(
    'Pairs 3 to 5: Everyone gets all 3 pairs, face up.',
  );
  await link(page, 'Print').click();
  await expect(page.locator('[data-print-card]')).toHaveText(
    [3, 3, 4, 4, 5, 5].map((at) => RegExp(at)),
  );

  await visit(page, 'class/');
  await expect(page.locator('summary')).toHaveText(/Quiz \(3–5\).*Pupils: 0/s);

  await page.goto(task);
  await turn(page, 4, 5);
  await expect(button(page, 'Keep')).toHaveCount(0);
  await page.goto(task);
  await button(page, 'Continue my game').click();
  await button(page, 'Resume').click();
  const result = await winAs(page, '=Zoë');
  await expect(page.getByRole('dialog')).toContainText(/Show this to.*2 of 3 right.*try 1/s);
  await expectAccessible(page);
  await page.reload();
  await button(page, 'I’m =Zoë').click();
  await button(page, 'My results').click();
  await expect(page.getByLabel('Link to your result')).toHaveValue(result);

  await page.goto(result);
  const pupil = page.locator('[data-pupil]');
  await expect(pupil).toHaveAttribute('data-score', '67');
  await page
    .locator('textarea')
    .fill(`> ${result.replace(/.{50}/g, '$&\n> ')}.\n${result.slice(0, -20)}`);
  await expect(page.getByRole('alert')).toContainText('=Zoë');
  await expect(page.getByText('Already here: 1')).toBeVisible();
  await expectAccessible(page);
  expect(readFileSync(await downloadFrom(page, 'Download CSV'), 'utf8')).toContain(
    `"'=Zoë","67","67","1","1","0","1"`,
  );
  await button(page, 'Delete task').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(pupil).toHaveCount(0);
  await button(page, 'Undo').click();
  await button(pupil, '=Zoë').click();
  await page.getByLabel('Name', { exact: true }).fill('Zoe');
  await page.keyboard.press('Enter');
  await expect(pupil).toHaveAttribute('data-pupil', 'Zoe');
  await link(page, 'Practise the hardest').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);
});

test('pupils who share a device get their own games and rows, in every tab', async ({ page }) => {
  const task = await setTask(page);
  await page.goto(task);
  await turn(page, 4, 5);
  await page.goto(task);
  await button(page, 'I’m someone else').click();
  await expect(button(page, 'Undo')).toHaveCount(0);
  const typo = await winAs(page, 'Emam');
  await button(page, 'Change name').click();
  const corrected = await handIn(page, 'Emma');
  await button(page, 'Next pupil').click();
  await expectAccessible(page);
  await button(page, 'Continue my game').click();
  await button(page, 'Resume').click();
  await expect(button(page, 'My results')).toHaveCount(0);
  const second = await winAs(page, 'Emma');

  await visit(page, 'class/');
  const openInNewTab = async (url) => (await page.context().newPage()).goto(url);
  await Promise.all([corrected, second, typo].map(openInNewTab));
  const rows = page.locator('[data-pupil]');
  await expect(rows).toHaveText([/Emma\s+Same name/, /Emma\s+Same name/]);
  await expect(page.locator('tfoot')).toContainText(/84%.*2 of 2\s*1 of 2/s);
  await button(rows.first(), 'Emma').click();
  await button(page, 'Join rows').click();
  await expect(rows).toHaveCount(1);
  await button(rows, 'Emma').click();
  await button(page, 'Separate').click();
  await expect(rows).toHaveCount(2);
  await button(rows.first(), 'Emma').click();
  await button(page, 'Delete result').click();
  await expect(rows).toHaveCount(1);
});

test('the next pupil sees no record, and a double tap chooses nobody', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '?deck=minus&size=2x2&look=down&task=abc');
  await win(page);
  await handIn(page, 'Eli');
  expect((await page.getByRole('dialog').boundingBox()).width).toBeLessThan(640);
  await button(page, 'Next pupil').click();
  await button(page, 'I’m Eli').evaluate((choice) =>
    choice.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })),
  );
  await button(page, 'I’m someone else').click();
  await expect(page.locator('[data-metric="best-moves"]')).toHaveText('–');
});

test('the web page hands in too, and a restart makes a second try', async ({ page }) => {
  await setTask(page);
  const file = test.info().outputPath('page.html');
  copyFileSync(await downloadFrom(page, 'Web page'), file);
  await page.getByLabel('Calm mode').check();
  await expect(page.getByText('in your downloads')).toBeHidden();
  await page.goto(pathToFileURL(file).href);
  await turn(page, 3, 3);
  await button(page, 'Restart').click();
  const result = await winAs(page, 'Ben');
  await visit(page, 'class/');
  await page.locator('textarea').fill(`Hello,\n${result}\nBen`);
  await expect(page.getByText(/^\s*New results: 1\.(?!\s*Already)/)).toBeVisible();
  await expect(page.locator('[data-pupil]').getByRole('cell')).toHaveText([
    '–',
    '100%',
    '2',
    '✓',
    '✓',
    '✓',
  ]);
});
