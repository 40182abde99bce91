import { probeFirstFlip, probeTaps } from './probes.js';

const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const TAPS = 10;

async function openSlowTab(context) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** Gives what `measure` gives, from a profile with nothing in it. */
async function inFreshProfile(browser, measure) {
  const context = await browser.newContext(PHONE);
  try {
    return await measure(context);
  } finally {
    await context.close();
  }
}

async function firstFlip(context, url) {
  const page = await openSlowTab(context);
  await page.addInitScript(probeFirstFlip);
  // Opening a tab, and closing the last, keeps both cores busy for a moment.
  await page.waitForTimeout(1000);
  await page.goto(url, { waitUntil: 'commit' });
  return { page, time: await page.evaluate(() => window.firstFlip) };
}

export const visits = (browser, host) =>
  inFreshProfile(browser, async (context) => {
    host.requests.length = 0;
    const { page, time: first } = await firstFlip(context, host.url);
    const bytes = host.requests.reduce((sum, request) => sum + request.bytes, 0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // So that the second visit finds a fresh board too, and not a paused one.
    await page.getByRole('button', { name: 'Restart' }).click();
    await page.close();
    const { time: second } = await firstFlip(context, host.url);
    return { first, second, bytes };
  });

/** The ms from each tap to its paint, on the largest board. */
export const taps = (browser, host) =>
  inFreshProfile(browser, async (context) => {
    const page = await openSlowTab(context);
    await page.addInitScript(probeTaps);
    await page.goto(`${host.url}?size=8x8`);
    await page.waitForSelector('[data-phase="ready"]');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const cards = await page
      .locator('[data-card]')
      .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
    for (const [tap, { x, y, width, height }] of cards.slice(0, TAPS).entries()) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      // Long enough for a miss to turn back.
      await page.waitForTimeout(tap % 2 ? 1700 : 500);
    }
    return page.evaluate(() => window.taps);
  });
