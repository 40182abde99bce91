import { strFromU8, unzipSync } from 'fflate';
import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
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
  test,
  textFile,
  visit,
  win,
} from '../support/site';

const HOSTILE = '</script><b>';
const WORDS = [
  ['dog', HOSTILE],
  ['cat', '<!--<script>'],
  ['owl', 'Eule'],
];
const PHOTO = `data:image/png;base64,${readFileSync('static/icons/icon-192.png', 'base64')}`;

async function share(page, content) {
  const file = JSON.stringify({ format: 'memory-match-deck', version: 2, ...content });
  await visit(page, 'decks/');
  await page.locator('input[type=file]').first().setInputFiles(textFile('deck.json', file));
  await button(page, 'Share').click();
  return page.getByRole('dialog');
}

/** Opens the downloaded page from disk, and gives the list of all that it goes on to ask for. */
async function openOffline(page) {
  const file = test.info().outputPath('page.html');
  copyFileSync(await downloadFrom(page, 'Web page'), file);
  await page.context().setOffline(true);
  const asked = [];
  page.on('request', (request) => /^(file|data):/.test(request.url()) || asked.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && asked.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  return asked;
}

/** The position of the card with this text, where the cards lie open. */
const placeOf = (root, text) =>
  root.locator('[data-card]', { hasText: text }).getAttribute('data-card');

test('the options in Share apply to the link and to an exported page that works offline', async ({
  page,
}) => {
  const dialog = await share(page, { name: HOSTILE, pairs: WORDS });
  await expect(dialog).toContainText('opens only on this computer');
  await button(dialog, 'Fill the screen').click();
  const code = page.getByRole('dialog', { name: 'Fill the screen' }).getByRole('img');
  expect(await code.boundingBox()).toMatchObject({ width: 360, height: 640 });
  await page.keyboard.press('Escape');

  await dialog.getByText('More', { exact: true }).click();
  await dialog.getByLabel('Grid size').selectOption('2x2');
  await dialog.getByLabel('Players').selectOption('2');
  await dialog.getByLabel('Language').selectOption('de');
  await dialog.getByLabel('Numbered backs').check();
  await expect(dialog.getByLabel('Link to this deck')).toHaveValue(
    /\?size=2x2&lang=de&players=2&look=down&numbers=1#deck=3\./,
  );
  await expectAccessible(page);
  await dialog.getByLabel('Grid size').selectOption('3x2');

  const asked = await openOffline(page);
  await expect(page).toHaveTitle(HOSTILE);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.locator('[data-seat]')).toContainText(['Fuchs', 'Frosch']);
  await expect(page.locator('[data-card]')).toHaveText(['1', '2', '3', '4', '5', '6']);
  await win(page);
  await expect(page.locator('[data-card]', { hasText: HOSTILE })).toHaveCount(1);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => [...document.fonts].map(({ family }) => family))).toEqual([
    'Fredoka',
  ]);
  expect(await page.content()).toContain('Permission is hereby granted');
  expect(asked).toEqual([]);
});

test('Whiteboard deals the chosen part to two teams, under the deck’s title', async ({ page }) => {
  const pairs = [...WORDS, [{ picture: PHOTO, name: 'logo' }]];
  const dialog = await share(page, { version: 3, name: 'Zoo', pairs, openCards: true });
  await dialog.getByText('More', { exact: true }).click();
  await dialog.getByLabel('From pair').fill('3');
  await link(dialog, 'Whiteboard').click();
  await expect(page.getByRole('heading', { name: 'Zoo' })).toBeVisible();
  await expect(page.locator('[data-seat]')).toContainText(['Team 1', 'Team 2']);
  await expect(page.locator('[data-card]')).toHaveText(['1', '2', '3', '4']);
  await expectAccessible(page);
  await win(page);
  await expect(page.locator('[data-new-sticker]')).toHaveCount(0);
  await button(page, 'Play Again').click();
  await page.reload();
  await win(page);
  await expect(page.locator('[data-card] img[src^="data:image/png"]')).toHaveCount(2);
  await expect(page.locator('[data-card]', { hasText: 'Eule' })).toHaveCount(1);
});

test('a deck with open cards that was played face down reaches the friend face down', async ({
  page,
}) => {
  const dialog = await share(page, { version: 3, name: 'Zoo', pairs: WORDS, openCards: true });
  await dialog.getByLabel('Cards', { exact: true }).selectOption('down');
  await expect(dialog.getByLabel('Link to this deck')).toHaveValue(/look=down/);
  await page.goto(await dialog.getByLabel('Link to this deck').inputValue());
  await win(page);
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await button(page, 'Share deal').click();
  await page.goto(await page.getByLabel('Link to this deal').inputValue());
  await expect(cardsIn(page, 'down')).toHaveCount(6);
  await expect(page.locator('[data-shown]')).toHaveCount(0);
});

