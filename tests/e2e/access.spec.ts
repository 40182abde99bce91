import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  button,
  cardsIn,
  dealKnown,
  downloadFrom,
  expect,
  expectPhase,
  freezeTime,
  link,
  metric,
  setHidden,
  test,
  visit,
} from '../support/site';
import { fixture } from '../support/storage';

const READER = 'node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js';
const PACE = 1000;

async function scanWith(page, scanning) {
  await page.addInitScript(
    (settings) => (localStorage['memory-match:settings'] ??= JSON.stringify(settings)),
    { version: 2, scanning, scanPace: PACE, missDelay: 'tap' },
  );
  await freezeTime(page);
  const pairs = await dealKnown(page);
  await expect(page.locator('[data-scanned]')).toBeFocused();
  return pairs;
}

/** The next page needs a frame or two of the frozen clock. */
const arrive = (page, target) =>
  expect
    .poll(() => page.clock.runFor(20).then(() => target.isVisible()), { intervals: [50, 100, 250] })
    .toBe(true);

/** Lets the highlight move until it is on the target, entering its group on the way. */
async function reach(page, target, { step, choose }) {
  await arrive(page, target);
  for (let stops = 0; stops < 20; stops++) {
    const kind = await target.evaluate((element) => {
      const scanned = element.closest('[data-scanned]');
      return scanned === document.activeElement && scanned.dataset.scanned;
    });
    if (kind === 'item' || kind === 'group') {
      await page.clock.runFor(400);
      await choose();
      if (kind === 'item') return;
    } else await step();
  }
  throw new Error(`The highlight never reached ${target}`);
}

const SWITCHES = {
  oneSwitch: (page) => ({
    step: () => page.clock.fastForward(PACE + 400),
    choose: () => page.mouse.click(180, 320),
  }),
  twoSwitches: (page) => ({
    step: () => page.clock.runFor(200).then(() => page.keyboard.press('Space')),
    choose: () => page.keyboard.press('Enter'),
  }),
};

for (const [mode, switchesOf] of Object.entries(SWITCHES)) {
  test(`${mode}: a miss, a pause, a win and Play Again`, async ({ page }) => {
    const [first, second] = await scanWith(page, mode);
    const switches = switchesOf(page);
    async function turn(...positions) {
      for (const position of positions) {
        await reach(page, page.locator(`[data-card="${position}"]`), switches);
      }
    }

    await turn(first[0], second[0]);
    await switches.choose();
    await page.clock.runFor(5000);
    await expectPhase(page, 'unmatched');
    await expect(page.locator('[data-board]')).toBeFocused();
    await switches.choose();
    await expect(cardsIn(page, 'down')).toHaveCount(4);

    await reach(page, button(page, 'Pause'), switches);
    await expectPhase(page, 'paused');
    await setHidden(page, true);
    await page.clock.runFor(3 * PACE);
    await expect(page.locator('[data-scanned]')).toHaveCount(0);
    await setHidden(page, false);
    await reach(page, button(page, 'Resume'), switches);

    for (const pair of [first, second]) {
      await turn(...pair);
      await page.clock.runFor(2000);
    }
    await expectPhase(page, 'gameOver');
    await reach(page, button(page, 'Play Again'), switches);
    await expectPhase(page, 'ready');
    await expect(metric(page, 'moves')).toHaveText('0');
  });

  test(`${mode}: to a deck and a size, Learn, the album, the players and back`, async ({
    page,
  }) => {
    await page.addInitScript(
      (players) => (localStorage['memory-match:players'] ??= players),
      JSON.stringify({ ...JSON.parse(fixture('players-v1.json')), current: 'first' }),
    );
    await scanWith(page, mode);
    const switches = switchesOf(page);
    async function go(...targets) {
      for (const target of targets) await reach(page, target, switches);
    }

    await go(link(page, 'Menu'), page.getByLabel('Food'), link(page, 'Beginner'));
    await arrive(page, page.locator('[data-phase="ready"]'));
    await expect(page.locator('main[data-deck="food"] [data-state="down"]')).toHaveCount(12);
    await go(link(page, 'Menu'), link(page, 'Learn'), button(page, 'Letters'));
    await go(button(page, 'Close'), link(page, 'Album'), button(page, 'Player'));
    // Leo does not scan, and the other buttons lead to a text field.
    await expect(page.locator('[data-player="first"]')).toBeFocused();
    await switches.step();
    await expect(button(page, 'Close')).toBeFocused();
    await go(button(page, 'Close'), link(page, 'Games'), link(page, 'Warm-up'));
    await arrive(page, page.locator('[data-phase="ready"]'));
    await expect(page.locator('[role="row"][data-scanned]')).toBeFocused();
  });
}

