import {
  button,
  card,
  cardsIn,
  choose,
  dealKnown,
  expect,
  expectPhase,
  freezeTime,
  link,
  metric,
  move,
  setHidden,
  test,
  visit,
  win,
} from '../support/site';

test('a newcomer picks a difficulty, wins, and finds the record', async ({ page }) => {
  await visit(page, '');
  await expectPhase(page, 'ready');
  await expect(cardsIn(page, 'down')).toHaveCount(16);
  await expect(page.getByRole('status')).toHaveText('Turn two cards. Find all the pairs.');
  await link(page, 'Menu').click();
  await link(page, 'Warm-up').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);
  await win(page);

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Congratulations!\s+You won in [23] moves and \d+ seconds?!/);
  await expect(metric(page, 'stars')).toHaveAttribute('data-value', '3');
  const moves = await metric(page, 'moves').textContent();
  await page.keyboard.press('Escape');
  await expect(cardsIn(page, 'matched')).toHaveCount(4);
  await expect(button(page, 'Hint')).toBeDisabled();
  await button(page, 'Result').click();
  await button(page, 'Play Again').click();
  await expect(cardsIn(page, 'down')).toHaveCount(4);

  await page.reload();
  await expect(metric(page, 'best-moves')).toHaveText(moves);
  await expect(metric(page, 'best-moves')).toBeVisible();
  await link(page, 'Menu').click();
  await expect(link(page, 'Warm-up')).toContainText(`Best: ${moves} moves`);
  await link(page, 'Beginner').click();
  await expect(metric(page, 'best-moves')).toHaveText('–');
  await expect(metric(page, 'best-moves')).toBeHidden();
});

test('a double tap in the result turns no card, and Other pictures keeps the size', async ({
  page,
}) => {
  await visit(page, '?size=2x2');
  await button(page, 'Hint').click();
  await win(page);
  await expect(page.getByRole('dialog')).toContainText('does not count for your records');
  // Off centre, where a card will lie and no gap.
  await button(page, 'Play Again').dblclick({ position: { x: 60, y: 20 } });
  await expectPhase(page, 'ready');
  await win(page);
  await expect(metric(page, 'stars')).toHaveAttribute('data-value', '3');
  await freezeTime(page);
  await button(page, 'Other pictures').press('Enter');
  await expect(page.locator('main')).toHaveAttribute('data-deck', 'food');
  await page.locator('[data-card]:focus').press('Enter');
  await expect(cardsIn(page, 'down')).toHaveCount(4);
  await page.keyboard.press('n');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'oneFaceUp');
});

test('matches in a row are counted, and each sounds higher', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 600) window.notes.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  const [first, second] = await dealKnown(page, '4x3');
  await button(page, 'Sound').click();
  await page.reload({ waitUntil: 'networkidle' });
  await move(page, ...first);
  await move(page, ...second);
  await expect(page.getByRole('status')).toContainText('A match! 2 in a row');
  expect(await page.evaluate(() => window.notes)).toEqual([659, 880, 740, 988]);
});

test('three taps turn two cards, which turn back after 1.15 s; a double click turns one', async ({
  page,
}) => {
  await freezeTime(page);
  const [[a], [b], [c]] = await dealKnown(page, '4x3');
  await move(page, a, b, c);
  await expect(cardsIn(page, 'up')).toHaveCount(2);
  await page.clock.runFor(1100);
  await expect(page.getByRole('status')).toContainText('No match! Try again.');
  await page.clock.runFor(50);
  await expect(cardsIn(page, 'up')).toHaveCount(0);
  await card(page, c).dblclick();
  await page.clock.runFor(64_000);
  await expectPhase(page, 'oneFaceUp');
  await expect(metric(page, 'moves')).toHaveText('1');
  await expect(metric(page, 'time')).toHaveText('01:05');
});

test('a hint shows a pair, costs five seconds and a star, and is named', async ({ page }) => {
  await freezeTime(page);
  const [pair] = await dealKnown(page);
  await button(page, 'Hint').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(2);
  await expect(page.getByRole('status')).toContainText(/row 1, column 1 and row \d, column \d/);
  await expect(metric(page, 'time')).toHaveText('00:05');
  await expect(metric(page, 'stars')).toHaveAttribute('data-value', '2');
  await page.clock.runFor(1000);
  await expect(page.locator('[data-hinted]')).toHaveCount(2);
  await expect(card(page, pair[1])).toHaveAccessibleName(/face down, hinted$/);
  await card(page, pair[0]).click();
  await expect(button(page, 'Hint')).toBeDisabled();
});

test('a link deals once, and sets no record with its seed', async ({ page, site }) => {
  const pairs = await dealKnown(page);
  await expect(page).toHaveURL(site.url);
  await page.reload();
  await expectPhase(page, 'ready');
  for (const pair of pairs) await move(page, ...pair);
  await expect(page.getByRole('dialog')).toContainText('You won in 2 moves');
  await expect(metric(page, 'best-moves')).toHaveText('–');
});

for (const [query, count, reason] of [
  ['size=7x7', 16, 'unknown size, “7x7”'],
  ['deck=<b>x</b>', 16, '“<b>x</b>” is not on this device'],
  ['deck=signs&size=8x8', 36, 'too small for 8×8'],
]) {
  test(`?${query} deals what it can and says why`, async ({ page }) => {
    await visit(page, `?${query}`);
    await expectPhase(page, 'ready');
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(cardsIn(page, 'down')).toHaveCount(count);
  });
}

