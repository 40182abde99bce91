import { probeShifts } from '../support/probeShifts.js';
import { boxesOf, dealPairs, numberedPairs, rowLengths, writings } from '../support/boards';
import {
  button,
  card,
  cardsIn,
  dealKnown,
  expect,
  expectAccessible,
  expectPhase,
  move,
  test,
} from '../support/site';

/** In the page: the shares of the window under the cards' buttons, and under what they draw. */
function cover() {
  const share = (selector, corners) =>
    [...document.querySelectorAll(selector)].reduce((area, part) => {
      const radius = parseFloat(getComputedStyle(part).borderRadius);
      return area + part.offsetWidth * part.offsetHeight - corners * radius ** 2;
    }, 0) /
    (innerWidth * innerHeight);
  return [share('[data-card]', 0), share('[part="card-back"]', 4 - Math.PI)];
}

test('cards cover half of the window, and nothing shifts as they are dealt', async ({ page }) => {
  await page.addInitScript(probeShifts);
  for (const [size, width, height] of [
    ['4x4', 390, 844],
    ['6x4', 1920, 1080],
    ['6x6', 700, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`./?size=${size}&seed=abc`);
    await expectPhase(page, 'ready');
    for (const share of await page.evaluate(cover)) expect(share, size).toBeGreaterThan(0.5);
    for (const { width, height } of await boxesOf(page)) {
      expect(Math.max(width / height, height / width), size).toBeLessThanOrEqual(4 / 3);
    }
    expect(await page.evaluate(() => window.shift), size).toBeLessThan(0.01);
  }
});

test('another count chooses its grid at the deal, centres its last row and keeps both', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await dealPairs(page, numberedPairs(11));
  expect(await rowLengths(page)).toEqual([4, 4, 4, 4, 4, 2]);
  const boxes = await boxesOf(page);
  expect(boxes[20].left).toBeCloseTo(boxes[1].left, 0);

  await move(page, 0);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.reload();
  await expectPhase(page, 'paused');
  expect(await rowLengths(page)).toEqual([4, 4, 4, 4, 4, 2]);
  await button(page, 'Restart').click();
  await expect.poll(() => rowLengths(page)).toEqual([6, 6, 6, 4]);
});

test('4×3 stands upright on a phone, for keys and names too, and stays so', async ({ page }) => {
  await dealKnown(page, '4x3');
  await card(page, 0).press('Enter');
  await page.setViewportSize({ width: 640, height: 360 });
  await page.reload();
  await expectPhase(page, 'paused');
  expect(await rowLengths(page)).toEqual([3, 3, 3, 3]);
  await card(page, 0).press('ArrowDown');
  await expect(card(page, 3)).toBeFocused();
  await expect(card(page, 3)).toHaveAccessibleName(/^row 2, column 1/);
  await button(page, 'Restart').click();
  await expect.poll(() => rowLengths(page)).toEqual([4, 4, 4]);
});

test('words stay whole or show a hyphen, and a long side shrinks no other', async ({ page }) => {
  const LONG = 'the way in which a green plant makes its own food from light, water and air';
  const pairs = (last) => [
    ['Krankenhaus', 'hospital'],
    ['A', 'cat'],
    ['12 × 12', '144'],
    ['المستشفيات', 'ice cream'],
    ['光合作用是植物的功能', '🦊'],
    ...numberedPairs(2),
    ['photosynthesis', last],
  ];
  async function read(last) {
    await dealPairs(page, pairs(last), 'look=open');
    await expect
      .poll(async () => (await page.evaluate(writings)).filter(({ size }) => size > 1))
      .toHaveLength(16);
    await page.locator('html[data-font]').waitFor();
    await page.evaluate(() =>
      document.fonts.load('1em Fredoka').then(() => new Promise(requestAnimationFrame)),
    );
    const all = await page.evaluate(writings);
    expect(all.filter(({ fits }) => !fits)).toEqual([]);
    return { box: (await boxesOf(page))[0], of: (text) => all.find(({ name }) => name === text) };
  }
  const before = await read('leaf');
  const { box, of } = await read(LONG);
  expect([box, of('cat').size]).toEqual([before.box, before.of('cat').size]);
  for (const word of ['Krankenhaus', 'photosynthesis']) {
    expect(of(word).lines.join('\n').replaceAll('-\n', '')).toBe(word);
    expect(of(word).size).toBeGreaterThanOrEqual(13);
  }
  for (const whole of ['hospital', '12 × 12', 'المستشفيات'])
    expect(of(whole).lines).toEqual([whole]);
  expect(of('光合作用是植物的功能').lines.length).toBeGreaterThan(1);
  for (const sign of ['A', '🦊']) expect(of(sign).size).toBeGreaterThan(box.width * 0.6);

  await page.locator('[data-card]', { hasText: 'green plant' }).click();
  await expect(page.locator('[data-loupe]')).toBeInViewport({ ratio: 1 });
  await expect.poll(async () => (await page.evaluate(writings))[0].size).toBeGreaterThan(16);
  expect((await boxesOf(page))[0]).toEqual(box);
});

