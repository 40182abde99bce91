import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium, QUIET_FLAGS } from '../../scripts/browsers.js';
import { writeResultLink } from '../../src/lib/features/classroom/tasks/resultLink';
import { writeCodeVideo } from '../support/codeVideo';
import { button, expect, expectAccessible, test, visit } from '../support/site';

const VIDEO = join(tmpdir(), `memory-match-codes-${process.pid}.y4m`);
const WORDS =
  'dog Hund cat Katze horse Pferd cow Kuh bird Vogel fish Fisch mouse Maus bear Bär fox Fuchs owl Eule goat Ziege pig Schwein duck Ente frog Frosch bee Biene lion Löwe wolf Wolf ant Ameise'.split(
    ' ',
  );
const pairs = Array.from({ length: 18 }, (_, at) => [at * 7, WORDS[at * 2], WORDS[at * 2 + 1]]);
const task = { id: '1x4kq9z', title: 'German animals', deck: '', pairs };

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [
      ...QUIET_FLAGS,
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${VIDEO}`,
    ],
  },
});
test.afterAll(() => rmSync(VIDEO, { force: true }));

test('the camera reads tilted, blurred codes, and counts each once', async ({ page, site }) => {
  const links = ['Ana', 'Ben', 'Zoë Müller', 'Ana'].map(async (name) => {
    const ids = { seed: `1k2j3h4g5f${name}`, pupil: `9z8y7x6w5v${name}` };
    const result = { ...ids, name, nameVersion: 1, attempt: 1, wrong: [7, 21, 28] };
    return `${site.url}class/${await writeResultLink({ task, result })}`;
  });
  writeCodeVideo(VIDEO, await Promise.all(links));
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(page, 'class/');
  expect(requests.join()).not.toMatch(/wasm|rare-/);
  await button(page, 'Scan results').click();
  await expect(page.locator('[data-pupil]')).toHaveText([/Ana/, /Ben/, /Zoë Müller/]);
  await expect(page.getByText('already counted')).toBeVisible();
  await expect(page.locator('[data-pupil] td:nth-of-type(3)')).toHaveText(['1', '1', '1']);
  await expect(page.locator('textarea')).toBeVisible();
  await expectAccessible(page);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);

  const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
  await button(page, 'Stop scanning').click();
  expect(await stream.evaluate(({ active }) => active)).toBe(false);

  for (const [name, advice] of [
    ['NotAllowedError', 'Allow it'],
    ['NotFoundError', 'Connect one'],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await button(page, 'Scan results').click();
    await expect(page.getByRole('alert')).toContainText(advice);
  }
  // Over plain HTTP a browser has no `mediaDevices`.
  await page.evaluate(() => delete Navigator.prototype.mediaDevices);
  await button(page, 'Scan results').click();
  await expect(page.getByRole('alert')).toContainText('https');
});
