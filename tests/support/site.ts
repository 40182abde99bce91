import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { describeLanguages } from '../../src/lib/server/messages.js';
import { serveSite } from './server.js';
import { fixture } from './storage';
import { winInPage } from './winInPage.js';

export { expect };

export const PAGES = [
  '',
  'menu/',
  'levels/',
  'settings/',
  'album/',
  'progress/',
  'decks/',
  'decks/new/',
  'class/',
  'statechart/',
  'embed/',
  'learn/',
];

/**
 * The languages in which pages are laid out, as `[tag, { dir }]`. German has the longest words,
 * Ukrainian a wider font, Arabic runs from right to left, and Japanese has no spaces.
 */
export const SAMPLE_LANGUAGES = Object.entries(describeLanguages()).filter(
  ([tag]) => process.env.ALL_LANGUAGES || ['de', 'uk', 'ar', 'ja'].includes(tag),
);

/** Each test gets the exported site in a sub-folder, and fails on any uncaught error. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveSite('build', '/games/memory/');
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const card = (root, position) => root.locator(`[data-card="${position}"]`);
export const cardsIn = (root, state) => root.locator(`[data-card][data-state="${state}"]`);
export const metric = (root, name) => root.locator(`[data-metric="${name}"]`);
export const button = (root, name) => root.getByRole('button', { name: new RegExp(`^${name}`) });
export const link = (root, name) => root.getByRole('link', { name });
export const navigate = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

export const openMore = (page) =>
  page.getByRole('dialog').getByText('More', { exact: true }).click();

/** From the game page, without a new load. */
export async function goToSettings(page) {
  await link(page, 'Menu').click();
  await link(page, 'Settings').click();
}

export const expectPhase = (root, phase) =>
  expect(root.locator('[data-board]')).toHaveAttribute('data-phase', phase);

export async function visit(page, path) {
  await page.goto(`./${path}`);
  await page.locator('html[data-live]').waitFor({ state: 'attached' });
}

/** Opens the board of a pinned seed, and gives its pairs of positions, the first card's first. */
export async function dealKnown(page, size = '2x2', more = '') {
  await page.goto(`./?size=${size}&deck=animals&seed=abc${more}`);
  await expectPhase(page, 'ready');
  const cards = new RegExp(`^animals ${size} abc: (.*)`, 'm')
    .exec(fixture('seeds.txt'))[1]
    .split(' ')
    .map(Number);
  return cards
    .map((face, position) => [position, cards.indexOf(face ^ 1)])
    .filter(([a, b]) => a < b);
}

export async function move(root, ...positions) {
  for (const position of positions) await card(root, position).click();
  if (positions.length === 2) await expectPhase(root, /idle|gameOver/);
}

export const win = (page, root = 'document') => page.evaluate(`(${winInPage})(${root})`);

/** Stops the page's clock, which from then on moves only by `page.clock.runFor`. */
export async function freezeTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Loads Settings and opens all of its groups. */
export async function openSettings(page) {
  await visit(page, 'settings/');
  for (const group of await page.locator('main summary').all()) await group.click();
}

export async function choose(page, name) {
  await openSettings(page);
  await page.getByLabel(name, { exact: true }).check();
}

export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

export async function expectAccessible(page, onlyRules = undefined) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // Describing each node that passes takes most of axe's time.
  axe.options({ resultTypes: ['violations'] });
  const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/** Saves a word deck and stays in the editor. */
export async function saveDeck(page, name, list) {
  await visit(page, 'decks/new/');
  await page.getByLabel('Deck name').fill(name);
  await page.locator('textarea').fill(list);
  await button(page, 'Save').click();
  await expect(button(page, 'Play')).toBeVisible();
}
