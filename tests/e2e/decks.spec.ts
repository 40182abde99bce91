import { writeFileSync } from 'node:fs';
import {
  button,
  card,
  cardsIn,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  link,
  metric,
  move,
  saveDeck,
  test,
  textFile,
  visit,
  win,
} from '../support/site';

const sides = (page) => page.locator('[data-draft-pair] [data-side]');
const picker = (page) => page.locator('input[type=file]');

test('a pasted list becomes a link that a pupil plays and keeps', async ({ page, browser }) => {
  await saveDeck(page, 'Pets', 'English\tGerman\ndog\t<b>Hund</b>\ncat\tKatze\nowl\tEule');
  await expect(sides(page)).toHaveText(['dog', '<b>Hund</b>', 'cat', 'Katze', 'owl', 'Eule']);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);
  const address = await page.getByLabel('Link to this deck').inputValue();

  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(address.slice(0, -5));
  await expect(pupil.getByRole('alert')).toContainText('This link is incomplete');
  await pupil.goto(address);
  await expect(cardsIn(pupil, 'down')).toHaveCount(6);
  await move(pupil, 0);
  await pupil.reload();
  await button(pupil, 'Resume').click();
  await expect(card(pupil, 0)).toHaveText(/dog|Hund|cat|Katze|owl|Eule/);
  await button(pupil, 'Keep deck').click();
  await expect(pupil.getByText('is now on your menu')).toBeVisible();
  await link(pupil, 'Menu').click();
  await expect(pupil.getByRole('radio', { name: 'Pets' })).toBeChecked();
  await pupil.context().close();
});

test('the editor shows its guesses, names bad lines and clashes, and keeps the draft', async ({
  page,
}) => {
  await visit(page, 'decks/new/');
  await picker(page).setInputFiles(
    textFile(
      'sums.csv',
      Buffer.from('front;back\r\n2+2;4\r\nB\xe4r\r\n1+3;4\r\n2\xd73;6', 'latin1'),
    ),
  );
  await expect(page.getByRole('alert')).toHaveText([
    /Line 3 has only one side.*Bär/,
    /2 pairs share a side/,
  ]);
  await page.getByLabel('is a heading').uncheck();
  await expectAccessible(page);
  await page.reload();
  await expect(sides(page)).toHaveText(['front', 'back', '2+2', '4', '1+3', '4', '2×3', '6']);
  await expect(page.getByLabel('Deck name')).toHaveValue('sums');
  await button(page, 'Remove pair 1').click();
  await button(page, 'Save').click();
  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(4);
});

test('each file that cannot be used is named with its cause', async ({ page }, info) => {
  await visit(page, 'decks/new/');
  const files = [
    textFile('book.xlsx', 'PK\x03\x04'),
    textFile('huge.csv', 'a,b\n'.repeat(600_000)),
    textFile('many.csv', 'a,b\n'.repeat(501)),
    textFile('phone.heic', 'ftypheic'),
    textFile('torn.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2])),
    textFile('vast.png', Buffer.alloc(41 * 1024 * 1024)),
    textFile('good.txt', 'sun\nmoon'),
  ];
  // From the disk: Playwright takes many seconds to hand over a large buffer.
  for (const { name, buffer } of files) writeFileSync(info.outputPath(name), buffer);
  await picker(page).setInputFiles(files.map(({ name }) => info.outputPath(name)));
  for (const message of [
    '“book.xlsx” is a workbook: paste its cells, or save it as CSV',
    '“huge.csv” is too large. A list may have 2 MB',
    '“many.csv” has too many pairs. A deck holds 500',
    '“phone.heic” is a HEIC photo',
    '“torn.jpg” cannot be decoded',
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

test('photos come in upright, small, transparent and bare, two at a time', async ({ page }) => {
  await visit(page, 'decks/new/');
  await page.evaluate(() => {
    const decode = window.createImageBitmap;
    let decoding = (window.most = 0);
    window.createImageBitmap = (file) => {
      window.most = Math.max(window.most, ++decoding);
      return decode(file).finally(() => decoding--);
    };
  });
  const [jpeg, png] = [turned(await drawn(page, 'image/jpeg')), await drawn(page, 'image/png')];
  await picker(page).setInputFiles([
    textFile('Oma.jpg', jpeg),
    ...Array(7).fill(textFile('flag.png', png)),
  ]);
  await expect(page.locator('[data-draft-pair]')).toHaveCount(8);
  expect(await page.evaluate(() => window.most)).toBe(2);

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

  await page.getByLabel('Name of the picture in pair 1').fill('Granny');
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

test('a failed save says so and keeps the draft', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('a=1\nb=2');
  await button(page, 'Save').click();
  await expect(page.getByText('The deck could not be saved')).toBeVisible();
  await page.reload();
  await expect(sides(page)).toHaveCount(4);
});

test('editing or deleting a deck breaks no saved game; undo and import bring it back', async ({
  page,
}) => {
  await saveDeck(page, 'Pets', 'dog;Hund\ncat;Katze');
  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await move(page, 0);
  const face = await card(page, 0).textContent();

  await visit(page, 'decks/');
  await link(page, 'Edit').click();
  await button(page, 'Remove pair 1').click();
  await page.locator('textarea').fill('owl;Eule\nfox;Fuchs');
  await button(page, 'Save').click();
  await expect(button(page, 'Play')).toBeVisible();
  await visit(page, 'decks/');
  const file = await downloadFrom(page, 'Export file');
  await button(page, 'Delete').click();
  await button(page, 'Undo').click();
  await expect(page.getByText('3 pairs')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expect(button(page, 'Undo')).toBeVisible();

  await visit(page, '');
  await button(page, 'Resume').click();
  await expect(card(page, 0)).toHaveText(face);

  await visit(page, 'decks/');
  await picker(page).setInputFiles([file, file]);
  await expect(page.getByText('3 pairs')).toHaveCount(1);
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
  await win(page);
  await expect(metric(page, 'best-moves')).toHaveText(/\d/);
  await expect(cardsIn(page, 'matched')).toHaveCount(6);
});

test('long words fit their cards, and show large beside a small board', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const list = Array.from(
    { length: 31 },
    (_, n) => `Donaudampfschifffahrtsgesellschaft ${n};مرحبا بالعالم الجميل ${n}`,
  );
  await saveDeck(page, 'Long', list.join('\n'));
  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(62);
  await move(page, 61);
  const loupe = page.locator('[data-loupe]');
  await expect(loupe).toContainText(/Donau|مرحبا/);
  const overflowing = () =>
    page
      .locator('[dir="auto"]')
      .evaluateAll(
        (texts) =>
          texts.filter(
            (text) =>
              text.scrollWidth > text.parentElement.clientWidth + 1 ||
              text.offsetHeight > text.parentElement.clientHeight + 1,
          ).length,
      );
  await expect.poll(overflowing).toBe(0);
  const [above, first] = [await loupe.boundingBox(), await card(page, 0).boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(first.y);
  expect(first.width).toBeGreaterThanOrEqual(24);
});
