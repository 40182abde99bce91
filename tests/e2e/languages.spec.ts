import {
  card,
  dealKnown,
  expect,
  expectPhase,
  PAGES,
  SAMPLE_LANGUAGES,
  openSettings,
  test,
  visit,
} from '../support/site';

const html = (page) => page.locator('html');

/** Lists what overflows the window or its own box sideways, and words broken without a hyphen. */
function findLayoutFaults() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const isShown = (element) =>
    element.checkVisibility() && !element.closest('.visually-hidden, .diagram');
  const parts = [
    ...document.querySelectorAll('a, button, label, legend, summary, h1, h2, dt, dd, th, td'),
  ];
  const clipped = parts.filter(isShown).filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    // A selected option's check mark and a level's twist icons overlap the edge on purpose.
    const isCut =
      !part.matches('[data-card], [data-level], :has(> .badge)') &&
      part.scrollWidth > part.clientWidth + 1 &&
      part.clientWidth;
    return left < -1 || right > clientWidth + 1 || isCut;
  });
  const isSplit = (node, { 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
  };
  const texts = [...document.querySelectorAll('a, a *, button, button *, label, label *')]
    .filter(isShown)
    .flatMap((part) => [...part.childNodes].filter((node) => node instanceof Text));
  const split = texts.flatMap((node) =>
    [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}’\u00ad]+/gu)]
      .filter((word) => !word[0].includes('\u00ad') && isSplit(node, word))
      .map(([word]) => `split: ${word}`),
  );
  return [
    ...split,
    ...(scrollWidth > clientWidth ? ['the page scrolls'] : []),
    ...clipped.map((part) => part.textContent.trim()),
  ];
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const path of [...PAGES, 'the result']) {
    test(`/${path} fits in the sample languages`, async ({ page }) => {
      if (path === 'the result') {
        for (const pair of await dealKnown(page, '2x2', '&moves=3&time=4000&hints=2')) {
          for (const position of pair) await card(page, position).click();
          await expectPhase(page, /idle|gameOver/);
        }
        await expect(page.getByRole('dialog')).toBeVisible();
      } else await visit(page, path);
      const faults = {};
      for (const [language, { dir }] of SAMPLE_LANGUAGES) {
        // This changes the language as another tab would, which saves reloading the page.
        await page.evaluate((language) => {
          const key = 'memory-match:settings';
          localStorage[key] = JSON.stringify({ version: 2, language });
          dispatchEvent(new StorageEvent('storage', { key }));
          document.documentElement.dataset.font = '';
          for (const group of document.querySelectorAll('details')) group.open = true;
        }, language);
        await page.locator(`html[lang="${language}"][dir="${dir}"]`).waitFor();
        await page.evaluate(() => (document.body.offsetWidth, document.fonts.ready));
        const found = await page.evaluate(findLayoutFaults);
        if (found.length) faults[language] = found;
      }
      expect(faults).toEqual({});
    });
  }
});

test('no language’s name breaks on a desktop', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openSettings(page);
  await page.evaluate(() => document.fonts.ready);
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
});

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('only Portuguese is loaded, no English shows before it, and a link’s language holds in its tab', async ({
    page,
    context,
    site,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/lang/*', (route) => released.then(() => route.continue()));
    await page.goto('./menu/');
    expect(await page.locator('body').innerText()).toBe('');
    release();
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect(html(page)).toHaveAttribute('lang', 'pt');
    expect(site.requests.flatMap(({ path }) => /lang\/(\w+)/.exec(path)?.[1] ?? [])).toEqual([
      'pt',
    ]);

    await dealKnown(page, '4x4', '&lang=ar');
    await page.reload();
    await expectPhase(page, 'ready');
    await expect(html(page)).toHaveAttribute('dir', 'rtl');
    await card(page, 0).press('ArrowLeft');
    await expect(card(page, 1)).toBeFocused();
    const [first, second] = [await card(page, 0).boundingBox(), await card(page, 1).boundingBox()];
    expect(second.x).toBeLessThan(first.x);

    await page.goto('./menu/?lang=ar');
    await page.locator('a[href$="#language"]').click();
    await page.getByLabel('English').check();
    await page.goBack();
    await expect(page.getByRole('radiogroup', { name: 'Who plays' })).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await visit(page, '?lang=ar');

    const other = await context.newPage();
    await visit(other, 'settings/');
    await expect(html(other)).toHaveAttribute('lang', 'pt');
  });
});

test('a language that cannot be loaded says so in view, is not saved, and can be tried again', async ({
  page,
}) => {
  await openSettings(page);
  await page.getByLabel('日本語').click();
  await expect(html(page)).toHaveAttribute('lang', 'ja');
  await page.route('**/lang/de.json', (route) => route.abort());
  await page.getByLabel('Deutsch').click();
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.getByLabel('日本語')).toBeChecked();
  expect(await page.evaluate(() => localStorage['memory-match:settings'])).toContain('"ja"');

  await page.unroute('**/lang/de.json');
  await page.getByLabel('Deutsch').click();
  await expect(html(page)).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a language file that hangs gives English with a notice', async ({ page }) => {
  await page.clock.install();
  await page.route('**/lang/de.json', () => {});
  await page.goto('./?lang=de');
  // The timeout starts only once the app has loaded, so the clock is moved on until it has passed.
  await expect(async () => {
    await page.clock.fastForward(6000);
    expect(await page.getByText('Your language could not be loaded').isVisible()).toBe(true);
  }).toPass();
  await expect(html(page)).toHaveAttribute('lang', 'en');
});
