import { button, dealKnown, expect, link, move, navigate, test, visit, win } from '../support/site';

const owned = (page) => page.locator('[data-sticker][data-owned]');
const store = (page, key, value) =>
  page.evaluate(
    ([key, text]) => (localStorage[`memory-match:${key}`] = text),
    [key, JSON.stringify(value)],
  );

test.use({ viewport: { width: 360, height: 640 } });

test('a win earns one sticker, across tabs and reloads, and the album says its name', async ({
  page,
  context,
}) => {
  const [first, last] = await dealKnown(page);
  await move(page, ...first);
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Resume').click();
  await move(other, ...last);
  const sticker = other.locator('[data-new-sticker]');
  await expect(sticker).toHaveText(/New sticker: \w.* 1 of 40/s);
  const [, name] = /: (.*?)\s+·/.exec(await sticker.innerText());
  await other.reload();

  await visit(page, 'album/');
  await expect(page.locator('[data-sticker]')).toHaveCount(40);
  await expect(owned(page)).toHaveAccessibleName(name);
  await page.evaluate(() => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-US', name: 'Ann', localService: true }];
    speechSynthesis.speak = ({ text }) => (window.said = text);
  });
  await owned(page).click();
  await expect(owned(page)).toHaveText(name);
  expect(await page.evaluate(() => window.said)).toBe(name);
});

test('the album opens on its latest sticker, and celebrates a full page', async ({ page }) => {
  await visit(page, 'menu/');
  const ids = Array.from({ length: 22 }, (_, face) => [`signs/${face}`, 'plain']);
  await store(page, 'album', { version: 1, stickers: Object.fromEntries(ids) });
  await visit(page, '?deck=signs&size=2x2');
  await win(page);
  await expect(page.locator('[data-new-sticker]')).toHaveText(/New sticker.*page is full/s);
  await visit(page, 'album/');
  await expect(owned(page)).toHaveCount(23);
  await expect(page.getByText('This page is full!')).toBeVisible();
});

test('a phone shows the whole menu, and a calm player sees no stars, time or score', async ({
  page,
  request,
}) => {
  await visit(page, '?size=2x2');
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit(page, 'menu/');
  await expect(page.getByRole('img', { name: /star/ })).toHaveCount(6);
  const [tile, bar] = [link(page, 'Expert'), page.getByRole('navigation')];
  const { y, height } = await tile.boundingBox();
  expect(y + height).toBeLessThan((await bar.boundingBox()).y);
  await expect(bar).toBeInViewport({ ratio: 0.99 });

  expect(await (await request.get('./menu/')).text()).not.toMatch(/aria-label="[^"]*star/);
  await store(page, 'settings', { version: 2, calm: true });
  await visit(page, 'menu/');
  await expect(page.getByRole('img', { name: /star/ })).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText(/\d:\d\d/);
  await navigate(page, 'Album');
  await link(page, 'Progress').click();
  await expect(page.getByRole('term')).toHaveText(['Level', 'Games played']);
  await expect(page.getByRole('main')).not.toContainText(/\d:\d\d|%|Best/);
});
