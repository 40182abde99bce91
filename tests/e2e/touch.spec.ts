import { elementPage } from '../support/elementPage.js';
import { card, cardsIn, expect, expectPhase, freezeTime, test, visit } from '../support/site';

test.use({ hasTouch: true, isMobile: true });

/** Returns functions that put real fingers on the screen. A finger is `{ id, x, y }`. */
async function connectFingers(page) {
  const browser = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    press: (...fingers) => send('touchStart', fingers),
    lift: (...fingers) => send('touchEnd', fingers),
    /** Each argument is a finger and how far it moves to the right and down. */
    async slide(...moves) {
      for (let step = 1; step <= 6; step++) {
        const fingers = moves.map(([{ id, x, y }, right, down]) => ({
          id,
          x: x + (right * step) / 6,
          y: y + (down * step) / 6,
        }));
        await send('touchMove', fingers);
      }
    },
    async over(position) {
      const { x, y, width, height } = await card(page, position).boundingBox();
      return { id: position + 1, x: x + width / 2, y: y + height / 2 };
    },
  };
}

const HOSTS = {
  site: (page) => visit(page, '?size=4x4'),
  async element(page, site) {
    const body = '<qp-memory></qp-memory><div style="height: 200vh"></div>';
    await page.goto(elementPage(site, body));
  },
};

for (const [host, open] of Object.entries(HOSTS)) {
  test(`${host}: a resting finger, a slide and two cards at once all turn cards`, async ({
    page,
    site,
  }) => {
    await freezeTime(page);
    await open(page, site);
    await expectPhase(page, 'ready');
    const { press, lift, slide, over } = await connectFingers(page);

    const thumb = { id: 0, x: 2, y: 2 };
    await press(thumb);
    await press(thumb, await over(0));
    await lift(await over(0));
    await expect(card(page, 0)).toHaveAttribute('data-state', 'up');
    await lift();

    const sliding = await over(1);
    await press(sliding);
    await slide([sliding, 0, -18]);
    await lift();
    await expect(card(page, 1)).toHaveAttribute('data-state', 'up');

    await page.clock.runFor(2000);
    await press(await over(4), await over(6), await over(9));
    await lift();
    await expect(cardsIn(page, 'up')).toHaveCount(2);
  });

  test(`${host}: a pinch zooms and turns no card`, async ({ page, site }) => {
    await open(page, site);
    await expectPhase(page, 'ready');
    const { press, lift, slide, over } = await connectFingers(page);
    const [left, right] = [await over(5), await over(6)];
    await press(left, right);
    await slide([left, -35, 0], [right, 35, 0]);
    await lift();
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.1);
    await expectPhase(page, 'ready');
  });
}

test('a swipe over the cards scrolls the page and turns no card', async ({ page, site }) => {
  await HOSTS.element(page, site);
  await expectPhase(page, 'ready');
  const { press, lift, slide, over } = await connectFingers(page);
  const finger = await over(13);
  await press(finger);
  await slide([finger, 0, -90]);
  await lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expectPhase(page, 'ready');
});