test('a switch takes the highlight back from a helper, who can still reach the settings', async ({
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await scanWith(page, 'twoSwitches');
  const scanned = page.locator('[data-scanned]');
  await page.keyboard.press('Shift+Tab');
  await expect(link(page, 'Menu')).toBeFocused();
  await expect(scanned).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(scanned).toBeFocused();
  await button(page, 'Full screen').click();
  await page.clock.runFor(400);
  await page.keyboard.press('Enter');
  await expect(scanned).toBeFocused();

  await link(page, 'Menu').click();
  await arrive(page, link(page, 'Beginner'));
  await expect(link(page, 'Level 1')).toBeFocused();
  const round = [];
  do {
    await page.clock.runFor(200);
    await page.keyboard.press('Space');
    round.push(await scanned.evaluate((stop) => stop.ariaLabel ?? stop.textContent.trim()));
  } while (!round.at(-1).includes('Level 1'));
  expect(round.join(' | ')).toMatch(
    /^Daily puzzle \| Deck \| Who plays.? \| Pick .* \| Player: \w+ \| Pages \| Level 1/,
  );
  await link(page, 'Settings').click();
  await page.clock.resume();
  await page.getByText('Speech and switch access').click();
  await page.getByLabel('Off', { exact: true }).check();
});

test('a choice in Share lets a switch play the downloaded page', async ({ page }) => {
  await visit(page, 'learn/');
  await button(page, 'Letters').click();
  await button(page, 'Share').click();
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('Switch scanning').selectOption('twoSwitches');
  const file = test.info().outputPath('page.html');
  copyFileSync(await downloadFrom(page, 'Web page'), file);
  await freezeTime(page);
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator('[role="row"][data-scanned]')).toBeFocused();
  await reach(page, page.locator('[data-card="1"]'), SWITCHES.twoSwitches(page));
  await expectPhase(page, 'oneFaceUp');
});

test('a game is won from what a screen reader says, and nothing else', async ({ page, site }) => {
  const reader = `${site.url}reader.js`;
  await page.route(reader, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: readFileSync(READER) }),
  );
  await page.goto('./?size=3x2&seed=abc');
  await expectPhase(page, 'ready');
  await page.evaluate(async (address) => {
    window.reader = (await import(address)).virtual;
    await window.reader.start({ container: document.body });
  }, reader);

  const log = () => page.evaluate(() => window.reader.spokenPhraseLog());
  /** Does something, and waits until the pattern has been said. */
  async function hear(pattern, act) {
    const from = (await log()).length;
    await act();
    const said = async () => (await log()).slice(from).join('\n');
    await expect.poll(said, { intervals: [30] }).toMatch(pattern);
    return pattern.exec(await said());
  }
  const press = (key) => () => page.keyboard.press(key);
  const PLACE = /row \d, column \d/;

  await hear(
    /^grid, Cards, .*N goes to the next face-down card\. L lists the cards that are left/m,
    () =>
      page.evaluate(async () => {
        do await window.reader.next();
        while (!/^(grid|end of document)/.test(await window.reader.lastSpokenPhrase()));
      }),
  );
  while (!PLACE.test((await log()).at(-1))) await hear(/./, press('Tab'));
  await hear(/3 pairs left\. Row 1: all cards\. Row 2: all cards\. Row 3: all/, press('l'));

  let here;
  const known = new Map();
  async function goTo(isWanted) {
    do [here] = await hear(PLACE, press('n'));
    while (!isWanted(here));
  }
  async function turn(isWanted, answer) {
    await goTo(isWanted);
    return hear(answer, press('Enter'));
  }
  const twinOf = (place) =>
    [...known].find(([other, name]) => other !== place && name === known.get(place))?.[0];
  const isNew = (place) => !known.has(place);
  for (let left = 3; left > 0;) {
    const ready = [...known.keys()].find(twinOf);
    const [, name] = await turn(ready ? (place) => place === ready : isNew, /matching card\W+(.+)/);
    const first = here;
    known.set(first, name);
    const twin = twinOf(first);
    const [, other] = await turn(
      twin ? (place) => place === twin : isNew,
      new RegExp(`${name} and ([\\w ]+)|Congratulations|All pairs`),
    );
    known.set(here, other ?? name);
    if (known.get(here) !== name) {
      // N finds the card again once the miss has turned back.
      await goTo((place) => place === first);
      continue;
    }
    for (const place of [first, here]) known.set(place, Symbol());
    if (!--left) break;
    await hear(new RegExp(`${left} pairs? left`), press('l'));
    // A listener needs longer for that sentence than a match blocks input. This test may not.
    await expectPhase(page, 'idle');
    await hear(new RegExp(`polite: ${name}, matched`), press('Enter'));
  }
  await expect.poll(async () => (await log()).join('\n')).toMatch(/Play Again/);
  expect(
    (await log()).filter((phrase) => /[.!?][.:,]/.test(phrase) && /^polite/.test(phrase)),
  ).toEqual([]);
  await expectPhase(page, 'gameOver');

  expect((await log()).join('\n')).toMatch(/^dialog, .*\d of 3 stars You won/m);
  const from = (await log()).length;
  await hear(/Pick a card/, () => button(page, 'Play Again').press('Enter'));
  expect((await log()).slice(from).join()).not.toContain('All pairs');
});

test('a word keeps its language in the card’s name and the status, and Undo focuses the board', async ({
  page,
}) => {
  await page.goto('./?size=2x2&deck=animals&words=ja&seed=abc&look=open');
  await expectPhase(page, 'ready');
  const word = page.locator('[data-card]:has([lang="ja"])').first();
  const text = await word.locator('[lang="ja"]').textContent();
  await word.click();
  await expect(word).toHaveAccessibleName(new RegExp(`^row \\d, column \\d, ${text}, .*chosen$`));
  const name = page.locator(`#${await word.getAttribute('aria-labelledby')}`);
  await expect(name.locator('[lang="ja"]')).toHaveText(text);
  await expect(page.getByRole('status').locator('[lang="ja"]')).toHaveText(text);

  await cardsIn(page, 'down').first().click();
  await button(page, 'Restart').click();
  await button(page, 'Undo').press('Enter');
  await expectPhase(page, 'paused');
  await expect(page.locator('[data-card]:focus-visible')).toHaveCount(1);
});
