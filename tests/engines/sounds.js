// Records a clip in each engine with the editor's own code, and plays each clip in every engine.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const entry = fileURLToPath(new URL('soundsInPage.js', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { write: false, lib: { entry, name: 'sounds', formats: ['iife'] } },
});

/** The code runs on a page of the site, so that the site's content security policy applies. */
async function loadSoundCode(browser, site) {
  await browser.goto(`${site.url}settings/`);
  await browser.evaluate(`(() => { ${output[0].code}; window.sounds = sounds; })()`);
  // No engine plays before a first click.
  await browser.click(2, 2);
}

export async function recordClip(browser, engine, site) {
  await loadSoundCode(browser, site);
  const clip = await browser.evaluate('sounds.recordFor(2)');
  assert.ok(clip.sound, `${engine} recorded nothing: ${clip.error}`);
  console.log(`${engine} ${browser.version}: recorded ${clip.sound.length} characters of WAV`);
  return clip.sound;
}

export async function playClips(browser, engine, site, clips) {
  await loadSoundCode(browser, site);
  for (const [maker, sound] of Object.entries(clips)) {
    const seconds = (Buffer.from(sound.split(',')[1], 'base64').length - 44) / 44_100;
    const { played, decoded, peak } = await browser.evaluate(`sounds.hear('${sound}')`);
    const report = `${engine}: played ${played.toFixed(2)} s of ${seconds.toFixed(2)} s from ${maker}`;
    assert.ok(seconds > 0.2 && peak > 0.1, `${report}, with a peak of ${peak}`);
    assert.ok(Math.abs(played - seconds) < 0.1 && Math.abs(decoded - seconds) < 0.1, report);
    console.log(report);
  }
}
