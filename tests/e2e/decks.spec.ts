import { readFileSync } from 'node:fs';
import { packDeck } from '../../src/lib/decks/deckLink';
import { dealCards, getPair } from '../../src/lib/game/deal';
import { wordDeck } from '../support/wordDeck';
import {
  button,
  card,
  cardsIn,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  link,
  move,
  openSettings,
  test,
  textFile,
  visit,
  win,
} from '../support/site';
import { fixture } from '../support/storage';

const picker = (page) => page.locator('input[type=file]');
const deckNames = (page) => page.getByRole('listitem').getByRole('heading');
const deckFile = (name, list) =>
  textFile(
    `${name}.json`,
    JSON.stringify({ format: 'memory-match-deck', version: 1, ...wordDeck('', name, list) }),
  );

test('a pupil keeps the deck of a link, and a corrected link updates that copy', async ({
  page,
}) => {
  const open = async (list) => page.goto(`./#deck=${await packDeck(wordDeck('', 'Pets', list))}`);
  await open('dog=Hunt cat=Katze owl=Eule');
  await expect(cardsIn(page, 'down')).toHaveCount(6);
  await move(page, 0);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(card(page, 0)).toHaveText(/dog|Hunt|cat|Katze|owl|Eule/);
  await button(page, 'Keep deck').dblclick();
  await expect(page.getByText('is now on your menu')).toBeVisible();

  await open('dog=Hund cat=Katze owl=Eule fox=Fuchs');
  await button(page, 'Update my copy').click();
  await expect(page.getByText('is up to date')).toBeVisible();
  await open('dog=Hunt cat=Katze owl=Eule');
  await expect(button(page, 'Keep deck')).toBeVisible();
  await link(page, 'Menu').click();
  await expect(page.getByRole('radio', { name: 'Pets' })).toBeChecked();
  await visit(page, 'decks/');
  await expect(deckNames(page)).toHaveText(['Pets']);
  await expect(page.getByText('4 pairs')).toBeVisible();
});

test('a corrected deck file is offered as an update, and the words download', async ({ page }) => {
  await visit(page, 'decks/');
  await picker(page).setInputFiles(deckFile('Pets', 'dog=Hunt cat=Katze bear=Bär'));
  await expect(deckNames(page)).toHaveText(['Pets']);
  await picker(page).setInputFiles(deckFile('Pets', 'dog=Hund cat=Katze bear=Bär'));
  await button(page, 'Update my copy').click();
  await expect(button(page, 'Restore')).toBeVisible();
  await expect(deckNames(page)).toHaveText(['Pets']);
  await button(page, 'Share').click();
  const csv = readFileSync(await downloadFrom(page, 'Download CSV'), 'utf8');
  expect(csv).toMatch(/^\ufeff.*\r\n"dog","Hund"\r\n"cat","Katze"\r\n"bear","Bär"$/);
});

test('an open list follows another tab, and a deleted deck outlives the page', async ({
  page,
  context,
}) => {
  await visit(page, 'decks/');
  await picker(page).setInputFiles([deckFile('Pets'), deckFile('Pets')]);
  await expect(deckNames(page)).toHaveText(['Pets']);
  await expect(page.getByText('which may clear them')).toBeVisible();
  expect(
    JSON.parse(readFileSync(await downloadFrom(page, 'Save backup'), 'utf8')).decks,
  ).toMatchObject([{ name: 'Pets' }]);

  const other = await context.newPage();
  await other.goto(await link(page, 'Edit').evaluate(({ href }) => href));
  await expect(other.getByLabel('Deck name')).toHaveValue('Pets');
  await other.getByLabel('Deck name').fill('Animals');
  await expect(page.getByText('Unsaved edits')).toBeVisible();
  await button(other, 'Save').first().click();
  await expect(deckNames(page)).toHaveText(['Animals']);
  await expect(page.getByText('Unsaved edits')).toBeHidden();
  await other.close();
  await button(page, 'Share').click();
  expect(readFileSync(await downloadFrom(page, 'Deck file'), 'utf8')).toContain('Animals');
  await page.keyboard.press('Escape');

  await button(page, 'Delete').click();
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Delete').click();
  await expect(page.getByText('Kept for 30 more days')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Restore').click();
  await expect(deckNames(page)).toHaveText(['Animals']);
  await expect(page.getByText('which may clear them')).toBeHidden();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('too full');
  await button(page, 'Erase for good').click();
  await expect(deckNames(page)).toHaveCount(0);
});

test('the import refuses broken media by pair, and hands a list to the editor', async ({
  page,
}) => {
  const [photos, sounds] = [fixture('deck-v1.json'), fixture('deck-v2.json')];
  await visit(page, 'decks/');
  await picker(page).setInputFiles([
    textFile('photo.json', photos.replace(/base64,[^"]+/, 'base64,AAAA')),
    textFile('sound.json', sounds.replace(/("a beep",\s*"sound": "[^,]+),[^"]+/, '$1,AAAA')),
    textFile('letter.pdf', '%PDF-1.7'),
    textFile('photos.json', photos),
    textFile('sounds.json', sounds),
  ]);
  await expect(page.getByRole('alert')).toHaveText([
    /photo.json”: in pair 2/,
    /sound.json”: in pair 3/,
    /letter.pdf/,
  ]);
  await expect(deckNames(page)).toHaveText(['Tiere', 'Colours']);
  await picker(page).setInputFiles(textFile('week.csv', 'sun,Sonne\nmoon,Mond'));
  await expect(page.locator('[data-draft-pair] [data-side]')).toHaveText([
    'sun',
    'Sonne',
    'moon',
    'Mond',
  ]);
});

test('the list says when the database never answers, and can try again', async ({ page }) => {
  await page.addInitScript(() => {
    const { timeout } = AbortSignal;
    AbortSignal.timeout = () => timeout.call(AbortSignal, 0);
    indexedDB.open = () => ({});
    window.heal = () => delete indexedDB.open && (AbortSignal.timeout = timeout);
  });
  await visit(page, 'decks/');
  await expect(page.getByRole('alert')).toContainText('Your decks could not be read');
  await page.evaluate(() => void window.heal());
  await button(page, 'Try again').click();
  await expect(page.getByText('Make a deck from your photos')).toBeVisible();
});

test('deleting a deck breaks no game under way, and its slips show on Progress', async ({
  page,
}) => {
  await visit(page, 'decks/');
  await picker(page).setInputFiles(deckFile('Pets'));
  const address = await link(page.getByRole('main'), 'Play').evaluate(({ href }) => href);
  await page.goto(`${address}&seed=abc`);
  await expectPhase(page, 'ready');
  const pairs = dealCards(
    [0, 1].map((pair) => ({ pair, keys: [] })),
    2,
    'abc',
  ).map(getPair);
  const wrong = pairs.indexOf(1 - pairs[0]);
  await move(page, 0, wrong);
  await move(page, 0, wrong);

  await visit(page, 'decks/');
  await button(page, 'Delete').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await visit(page, '');
  await button(page, 'Resume').click();
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();

  await visit(page, 'progress/');
  await expect(page.locator('summary', { hasText: 'Pets' })).toBeVisible();
  await expect(page.getByRole('listitem').first()).toHaveText(
    /(dog\s*↔\s*Hund|cat\s*↔\s*Katze)\s+missed \d/,
  );
  await expectAccessible(page);
  await openSettings(page);
  await button(page, 'Reset records').click();
  await button(page, 'Yes, reset').click();
  await expect(page.getByText('The records have been reset.')).toBeVisible();
  await visit(page, 'progress/');
  await expect(link(page, 'Play a game')).toBeVisible();
});
