import puppeteer from 'puppeteer-core';
import { findChromium, QUIET_FLAGS } from '../../scripts/browsers.js';
import { FAKE_MICROPHONE } from '../support/sounds.js';
import { createDriver } from './puppeteer.js';

export async function launchChromium() {
  // As Playwright runs it in the main suite.
  const args = [...QUIET_FLAGS, ...FAKE_MICROPHONE, '--no-sandbox'];
  return createDriver(await puppeteer.launch({ executablePath: findChromium(), args }));
}
