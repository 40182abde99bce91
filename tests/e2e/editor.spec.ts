import { writeFileSync } from 'node:fs';
import {
  button,
  cardsIn,
  expect,
  expectAccessible,
  expectPhase,
  link,
  saveDeck,
  test,
  textFile,
  visit,
  win,
} from '../support/site';

const rows = (page) => page.locator('[data-draft-pair]');
const sides = (page) => page.locator('[data-draft-pair] [data-side]');
const picker = (page) => page.locator('input[type=file]');

test('the editor names bad lines and clashes, and keeps the draft', async ({ page }) => {
  await visit(page, 'decks/new/');
  await picker(page).setInputFiles(
    textFile('sums.csv', 'front;back\r\n2+2;4\r\nBär\r\n1+3;4\r\n2×3;6'),
  );
  await page.getByLabel('Equal answers').uncheck();
  await expect(page.getByRole('alert')).toHaveText([
    /Line 3 has only one side.*Bär/,
    /2 pairs have a side in common/,
  ]);
  await expectAccessible(page);
  await page.reload();
  await expect(sides(page)).toHaveText(['2+2', '4', '1+3', '4', '2×3', '6']);
  await expect(page.getByLabel('Deck name')).toHaveValue('sums');
  await button(page, 'Save').click();
  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(4);
});

test('each file that cannot be used is named with its cause', async ({ page }, info) => {
  await visit(page, 'decks/new/');
  const files = [
    textFile('book.ods', 'PK\x03\x04'),
    textFile('huge.csv', 'a,b\n'.repeat(600_000)),
    textFile('many.csv', 'a,b\n'.repeat(10_001)),
    textFile('phone.heic', 'ftypheic'),
    textFile('torn.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2])),
    textFile('vast.png', Buffer.alloc(41 * 1024 * 1024)),
    textFile('good.txt', 'sun\nmoon'),
  ];
  // From the disk: Playwright takes many seconds to hand over a large buffer.
  for (const { name, buffer } of files) writeFileSync(info.outputPath(name), buffer);
  await picker(page).setInputFiles(files.map(({ name }) => info.outputPath(name)));
  for (const message of [
    '“book.ods” ',
    '“huge.csv” is too large. A list may have 2 MB',
    '“many.csv” has too many pairs. A deck holds 500',
    '“phone.heic” is a HEIC photo',
    '“torn.jpg” cannot be read',
    '“vast.png” is too large. A picture may have 40 MB',
  ]) {
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expect(sides(page)).toHaveText(['sun', 'sun', 'moon', 'moon']);
});

/** A 1200×600 picture, red on the left and empty on the right. */
async function drawn(page, type) {
  const url = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 600 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 600, 600);
    return canvas.toDataURL(type);
  }, type);
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Adds an EXIF block that says "turn right by 90°", with a secret in it. */
function turned(jpeg) {
  const tiff = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const block = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from('secret place')]);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, block.length + 2]),
    block,
    jpeg.subarray(2),
  ]);
}

test('photos come in upright, small, transparent and bare', async ({ page }) => {
  await visit(page, 'decks/new/');
  const [jpeg, png] = [turned(await drawn(page, 'image/jpeg')), await drawn(page, 'image/png')];
  await picker(page).setInputFiles([
    textFile('Oma.jpg', jpeg),
    ...Array(7).fill(textFile('flag.png', png)),
  ]);
  await expect(rows(page)).toHaveCount(8);
  await expect(rows(page).nth(1)).toBeInViewport();

  const inspect = (index) =>
    sides(page)
      .nth(index)
      .locator('img')
      .evaluate(async (image) => {
        await image.decode();
        const context = new OffscreenCanvas(480, 480).getContext('2d');
        context.drawImage(image, 0, 0);
        const [red, , , alpha] = context.getImageData(image.naturalWidth - 9, 9, 1, 1).data;
        return {
          size: [image.naturalWidth, image.naturalHeight],
          isRed: red > 200,
          alpha,
          bytes: atob(image.src.split(',')[1]),
        };
      });
  expect(await inspect(0)).toEqual({
    size: [240, 480],
    isRed: true,
    alpha: 255,
    bytes: expect.not.stringMatching(/secret|Exif/),
  });
  expect(await inspect(2)).toMatchObject({ size: [480, 240], alpha: 0 });

  await button(page, 'Pair each photo').click();
  await sides(page).first().click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('Granny\n');
  await expect(sides(page).nth(1)).toHaveText('Granny');
  await button(page, 'Edit pair 1').click();
  await expectAccessible(page);
  await page.getByLabel('Text of side 2').fill('Oma');
  await page.keyboard.press('Enter');
  await button(page, 'Save').click();
  await button(page, 'Play').click();
  await win(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /, (Granny|Oma), matched/ })).toHaveCount(2);
});

