import {
  button,
  card,
  cardsIn,
  choose,
  dealKnown,
  downloadFrom,
  expect,
  expectPhase,
  freezeTime,
  link,
  metric,
  move,
  saveDeck,
  openSettings,
  test,
  textFile,
  visit,
  win,
  goToSettings,
} from '../support/site';

test('a new grid size deals anew, and says so', async ({ page }) => {
  await dealKnown(page);
  await move(page, 0);
  await goToSettings(page);
  await expect(page.getByText('A game is under way')).toBeVisible();
  await page.getByRole('radio', { name: '5×4' }).check();
  await link(page, 'Games').click();
  await expect(link(page, 'Medium')).toHaveAttribute('aria-current', 'true');
  await page.goto('./');
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(20);
});

test('the size that Settings promises is dealt, whatever deck a link had set', async ({ page }) => {
  await visit(page, '?deck=counting');
  await card(page, 0).click();
  await goToSettings(page);
  await page.getByRole('radio', { name: '6×6' }).check();
  await expect(page.locator('[aria-live]', { hasText: 'the size 6×6' })).toBeVisible();
  await expect(link(page, 'Play 6×6')).toContainText('Animals');
  await page.goto('./');
  await expect(cardsIn(page, 'down')).toHaveCount(36);
});

test('a size chosen during a game holds in a new tab, and for Restart in an open one', async ({
  page,
  context,
}) => {
  await visit(page, '');
  await expectPhase(page, 'ready');
  const [chooser, later] = [await context.newPage(), await context.newPage()];
  await dealKnown(chooser);
  await card(chooser, 0).click();
  await goToSettings(chooser);
  await chooser.getByRole('radio', { name: '6×6' }).check();
  await later.goto('./');
  await expect(cardsIn(later, 'down')).toHaveCount(36);
  await card(page, 0).click();
  await button(page, 'Restart').click();
  await expect(cardsIn(page, 'down')).toHaveCount(36);
});

test('a deck offers only the sizes that it fills, and only it is loaded', async ({
  page,
  site,
}) => {
  await visit(page, 'menu/');
  await page.getByRole('radio', { name: 'Signs' }).check();
  await expect(link(page, 'Expert')).toHaveCount(0);
  await expect(page.getByText(/Expert\s+This deck has only 23 pairs/)).toBeVisible();
  await link(page, 'Hard').click();
  await expectPhase(page, 'ready');
  await page.reload();
  await expectPhase(page, 'ready');
  const decks = site.requests.flatMap(({ path }) => /art\/(\w+)\.json/.exec(path)?.[1] ?? []);
  expect(decks).toEqual(['signs', 'signs']);
});

test('a miss stays as long as is set', async ({ page }) => {
  await choose(page, '3 s');
  await freezeTime(page);
  const [[a], [b]] = await dealKnown(page);
  await move(page, a);
  await move(page, b);
  await page.clock.runFor(3100);
  await expectPhase(page, 'unmatched');
  await page.clock.runFor(100);
  await expectPhase(page, 'idle');
});

test('sound is off at first, and then plays one tune at a time', async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const name of ['start', 'stop']) {
      const original = OscillatorNode.prototype[name];
      OscillatorNode.prototype[name] = function (when) {
        if (when === undefined) window.calls.push(name);
        original.call(this, when);
      };
    }
  });
  const calls = () => page.evaluate(() => window.calls.join());
  await move(page, ...(await dealKnown(page))[0]);
  expect(await calls()).toBe('');
  const [pair] = await dealKnown(page);
  await button(page, 'Sound').click();
  await page.reload({ waitUntil: 'networkidle' });
  await move(page, ...pair);
  expect(await calls()).toBe('start,stop,start,stop,start');
});

test('cards are spoken by local voices in the language of their side', async ({ page }) => {
  await page.addInitScript(() => {
    const voice = (lang, localService) => ({ lang, localService, name: `${lang} ${localService}` });
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${text}: ${voice.name}`);
    speechSynthesis.getVoices = () => [
      voice('de-DE', false),
      ...(sessionStorage.local ? [voice('de-AT', true), voice('en-US', true)] : []),
    ];
  });
  await openSettings(page);
  await expect(page.getByLabel('Speak each card')).toHaveCount(0);
  await page.evaluate(() => (sessionStorage.local = 'yes'));
  await choose(page, 'Speak each card');
  await saveDeck(page, 'Pets', 'English;German\ndog;Hund\ncat;Katze');
  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await page.reload();
  await page.waitForLoadState('networkidle');
  await win(page);
  expect(new Set(await page.evaluate(() => window.spoken))).toEqual(
    new Set(['dog: en-US true', 'cat: en-US true', 'Hund: de-AT true', 'Katze: de-AT true']),
  );
  await expect(page.getByText('no voice')).toHaveCount(0);
  await page.goto('./?deck=animals&words=ja');
  await expect(page.getByRole('alert')).toContainText('no voice for Japanese.');
});

test('the theme applies before the app has loaded', async ({ page }) => {
  await choose(page, 'Dark');
  await page.route('**/*.js', () => {});
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(25, 20, 54)');
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the game is German until English is chosen', async ({ page }) => {
    await dealKnown(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(card(page, 0)).toHaveAccessibleName('Reihe 1, Spalte 1, verdeckt');
    await choose(page, 'English');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  });
});

test('records are reset only once confirmed, and a backup brings all back', async ({ page }) => {
  await saveDeck(page, 'Pets', 'dog;Hund\ncat;Katze');
  await visit(page, '?size=2x2');
  await win(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await openSettings(page);
  await button(page, 'Reset records').click();
  await button(page, 'Cancel').click();
  const backup = await downloadFrom(page, 'Save backup');
  await button(page, 'Reset records').click();
  await button(page, 'Yes, reset').click();
  await expect(page.getByText('The records have been reset.')).toBeVisible();
  await visit(page, '');
  await expectPhase(page, 'ready');
  await expect(metric(page, 'best-moves')).toHaveText('–');
  await visit(page, 'decks/');
  await button(page, 'Delete').click();
  await expect(button(page, 'Restore')).toBeVisible();

  await openSettings(page);
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles(textFile('notes.json', 'hello'));
  await expect(page.getByRole('alert')).toContainText('“notes.json” is not a Memory Match backup');
  await picker.setInputFiles(backup);
  await button(page.getByRole('dialog'), 'Restore').click();
  await expect(page.getByText('1 new game and 1 new deck')).toBeVisible();
  await picker.setInputFiles(backup);
  await button(page.getByRole('dialog'), 'Restore').click();
  await expect(page.getByText('0 new games and 0 new decks')).toBeVisible();
  await visit(page, '');
  await expect(metric(page, 'best-moves')).toHaveText(/\d/);
});
