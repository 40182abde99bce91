import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/browsers.js';
import { createDriver } from './puppeteer.js';

const FAKE_MICROPHONE = {
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
};

export async function launchFirefox() {
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Install Firefox (Debian: firefox-esr).');
  return createDriver(
    await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: FAKE_MICROPHONE,
    }),
  );
}
