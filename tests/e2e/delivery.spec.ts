import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Linter } from 'eslint';
import { describeLanguages, readMessages } from '../../src/lib/server/messages.js';
import {
  button,
  dealKnown,
  expect,
  expectPhase,
  freezeTime,
  link,
  move,
  PAGES,
  SAMPLE_LANGUAGES,
  test,
  visit,
  win,
} from '../support/site';

const built = (file) => readFileSync(`build/${file}`, 'utf8');

test('the first load is at most 115 KB and has no code of other pages', async ({ page, site }) => {
  // The font and the offline copy come on a timer, after the first flip is possible.
  await freezeTime(page);
  await page.goto('./', { waitUntil: 'networkidle' });
  await move(page, 0);
  await expectPhase(page, 'oneFaceUp');
  const total = site.requests.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(total).toBeLessThanOrEqual(115_000);
  const scripts = site.requests.filter(({ path }) => path.endsWith('.js'));
  const code = scripts
    .map(({ path }) => readFileSync(path.replace('/games/memory', 'build'), 'utf8'))
    .join();
  expect(code.match(/Deck name|Memory score|confetti|indexedDB|statelyai/g)).toBe(null);
});

test('the first flip formats no number with Intl, whose first use is slow', async ({ page }) => {
  await page.addInitScript(() => {
    Number.prototype.toLocaleString = Intl.PluralRules = Intl.NumberFormat = undefined;
  });
  await page.goto('./');
  await expectPhase(page, 'ready');
  await move(page, 0);
  await expectPhase(page, 'oneFaceUp');
});

test('the inline scripts have no Unicode class in a pattern, which is slow to compile', () => {
  expect(built('index.html')).not.toContain('\\p{');
});

