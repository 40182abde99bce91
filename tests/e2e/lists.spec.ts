import { button, expect, expectAccessible, test, visit } from '../support/site';
import { workbook } from '../support/workbook';

const sides = (page) => page.locator('[data-draft-pair] [data-side]');
const add = (page, name, buffer) =>
  page.locator('input[type=file]').first().setInputFiles({ name, mimeType: '', buffer });

test('the table opens when in doubt, and any text is a separator', async ({ page }) => {
  await visit(page, 'decks/new/');
  const [box, separator] = [page.locator('textarea'), page.getByLabel('Separator')];
  await box.fill('1. ape: Affe\n2. cow: Kuh');
  await expect(sides(page)).toHaveText(['ape', 'Affe', 'cow', 'Kuh']);
  await expect(page.locator('[data-list-choice]')).toHaveCount(0);

  await box.fill('red ~ rot\nblue ~ blau');
  await expect(page.getByRole('alert')).toContainText('No separator was found');
  await separator.pressSequentially(' ~');
  await expect(sides(page)).toHaveText(['red', 'rot', 'blue', 'blau']);
  await expect(separator).toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await box.fill('one\teins\t\tsix\tsechs\ntwo\tzwei\t\tten\tzehn');
  await expect(page.getByRole('alert')).toContainText('The other columns are not used');
  await expectAccessible(page);
  const choice = page.locator('[data-list-choice]');
  await choice.getByRole('radio', { name: 'Side 2 from column 3' }).check();
  await expect(sides(page)).toHaveText(['one', 'six', 'two', 'ten']);
  await choice.getByLabel('Use line 1').uncheck();
  await expect(sides(page)).toHaveText(['two', 'ten']);

  await box.fill(Array.from({ length: 502 }, (_, n) => `word ${n};Wort ${n}`).join('\n'));
  await choice.getByLabel('Part', { exact: true }).selectOption('501–502');
  await expect(sides(page)).toHaveText(['word 500', 'Wort 500', 'word 501', 'Wort 501']);

  await box.fill('word '.repeat(20_000));
  await expect(page.getByRole('alert').first()).toContainText('too large for one line');
  await expect(box).toHaveValue(/^word 0/);
});

test('a file opens in the chosen encoding, and a workbook at the chosen sheet', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  await add(page, 'ru.csv', Buffer.from('ice;\xeb\xb8\xe4\r\nhouse;\xe4\xee\xec', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('“ru.csv” is not saved as UTF-8');
  await expect(page.getByLabel('Encoding')).toHaveValue('windows-1252');
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await expect(sides(page)).toHaveText(['ice', 'лёд', 'house', 'дом']);

  await page.locator('textarea').clear();
  await add(page, 'excel.txt', Buffer.from('\ufeffbear\tBär', 'utf16le'));
  await expect(sides(page)).toHaveText(['bear', 'Bär']);
  await expect(page.getByLabel('Encoding')).toHaveCount(0);

  await page.locator('textarea').clear();
  // A sheet this large must not need a worker to be unpacked.
  const All = Array.from({ length: 9000 }, (_, n) => [`word ${n}`, n]);
  await add(
    page,
    'book.xlsx',
    workbook({
      May: [
        ['ape', 'Affe'],
        ['cow', 'Kuh'],
      ],
      June: [['six', 6]],
      All,
    }),
  );
  await expect(sides(page)).toHaveText(['ape', 'Affe', 'cow', 'Kuh']);
  await page.locator('textarea').pressSequentially('s');
  await page.getByLabel('Sheet').selectOption('June');
  await button(page, 'Switch sheets').click();
  await expect(sides(page)).toHaveText(['six', '6']);
  await button(page, 'Remove').click();
  await expect(page.locator('textarea')).toHaveValue('');
});

test('a heading and the lines to a card can be set without opening the table', async ({ page }) => {
  await visit(page, 'decks/new/');
  const heading = page.getByLabel('The first row is a heading');
  await page.locator('textarea').fill('Noun,Article\nHund,der\nKatze,die');
  await heading.check();
  await expect(sides(page)).toHaveText(['Hund', 'der', 'Katze', 'die']);
  await expect(page.getByRole('table')).toHaveCount(0);

  await page.locator('textarea').fill('ox\n/ɒks/\nOchse\nbee\n/biː/\nBiene');
  await expect(page.getByText('Each of 6 lines pairs with itself')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Lines to a card').selectOption('3');
  await page.getByRole('radio', { name: 'Side 2 from column 3' }).check();
  await expect(sides(page)).toHaveText(['ox', 'Ochse', 'bee', 'Biene']);
});

test('an SVG is drawn whatever size it states, and a blank picture is reported', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  const addSvg = (name, size, shape) =>
    add(page, name, Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shape}</svg>`));
  const describePicture = (image) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.drawImage(image, 0, 0, 1, 1);
    const [red, , , alpha] = context.getImageData(0, 0, 1, 1).data;
    return [image.naturalWidth / image.naturalHeight, red < 20, alpha];
  };
  const sizes = [
    'viewBox="0 0 400 800"',
    'width="100%" viewBox="0 0 400 800"',
    'width="3in" height="6in"',
    '',
  ];
  for (const [index, size] of sizes.entries()) {
    await addSvg(`${index}.svg`, size, '<rect width="400" height="800" fill="teal"/>');
    const image = page.locator('[data-draft-pair]').nth(index).locator('img').first();
    await expect.poll(() => image.evaluate(describePicture)).toEqual([0.5, true, 255]);
  }
  await addSvg('lines.svg', 'viewBox="0 0 9 9"', '<path d="M0 0L9 9" stroke="white"/>');
  await expect(page.getByRole('alert').first()).toContainText('“lines.svg” would look blank');
  await addSvg('white.svg', 'viewBox="0 0 9 9"', '<rect width="9" height="9" fill="white"/>');
  await expect(page.getByRole('alert').first()).toContainText('“white.svg” was added, but');
  await expect(page.locator('[data-draft-pair]')).toHaveCount(5);
});