test('a page holds photos and library pictures, and its game outlives a reload', async ({
  page,
}) => {
  const pairs = [[{ picture: PHOTO, name: 'logo' }], [{ icon: '1f98a', name: 'fox' }]];
  await expect(await share(page, { name: 'Pictures', pairs })).toContainText(
    'too large for a link',
  );
  const asked = await openOffline(page);
  await move(page, 0);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(card(page, 0)).toHaveAttribute('data-state', 'up');
  await button(page, 'Restart').click();
  await button(page, 'Undo').click();
  await button(page, 'Resume').click();
  await expect(card(page, 0)).toHaveAttribute('data-state', 'up');
  await button(page, 'Restart').click();
  await win(page);
  await expect(page.locator('[data-card] svg[viewBox="0 0 32 32"]')).toHaveCount(2);
  const widths = page
    .locator('[data-card] img')
    .evaluateAll((all) => all.map((i) => i.naturalWidth));
  expect(await widths).toEqual([192, 192]);
  expect(asked).toEqual([]);
});

test('a platform resumes a game and hears the score of each pair', async ({ page, site }) => {
  const dialog = await share(page, { name: HOSTILE, pairs: WORDS });
  await dialog.getByText('More', { exact: true }).click();
  await dialog.getByLabel('Cards', { exact: true }).selectOption('open');
  await dialog.getByLabel('Pass mark').selectOption('70');
  const files = unzipSync(readFileSync(await downloadFrom(page, 'SCORM package')));
  const [title, launched] = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml');
    const href = manifest.querySelector('resource').getAttribute('href');
    return [manifest.querySelector('item title').textContent, href];
  }, strFromU8(files['imsmanifest.xml']));
  expect(title).toBe(HOSTILE);
  site.pages['/course/'] = '<!doctype html><title>Course</title><body>';
  site.pages['/course/sco'] = strFromU8(files[launched]);

  const game = page.frameLocator('iframe');
  async function launch(cmi) {
    await page.goto('/course/');
    await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
    await page.evaluate((cmi) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ cmi });
      document.body.innerHTML = '<iframe src="sco" width="340" height="600"></iframe>';
    }, cmi);
  }
  const leave = () =>
    page.evaluate(() => {
      document.querySelector('iframe').remove();
      return {
        isFinished: window.API.isTerminated(),
        ...JSON.parse(JSON.stringify(window.API.cmi)),
      };
    });
  const answer = async (first, second) =>
    move(game, await placeOf(game, first), await placeOf(game, second));

  await launch({});
  await answer('dog', 'Eule');
  await answer('owl', 'Eule');
  const { suspend_data, ...first } = await leave();
  expect(first).toMatchObject({
    isFinished: true,
    core: { lesson_status: 'incomplete', exit: 'suspend' },
  });

  await launch({ suspend_data, core: { entry: 'resume', lesson_status: 'incomplete' } });
  await expectPhase(game, 'paused');
  await button(game, 'Resume').click();
  await expect(cardsIn(game, 'matched')).toHaveCount(2);
  await expect(metric(game, 'moves')).toHaveText('2');
  await answer(...WORDS[0]);
  await page.evaluate(() => Object.assign(window.API, { LMSCommit: () => 'false' }));
  await answer(...WORDS[1]);
  const result = game.getByRole('dialog');
  await expect(result).toContainText('Your score: 67%');
  await expect(result).toContainText('You need 70% to pass');
  await expect(result.getByRole('alert')).toContainText('Not saved');
  const { core, interactions, ...second } = await leave();
  expect(second).toMatchObject({
    isFinished: true,
    suspend_data: '{"version":3,"best":67,"tries":1}',
  });
  expect(core).toMatchObject({ lesson_status: 'failed', exit: '', score: { raw: '67' } });
  expect(Object.values(interactions).map(({ result }) => result)).toEqual([
    'wrong',
    'correct',
    'correct',
  ]);
});

test('a ready deck prints in part', async ({ page }) => {
  await visit(page, 'print/?deck=clock&step=5&pairs=1-12');
  await expect(page.locator('[data-print-card]')).toHaveCount(24);
  await page.getByLabel('From pair').fill('7');
  await expect(page.locator('[data-print-card]')).toHaveCount(12);
});

test('each sheet is one page on either paper, and its backs mirror it', async ({ page }) => {
  const pairs = Array.from({ length: 13 }, (_, pair) => [`word ${pair}`, `Wort ${pair}`]);
  await link(await share(page, { name: 'Words', pairs }), 'Print').click();
  await expect(page.locator('[data-print-card]')).toHaveCount(26);
  await page.getByLabel('Backs').check();
  await expectAccessible(page);

  async function printed(scale = 1) {
    const pdf = (await page.pdf({ preferCSSPageSize: true, scale })).toString('latin1');
    const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    return boxes.map(([, width, height]) => `${Math.round(width)}×${Math.round(height)}`);
  }
  expect(await printed()).toEqual(Array(7).fill('595×842'));
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.getByRole('radio', { name: 'Small' }).check();
  // WebKit prints about 7% large.
  expect(await printed(1.07)).toEqual(Array(5).fill('612×792'));
  await page.getByLabel('Fold-over cards').check();
  expect(await printed(1.07)).toHaveLength(4);
  await page.getByLabel('Backs').check();

  await page.setViewportSize({ width: 726, height: 900 });
  await page.emulateMedia({ media: 'print' });
  const front = await page.locator('[data-print-card]').last().boundingBox();
  const back = await page.locator('[data-print-back]').last().boundingBox();
  expect(726 - back.x - back.width).toBeCloseTo(front.x, 0);
});