test('a pasted picture goes to the open side, and either card renames a photo', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  const png = await drawn(page, 'image/png');
  const paste = () =>
    page.locator(':focus').evaluate(
      (field, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(
          new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }),
        );
        field.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      },
      [...png],
    );
  await picker(page).setInputFiles([textFile('IMG.png', png), textFile('a.txt', 'a;1\nb;2')]);
  await expect(rows(page)).toHaveCount(3);
  await sides(page).nth(1).click();
  await page.keyboard.type('flag\n');
  await sides(page).nth(3).click();
  await paste();
  await expect(sides(page).nth(3).locator('img')).toBeVisible();
  await button(page, 'Edit pair 3').click();
  await paste();
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  await button(page, 'Done').click();
  await expect(sides(page)).toHaveText(['flag', 'flag', 'a', '1', 'b', '2']);
  await expect(sides(page).locator('img')).toHaveCount(4);
});

test('an Enter that confirms a Japanese word keeps the field open, and Ctrl+Z ignores Caps Lock', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('a;1\nb;2');
  await sides(page).first().click();
  await page.keyboard.insertText('猫');
  await page.locator(':focus').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(sides(page).first().getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Enter');
  await sides(page).first().dispatchEvent('keydown', { key: 'Z', ctrlKey: true });
  await expect(sides(page).first()).toHaveText('a');
});

test('on a phone, a double tap on Save only saves, and the list box is above the rows', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await visit(page, 'decks/new/');
  // All taps get the same time, so that a slow test still makes a double tap.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
  await page
    .locator('textarea')
    .fill(Array.from({ length: 30 }, (_, n) => `a${n};b${n}`).join('\n'));
  const { x, y, width } = await button(page, 'Save').boundingBox();
  const tap = () => page.mouse.click(x + width * 0.75, y + 20);
  await tap();
  await expect(button(page, 'Share')).toBeVisible();
  await tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(rows(page)).toHaveCount(30);
  await expect(page.locator('textarea')).toBeInViewport();
});

test('typed words get pictures, which can be changed or dropped, and two backs', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('fox\nbanana\nrocket');
  await button(page, 'Add pictures').click();
  await expect(sides(page).locator('svg')).toHaveCount(3);
  await button(page, 'Edit pair 2').click();
  await button(page, 'No picture').click();
  await button(page, 'Done').click();
  await sides(page).first().click();
  await page.keyboard.type('vixen\n');
  await expect(sides(page).locator('svg')).toHaveCount(2);
  await expect(page.getByText('2 pictures added.')).toBeVisible();
  await page.locator('summary', { hasText: /^More$/ }).click();
  await page.getByLabel('Two backs').check();
  await button(page, 'Save').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.reload();
  await expect(sides(page).locator('svg')).toHaveCount(2);
  await expect(page.getByLabel('Two backs')).toBeChecked();
});

test('rows are edited in place, and Undo steps back to the box', async ({ page }) => {
  const list = 'a;1\n"two\nlines";2\nc;3\nd;4';
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill(list);
  await button(page, 'Remove pair 1').dblclick();
  await expect(page.locator('textarea')).toHaveValue('');
  await sides(page).nth(1).click();
  await expect(sides(page).nth(1).getByRole('textbox')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('two\n');
  await expect(sides(page).nth(1)).toBeFocused();
  await page.keyboard.type('\nslip');
  await page.keyboard.press('Escape');
  await expect(sides(page)).toHaveText(['two lines', 'two', 'c', '3', 'd', '4']);
  for (let step = 0; step < 2; step++) await button(page, 'Undo').click();
  await expect(page.locator('textarea')).toHaveValue(list);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a huge paste is refused, and the draft stays as it was', async ({ page }) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('a;1');
  await page.locator('textarea').fill('a;b\n'.repeat(150_000));
  await expect(page.getByRole('alert')).toContainText('Too many pairs');
  await page.reload();
  await expect(page.locator('textarea')).toHaveValue('a;1');
});

test('a deck of 200 has a search, and Save a few Tab presses away', async ({ page }) => {
  await saveDeck(page, 'Long', Array.from({ length: 200 }, (_, n) => `a${n};b${n}`).join('\n'));
  await visit(page, 'decks/');
  await link(page, 'Edit').click();
  await expect(rows(page).first()).toBeInViewport();
  await page.getByLabel('Edit pair 1', { exact: true }).focus();
  for (const key of ['End', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByLabel('Edit pair 199')).toBeFocused();
  for (let press = 0; press < 7; press++) await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveText('Save');

  await page.getByRole('searchbox').fill('B150');
  await sides(page).last().click();
  await page.keyboard.type('mended\n');
  await expect(sides(page)).toHaveText(['a150', 'mended']);
});
