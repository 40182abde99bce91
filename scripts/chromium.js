// Installs Chromium for the browser tests, unless one is found.
import { spawnSync } from 'node:child_process';
import { findChromium, findProgram } from './browsers.js';

const DOWNLOAD_TIMEOUT_MS = 120_000;

/**
 * @param {string} command
 * @param {number} [timeout]
 */
function tryInstall(command, timeout) {
  console.log(`No Chromium found. Trying: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'ignore', env, timeout });
}

const configuredPath = process.env.CHROMIUM_PATH || process.env.CHROME_BIN;
if (!configuredPath && !findChromium()) {
  tryInstall('npx playwright install chromium --no-shell', DOWNLOAD_TIMEOUT_MS);
  if (!findChromium() && process.getuid?.() === 0 && findProgram(['apt-get'])) {
    tryInstall(
      'apt-get update; apt-get install -y --no-install-recommends chromium fonts-liberation',
    );
  }
}
if (!findChromium()) {
  const cause = configuredPath ? `There is no Chromium at ${configuredPath}. ` : '';
  console.error(`${cause}Install Chromium or Chrome, and put it on PATH or in CHROMIUM_PATH.`);
  process.exit(1);
}
