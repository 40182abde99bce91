import { readFileSync, writeFileSync } from 'node:fs';
import { findChromium, QUIET_FLAGS } from '../../scripts/browsers.js';
import {
  button,
  card,
  downloadFrom,
  expect,
  expectAccessible,
  expectPhase,
  test,
  textFile,
  visit,
} from '../support/site';
import { FAKE_MICROPHONE, wavFile } from '../support/sounds.js';

test.use({
  launchOptions: { executablePath: findChromium(), args: [...QUIET_FLAGS, ...FAKE_MICROPHONE] },
});

const side = (page, number) => page.getByRole('group', { name: `Side ${number}` });
const addFile = (root, file) => root.getByLabel('Add a sound file').setInputFiles(file);
const secondsOf = (sound) => (Buffer.from(sound.split(',')[1], 'base64').length - 44) / 44_100;

test('a recording and a file become sounds that play as their cards turn', async ({ page }) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      (window.players ??= new Set()).add(this);
      return play.call(this).then(() => (window.playing = this.src));
    };
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (constraints) =>
      (window.stream = await open(constraints));
  });
  await visit(page, 'decks/new/');
  await page.getByLabel('Deck name').fill('Noises');
  await page.locator('textarea').fill('beep;hum\nsun;moon');
  await button(page, 'Edit pair 1').click();
  await button(side(page, 1), 'Record').click();
  await expect(button(side(page, 1), 'Stop')).toBeFocused();
  await expect(button(page, 'Done')).toBeDisabled();
  await addFile(side(page, 2), wavFile('five seconds.wav', 5));
  await expect(side(page, 1)).toContainText('The time was up');
  expect(await page.evaluate(() => window.stream.active)).toBe(false);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await expect(button(page, 'Play')).toBeVisible();

  await visit(page, 'decks/');
  await button(page, 'Share').click();
  const file = JSON.parse(readFileSync(await downloadFrom(page, 'Deck file'), 'utf8'));
  await page.keyboard.press('Escape');
  const [beep, hum] = file.pairs[0].map(({ sound }) => sound);
  expect([file.version, secondsOf(hum)]).toEqual([3, 5]);
  expect(secondsOf(beep)).toBeLessThanOrEqual(5);

  await page.getByRole('main').getByText('Play', { exact: true }).click();
  await expectPhase(page, 'ready');
  const sounds = { beep, hum };
  for (const position of [0, 1, 2, 3]) {
    await card(page, position).click();
    const name = /beep|hum|sun|moon/.exec(await card(page, position).ariaSnapshot())[0];
    if (sounds[name]) await page.waitForFunction((src) => window.playing === src, sounds[name]);
    delete sounds[name];
    if (position === 1) await expectPhase(page, 'idle');
  }
  expect(sounds).toEqual({});
  expect(await page.evaluate(() => window.players.size)).toBe(1);
});

test('Save waits for a sound that is still being read when its dialog closes', async ({ page }) => {
  await visit(page, 'decks/new/');
  await page.evaluate(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    let released;
    BaseAudioContext.prototype.decodeAudioData = function (data) {
      return released.then(() => decodeAudioData.call(this, data));
    };
    window.hold = () => void (released = new Promise((resolve) => (window.release = resolve)));
  });
  await page.locator('textarea').fill('beep;hum\nsun;moon');
  async function addAndSave(file) {
    await page.evaluate(() => window.hold());
    await button(page, 'Edit pair 1').click();
    await addFile(side(page, 1), file);
    await page.keyboard.press('Escape');
    await button(page, 'Save').click();
    await page.evaluate(() => window.release());
  }
  await addAndSave(textFile('broken.wav', 'no sound'));
  await expect(page.getByRole('alert')).toContainText('The sound could not be added');
  await expect(button(page, 'Play')).toHaveCount(0);
  await addAndSave(wavFile('beep.wav', 1));
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByLabel('Change “beep” (Sound)')).toBeVisible();
});

test('what cannot be a sound is refused with its cause, and the old one stays', async ({
  page,
}, info) => {
  await visit(page, 'decks/new/');
  await button(page, 'Add a pair').click();
  const first = side(page, 1);
  await addFile(first, wavFile('good.wav', 1));
  await expect(button(first, 'Listen')).toBeVisible();

  const huge = info.outputPath('huge.wav');
  writeFileSync(huge, Buffer.alloc(11 * 1024 * 1024));
  for (const [file, message] of [
    [wavFile('long.wav', 5.5), '“long.wav” is too long. A sound may last 5 seconds at most.'],
    [huge, '“huge.wav” is too large'],
    [textFile('notes.mp3', 'la la la'), '“notes.mp3” is not a sound'],
    [textFile('empty.wav', ''), '“empty.wav” is not a sound'],
    [wavFile('mute.wav', 1, 0), 'Nothing could be heard'],
  ]) {
    await addFile(first, file);
    await expect(first.getByRole('alert')).toContainText(message);
  }

  for (const [name, message] of [
    ['NotAllowedError', 'The microphone is blocked'],
    ['NotFoundError', 'No microphone could be used'],
    ['insecure', 'only on a secure (https) page'],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
      Object.defineProperty(window, 'isSecureContext', { value: name !== 'insecure' });
    }, name);
    await button(first, 'Record').click();
    await expect(first.getByRole('alert')).toContainText(message);
  }

  await button(first, 'Delete the sound').click();
  await expect(button(first, 'Listen')).toHaveCount(0);
  await expect(button(first, 'Record')).toBeFocused();
});

test('closing the dialog ends a recording, and keeps it', async ({ page }) => {
  await visit(page, 'decks/new/');
  await page.locator('textarea').fill('beep;hum');
  await button(page, 'Edit pair 1').click();
  await button(side(page, 1), 'Record').click();
  await page.locator('.time').evaluate(async (bar) => {
    // The fake microphone beeps twice a second.
    const [filling] = bar.getAnimations({ subtree: true });
    while (filling.currentTime < 700) await new Promise(requestAnimationFrame);
  });
  await button(page, 'Close').click();
  await expect(button(page, 'Change “beep”')).toHaveAccessibleName(/Sound/);
});