test('each page has inline styles for all its prerendered components', () => {
  const unstyled = PAGES.flatMap((path) => {
    const html = built(`${path}index.html`);
    const scopes = new Set(html.match(/\bsvelte-\w+(?=[ "])/g));
    return [...scopes].filter((scope) => !html.includes(`.${scope}`)).map((scope) => path + scope);
  });
  expect(unstyled).toEqual([]);
});

test('the game’s two scripts start with Chromium’s hint to compile them while they load', () => {
  const starts = readdirSync('build/_app/immutable/chunks').map(
    (file) => built(`_app/immutable/chunks/${file}`).split('\n', 1)[0],
  );
  expect(starts.filter((line) => line === '//# allFunctionsCalledOnLoad')).toHaveLength(2);
});

test('the element is at most 75 KB', () => {
  expect(gzipSync(built('qp-memory.wc.js')).length).toBeLessThanOrEqual(75_000);
});

test('the build has a file for each language that the element does not bundle', () => {
  const others = Object.keys(describeLanguages()).filter((tag) => !['en', 'de'].includes(tag));
  expect(
    readdirSync('build')
      .filter((file) => file.startsWith('qp-memory.'))
      .sort(),
  ).toEqual([...others.map((tag) => `qp-memory.${tag}.json`), 'qp-memory.wc.js'].sort());
});

test('the site and the element carry their licences', () => {
  const cldr = readFileSync('node_modules/cldr-annotations-full/LICENSE', 'utf8');
  const unicode = /UNICODE LICENSE V3.*/s.exec(cldr.trim())[0];
  const banner = /^\/\*!.*?\*\//s.exec(built('qp-memory.wc.js'))[0];
  for (const text of [banner, built('licenses.txt')]) {
    expect(text).toMatch(/Microsoft.*pure-rand.*svelte.*xstate/s);
    expect(text).toMatch(/Copyright © ([\d–]+ )?Unicode, Inc/);
  }
  expect(banner).toContain('https://www.unicode.org/license.txt');
  expect(built('licenses.txt')).toContain(unicode);
  expect(built('licenses.txt')).toMatch(/numfmt.*papaparse/s);
  expect(built('licenses.txt').match(/^@fontsource.*(?=\n=)/gm)).toEqual(
    ['baloo-bhaijaan-2', 'fredoka', 'nunito'].map((font) => `@fontsource/${font}`),
  );
});

test('no script uses what the oldest browsers of docs/hosting.md lack', () => {
  const tooNew =
    /AbortSignal\.any|Promise\.(withResolvers|try)|(Object|Map)\.groupBy|Array\.fromAsync|Intl\.(Segmenter|DurationFormat)|URL\.(canParse|parse)\(|\.(isSubsetOf|symmetricDifference|toBase64|fromBase64|showPopover)\(|light-dark\(|:dir\(/g;
  const found = readdirSync('build', { recursive: true })
    .filter((file) => /(?<!old-browser)\.(js|css)$|^standalone/.test(file))
    .flatMap(
      (file) =>
        built(file)
          .match(tooNew)
          ?.map((name) => `${file}: ${name}`) ?? [],
    );
  expect(found).toEqual([]);
});

test.describe('in a browser that is too old', () => {
  test.use({ locale: 'de-AT' });

  test('the page says so in ES5 and the player’s language, and lets them try', async ({ page }) => {
    const check = /<script>([^<]*old-browser[^<]*)/.exec(built('index.html'))[1];
    for (const script of [check, built('old-browser.js')]) {
      const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
      expect(
        new Linter().verify(script, { languageOptions }, { allowInlineConfig: false }),
      ).toEqual([]);
    }
    await page.addInitScript(() => (CSS.supports = (query) => !query.includes('cqw')));
    await visit(page, 'menu/');
    await expect(page.getByRole('alert')).toContainText('zu alt');
    await button(page, 'Trotzdem').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('no page requests another site or breaks its content security policy', async ({
  page,
  site,
}) => {
  const problems = [];
  page.on(
    'request',
    (request) =>
      /^(data|blob):/.test(request.url()) ||
      request.url().startsWith(site.url) ||
      problems.push(request.url()),
  );
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const path of PAGES) {
    await page.goto(`./${path}`, { waitUntil: 'networkidle' });
    await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
      'content',
      /default-src 'self';.*script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;/,
    );
    if (path === 'embed/') await expectPhase(page, 'ready');
  }
  await visit(page, '?size=2x2');
  await win(page);
  await expect(page.locator('dialog canvas')).toBeAttached();
  expect(problems).toEqual([]);
});

test('an unknown address leads back to the game, in the player’s language', async ({
  page,
  site,
}) => {
  for (const [tag, { dir }] of SAMPLE_LANGUAGES) {
    const { notFound, play } = readMessages(tag).fallback;
    await page.goto(`./no/such/page?lang=${tag}`);
    await expect(page.getByRole('heading')).toHaveText(notFound);
    await expect(page.locator(`html[lang="${tag}"]`)).toHaveAttribute('dir', dir);
    await expect(link(page, play)).toHaveAttribute('href', site.url);
  }
});

for (const [part, pattern] of [
  ['app', '**/chunks/*.js'],
  ['deck', '**/art/**/*.json'],
]) {
  test(`where the ${part} fails to load, the page says so and tries again`, async ({ context }) => {
    const page = await context.newPage();
    await page.route(pattern, (route) => route.abort());
    await page.goto('./?deck=food');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unroute(pattern);
    await button(page, 'Try again').click();
    await expectPhase(page, 'ready');
  });
}

test('where the result fails to load, the page says so and the win still counts', async ({
  page,
}) => {
  const pairs = await dealKnown(page);
  await page.route('**/chunks/*.js', (route) => route.abort());
  for (const pair of pairs) await move(page, ...pair);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await visit(await page.context().newPage(), 'progress/');
  await expect(page.context().pages()[1].getByRole('definition')).toHaveText(['1', '1']);
});

test('Try again stays on the page while the host is gone, and works once it is back', async ({
  page,
  site,
}) => {
  const pairs = await dealKnown(page);
  site.isDown = true;
  for (const pair of pairs) await move(page, ...pair);
  const probe = page.waitForEvent('requestfailed', (request) => request.url() === page.url());
  await button(page, 'Try again').click();
  expect((await probe).isNavigationRequest()).toBe(false);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.isDown = false;
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('[data-board][data-phase]')).toBeVisible();
});