const WAYS_TO = {
  oneFaceUp: { flips: ([[a]]) => [a], wait: 0 },
  evaluating: { flips: ([[a], [b]]) => [a, b], wait: 0 },
  unmatched: { flips: ([[a], [b]]) => [a, b], wait: 200 },
  matched: { flips: ([pair]) => pair, wait: 200 },
  idle: { flips: ([pair]) => pair, wait: 2000 },
  hinting: { flips: () => [], wait: 0 },
};

for (const [phase, { flips, wait }] of Object.entries(WAYS_TO)) {
  test(`in ${phase}, a reload comes back paused and a restart leaves nothing`, async ({ page }) => {
    await freezeTime(page);
    for (const position of flips(await dealKnown(page, '4x3'))) await card(page, position).click();
    if (phase === 'hinting') await button(page, 'Hint').click();
    await page.clock.runFor(wait);
    await expectPhase(page, phase);
    const seen = () => page.locator('main').ariaSnapshot();
    const before = await seen();

    await page.reload();
    await expectPhase(page, 'paused');
    await expect(page.locator('[part="card-face"] svg')).toHaveCount(0);
    await button(page, 'Resume').click();
    await expectPhase(page, phase);
    expect(await seen()).toBe(before);

    await button(page, 'Restart').click();
    await expect(page.locator('[data-pair], [data-hinted], [part="card-face"] svg')).toHaveCount(0);
    await page.clock.runFor(5000);
    await expectPhase(page, 'ready');
    await expect(metric(page, 'time')).toHaveText('00:00');
    await expect(metric(page, 'moves')).toHaveText('0');
  });
}

test('a hidden tab and another page both pause', async ({ page }) => {
  const [pair] = await dealKnown(page);
  await move(page, ...pair);
  await setHidden(page, true);
  await expectPhase(page, 'paused');
  await setHidden(page, false);
  await button(page, 'Resume').click();
  await link(page, 'Menu').click();
  await link(page, 'Continue: Warm-up, 1 of 2 pairs found').click();
  await expectPhase(page, 'paused');
  await expect(cardsIn(page, 'matched')).toHaveCount(2);
});

test('a miss that waits for a tap or key turns no third card', async ({ page }) => {
  await choose(page, 'Until a tap or key');
  const [[a, twin], [b]] = await dealKnown(page);
  for (const goOn of [
    () => card(page, twin).click(),
    () => page.keyboard.press('x'),
    () => card(page, twin).press('Enter'),
    () => page.getByRole('status').click(),
  ]) {
    await move(page, a);
    await move(page, b);
    await expectPhase(page, 'unmatched');
    await goOn();
    await expectPhase(page, 'idle');
  }
  await expect(metric(page, 'moves')).toHaveText('4');
});

test('face-down cards differ in nothing but their place, and none is playable early', async ({
  page,
  site,
}) => {
  const html = await (await page.request.get(site.url)).text();
  expect(html.match(/<button[^>]*data-card[^>]* disabled/g)).toHaveLength(16);
  expect(html).not.toMatch(/<div[^>]*data-phase/);

  await dealKnown(page, '4x4');
  const bare = await page
    .locator('[data-card]')
    .evaluateAll((cards) =>
      cards.map(({ outerHTML }) =>
        outerHTML.replace(/data-card="\d+"|tabindex="-?\d"|row \d, column \d/g, ''),
      ),
    );
  expect(new Set(bare).size).toBe(1);
});

test('the keyboard plays a whole game and never loses its focus', async ({ page }) => {
  const pairs = await dealKnown(page);
  await link(page, 'Menu').focus();
  for (const [key, position] of [
    ['Tab', 0],
    ['End', 1],
    ['ArrowDown', 3],
    ['ArrowDown', 3],
    ['Home', 2],
    ['ArrowUp', 0],
    ['ArrowRight', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(card(page, position)).toBeFocused();
  }
  await page.keyboard.press('Tab');
  await expect(button(page, 'Hint')).toBeFocused();
  for (const [first, second] of pairs) {
    await card(page, first).press('Enter');
    await expect(card(page, first)).toHaveAccessibleName(/^row \d, column \d, (?!face down)\w/);
    await card(page, second).press('Space');
    await expectPhase(page, /idle|gameOver/);
  }
  await expect(button(page, 'Play Again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectPhase(page, 'ready');
  await expect(card(page, pairs[1][1])).toBeFocused();
});

test('each result is announced once', async ({ page }) => {
  const [pair, [other], [third]] = await dealKnown(page, '4x3');
  await page.getByRole('status').evaluate((status) => {
    window.said = [];
    new MutationObserver(() =>
      window.said.push(status.querySelector('span')?.textContent ?? ''),
    ).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await move(page, ...pair);
  await move(page, other, third);
  expect(await page.evaluate(() => window.said)).toEqual([
    'Now find the matching card',
    'A match! Pick a card',
    'Now find the matching card',
    'No match! Try again.',
    '',
  ]);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  damaged: () =>
    ['settings', 'game', 'records', 'history'].forEach(
      (key) => (localStorage[`memory-match:${key}`] = '{"version":1,"de'),
    ),
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${kind} storage is told once and stops no game`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await visit(page, '?size=2x2');
    await win(page);
    await button(page, 'Play Again').click();
    await expect(page.getByRole('alert')).toHaveText([/progress.* saved/]);
    await expect(metric(page, 'best-moves')).toHaveText(/\d/);
  });
}