test('on a small board, long words show large above it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const pairs = Array.from({ length: 31 }, (_, n) => [
    `Donaudampfschifffahrtsgesellschaft ${n}`,
    `مرحبا بالعالم الجميل ${n}`,
  ]);
  await dealPairs(page, pairs);
  await move(page, 61);
  await expect.poll(async () => (await page.evaluate(writings))[0]?.size).toBeGreaterThan(13);
  expect((await page.evaluate(writings)).map(({ fits }) => fits)).toEqual([true, true]);
  const [above, [first]] = [await page.locator('[data-loupe]').boundingBox(), await boxesOf(page)];
  expect(above.y + above.height).toBeLessThanOrEqual(first.y);
  expect(Math.min(first.width, first.height)).toBeGreaterThanOrEqual(24);
});

test('backs show numbers and two patterns, and found pairs lie side by side', async ({ page }) => {
  await dealPairs(page, numberedPairs(2), 'numbers=1', { twoBacks: true });
  await expect(page.locator('[data-card]')).toHaveText(['1', '2', '3', '4']);
  await expect(card(page, 2)).toHaveAccessibleName(/^3, row 2, column 1, face down/);
  const backOf = (name) => page.getByRole('button', { name }).locator('[part="card-back"]').first();
  await expect(backOf(/answer card$/)).toHaveCSS('background-image', /gradient/);
  await expect(backOf(/face down$/)).not.toHaveCSS('background-image', /gradient/);

  await dealPairs(page, numberedPairs(3), 'look=open');
  const [question, answer] = ['q1', 'a1'].map((name) => page.getByRole('button', { name }));
  await question.click();
  await expect(question).toHaveAccessibleName(/q1, chosen$/);
  await expect(question.locator('[part="card-face"]')).toHaveCSS(
    'background-color',
    'rgb(255, 233, 168)',
  );
  await answer.click();
  await button(page, 'Found pairs').click();
  await expect(page.locator('[data-found-pair] [role="img"]')).toHaveText(['q1', 'a1']);
  await expectAccessible(page);
});

test('a calm miss has no red or cross, and a mirrored board follows the arrows', async ({
  page,
}) => {
  const [[first], [second]] = await dealKnown(page, '4x4', '&calm=1');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await card(page, first).click();
  const look = (face) => [getComputedStyle(face).borderColor, face.parentElement.children.length];
  const face = card(page, first).locator('[part="card-face"]');
  const before = await face.evaluate(look);
  await card(page, second).click();
  await page.clock.runFor(500);
  await expectPhase(page, 'unmatched');
  expect(await face.evaluate(look)).toEqual(before);
  await expect(cardsIn(page, 'up')).toHaveCount(2);

  await page.evaluate(() => (document.dir = 'rtl'));
  await card(page, 0).press('ArrowLeft');
  await expect(card(page, 1)).toBeFocused();
  const boxes = await boxesOf(page);
  expect(boxes[1].right).toBeCloseTo(boxes[0].left, 0);
});
