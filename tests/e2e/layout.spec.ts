import {
  button,
  card,
  cardsIn,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  freezeTime,
  move,
  PAGES,
  test,
  visit,
  link,
} from '../support/site';
import { fixture } from '../support/storage';

/** The last is a 1280×800 window at 200% zoom. */
const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [600, 560],
  [768, 1024],
  [1080, 1920],
  [1920, 1080],
  [640, 400],
];

/** A theme changes only colours, so the second needs only their rule. */
async function expectAccessibleInBothThemes(page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, ['color-contrast']);
  await page.emulateMedia({ colorScheme: 'light' });
}

function misfits() {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = document.documentElement;
  const faults =
    scrollWidth > clientWidth || scrollHeight > clientHeight ? ['the page scrolls'] : [];
  for (const element of document.querySelectorAll(
    'button, a, .strip, [data-seat], [role="status"]',
  )) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (left < 0 || top < 0 || right > clientWidth || bottom > clientHeight)
      faults.push(`outside: ${name}`);
    if (element.dataset.card && Math.min(width, height) < 24) faults.push(`small: ${name}`);
    if (!element.dataset.card && element.scrollWidth > element.clientWidth + 1)
      faults.push(`clipped: ${name}`);
  }
  return faults;
}

// German has the longest words that the panel must hold in Fredoka.
test.describe('in German', () => {
  test.use({ locale: 'de', viewport: { width: 320, height: 568 } });

  test('every board and its panel fit every screen', async ({ page }) => {
    for (const query of ['2x2', '4x2', '5x4', '6x4', '8x8', '8x8&players=4']) {
      await visit(page, `?size=${query}`);
      await expectPhase(page, 'ready');
      await page.locator('html[data-font]').waitFor();
      await page.evaluate(() => document.fonts.load('1em Fredoka'));
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        expect(await page.evaluate(misfits), `${query} at ${width}×${height}`).toEqual([]);
      }
    }
  });

  for (const path of [...PAGES, 'no/such/page']) {
    test(`/${path} passes axe in both themes`, async ({ page }) => {
      const { history } = JSON.parse(fixture('storage-v1.json'));
      await page.addInitScript(
        (text) => (localStorage['memory-match:history'] = text),
        JSON.stringify(history),
      );
      await page.goto(`./${path}`, { waitUntil: 'networkidle' });
      await expectAccessibleInBothThemes(page);
    });
  }

  test('a game passes axe while paused and when won', async ({ page }) => {
    const [first, second] = await dealKnown(page);
    await move(page, ...first);
    await button(page, 'Pause').click();
    await expectAccessibleInBothThemes(page);
    await button(page, 'Weiter').click();
    await move(page, ...second);
    await expect(button(page, 'Noch mal')).toBeInViewport({ ratio: 1 });
    await expectAccessibleInBothThemes(page);
  });
});

test('on a low screen the result shows its title and Play Again at once', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  for (const more of ['&players=4', '&moves=3&time=4000']) {
    for (const pair of await dealKnown(page, '2x2', more)) await move(page, ...pair);
    await expect(button(page, 'Play Again')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('dialog').getByRole('heading')).toBeInViewport({ ratio: 1 });
  }
});

test('at 400% zoom a card is no smaller, and the status stays in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await dealKnown(page, '4x3');
  for (const height of [720, 1024]) {
    await page.setViewportSize({ width: 1280, height });
    const plain = await card(page, 11).boundingBox();
    await page.setViewportSize({ width: 320, height: height / 4 });
    const zoomed = await card(page, 11).boundingBox();
    for (const side of ['width', 'height']) expect(zoomed[side] * 4).toBeGreaterThan(plain[side]);
    await card(page, 11).scrollIntoViewIfNeeded();
    await expect(page.getByRole('status')).toBeInViewport({ ratio: 0.99 });
  }
});

test('at 200% text the buttons grow, and nothing spills from page or result', async ({ page }) => {
  const pairs = await dealKnown(page);
  const lettering = () =>
    button(page, 'Restart').evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const plain = await lettering();
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  expect(await lettering()).toBeCloseTo(plain * 2);
  for (const pair of pairs) await move(page, ...pair);
  const title = await page.getByRole('heading', { name: 'Congratulations!' }).boundingBox();
  expect(title.height).toBeLessThan(50);
  const spilling = await page
    .locator('html, dialog, .strip, .button')
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
    );
  expect(spilling).toEqual([]);
});

test('full screen can be left after a visit to the menu', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await dealKnown(page);
  await button(page, 'Full screen').click();
  await link(page, 'Menu').click();
  await link(page, 'Warm-up').click();
  await button(page, 'Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test.describe('with motion and touch', () => {
  test.use({ reducedMotion: 'no-preference', hasTouch: true, isMobile: true });

  test('confetti falls in front of the result', async ({ page }) => {
    await freezeTime(page);
    for (const pair of await dealKnown(page)) {
      for (const position of pair) await card(page, position).tap();
      await page.clock.runFor(250);
    }
    await page.clock.runFor(800);
    const canvas = page.getByRole('dialog').locator('canvas');
    await canvas.waitFor();
    await page.clock.runFor(200);
    const isPainted = (it) => it.getContext('2d').getImageData(0, 0, 360, 640).data.some(Boolean);
    expect(await canvas.evaluate(isPainted)).toBe(true);
  });

  test('a tap turns a card in 3D, and with reduced motion nothing moves', async ({ page }) => {
    await page.addInitScript(() => {
      window.moved = [];
      addEventListener('transitionrun', ({ propertyName }) => window.moved.push(propertyName));
      addEventListener('animationstart', ({ animationName }) => window.moved.push(animationName));
    });
    await dealKnown(page);
    await card(page, 0).tap();
    await expect.poll(() => page.evaluate(() => window.moved)).toContain('transform');
    await expect(card(page, 0).locator('[part="card-face"]')).toHaveCSS(
      'backface-visibility',
      'hidden',
    );

    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const pair of await dealKnown(page)) await move(page, ...pair);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await page.evaluate(() => window.moved)).toEqual([]);
  });
});

test('in forced colours, cards keep an outline and a match keeps its mark', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await move(page, ...(await dealKnown(page))[0]);
  await expect(cardsIn(page, 'down').first().locator('[part="card-back"]')).toHaveCSS(
    'border-top-style',
    'solid',
  );
  await expect(card(page, 0).locator('svg')).toHaveCount(2);
});
