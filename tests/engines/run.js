// Plays games and opens pages in WebKit and in Firefox, and saves screenshots. Then it checks that
// a sound recorded in one of them or in Chromium plays in the others.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { elementPage } from '../support/elementPage.js';
import { serveSite } from '../support/server.js';
import { winInPage } from '../support/winInPage.js';
import { launchChromium } from './chromium.js';
import { launchFirefox } from './firefox.js';
import { playClips, recordClip } from './sounds.js';
import { launchWebKit } from './webkit.js';

const SHOTS = 'test-results/engines';
const SHADOW = `document.querySelector('qp-memory').shadowRoot`;

const site = await serveSite('build', '/sub/');
const readFixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8').trim();
const GAMES = [
  { name: 'site', url: `${site.url}?size=4x3&seed=abc` },
  // Text shows a mirrored face at a glance.
  { name: 'words', url: `${site.url}?seed=abc#deck=${readFixture('deck-link-v1.txt')}` },
  { name: 'swap', url: `${site.url}?level=7&seed=abc` },
  {
    name: 'element',
    url: elementPage(site, '<qp-memory style="width: 360px"></qp-memory>'),
    root: SHADOW,
  },
];
const PAGES = [
  { name: 'menu', path: 'menu/', selector: 'html[data-live]' },
  { name: 'map', path: 'levels/', selector: '[data-level="7"][data-stars]' },
  { name: 'class', path: `class/${readFixture('result-link-v2.txt')}`, selector: '[data-pupil]' },
];

/** Returns functions that query, wait for and photograph the open page of this browser. */
function inspect(browser, prefix, root = 'document') {
  const query = (selector, rest) =>
    browser.evaluate(`${root}?.querySelector('${selector}')${rest}`);

  async function waitUntil(expression) {
    for (let tries = 0; !(await browser.evaluate(expression)); tries++) {
      assert.ok(tries < 200, `${prefix}: ${expression} never became true`);
      await sleep(100);
    }
  }
  const waitFor = (selector) => waitUntil(`Boolean(${root}?.querySelector('${selector}'))`);

  /** Stars and stickers grow from nothing, so a screenshot waits until animations have ended. */
  async function shoot(moment) {
    await waitUntil(`${root}.getAnimations().every((animation) =>
      animation.playState !== 'running' || animation.effect.getTiming().iterations === Infinity)`);
    writeFileSync(`${SHOTS}/${prefix}-${moment}.png`, await browser.screenshot());
  }
  return { query, waitFor, shoot };
}

async function play(browser, engine, { name, url, root = 'document' }) {
  const { query, waitFor, shoot } = inspect(browser, `${engine}-${name}`, root);
  const getBox = (selector) => query(selector, '.getBoundingClientRect().toJSON()');

  await browser.goto(url);
  await waitFor('[data-phase="ready"]');
  await shoot('dealt');
  const { x, y, width } = await getBox('[data-card="0"]');
  await browser.click(Math.round(x + width / 2), Math.round(y + width / 2));
  await waitFor('[data-card="0"][data-state="up"]');
  await shoot('flip');

  const secondCard = await getBox('[data-card="1"]');
  await query('[data-card="1"]', '.click()');
  if (name === 'swap') {
    await waitFor('[data-phase="idle"]');
    await shoot('swapped');
    assert.equal(Math.round((await getBox('[data-card="0"]')).x), Math.round(secondCard.x));
  }
  await browser.evaluate(`(${winInPage})(${root})`);
  if (root === 'document')
    await waitFor('dialog[open] [data-new-sticker] .drawing, dialog[open] [data-new-sticker] img');
  await shoot('won');
  assert.equal(await query('[data-board]', '.dataset.phase'), 'gameOver');
  if (root === 'document') {
    for (const part of ['.earned', '[data-new-sticker]']) {
      assert.ok((await getBox(`dialog ${part}`)).width > 20, `${engine} does not show ${part}`);
    }
    await query('dialog', '.close()');
    await shoot('solved');
  }
  console.log(`${engine} ${browser.version}: won on ${name}`);
}

async function openPage(browser, engine, { name, path, selector }) {
  const { waitFor, shoot } = inspect(browser, engine);
  await browser.goto(site.url + path);
  await waitFor(selector);
  await shoot(name);
  const overflow = 'document.documentElement.scrollWidth - innerWidth';
  assert.ok((await browser.evaluate(overflow)) <= 0, `${engine}: ${path} scrolls sideways`);
}

async function inEach(engines, visit) {
  for (const [engine, launch] of Object.entries(engines)) {
    const browser = await launch();
    try {
      await visit(browser, engine);
    } finally {
      await browser.close();
    }
  }
}

mkdirSync(SHOTS, { recursive: true });
try {
  const others = { webkit: launchWebKit, firefox: launchFirefox };
  await inEach(others, async (browser, engine) => {
    for (const game of GAMES) await play(browser, engine, game);
    for (const page of PAGES) await openPage(browser, engine, page);
  });

  const all = { ...others, chromium: launchChromium };
  const clips = {};
  await inEach(all, async (browser, engine) => {
    clips[engine] = await recordClip(browser, engine, site);
  });
  await inEach(all, (browser, engine) => playClips(browser, engine, site, clips));
} finally {
  site.close();
}
console.log(`Screenshots are in ${SHOTS}.`);
