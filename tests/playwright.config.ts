import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../scripts/browsers.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results/e2e',
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  // Tests spend much of their time waiting for the game's delays, so two cores can run three.
  workers: 3,
  timeout: 130_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
});
