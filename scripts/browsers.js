import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const DISABLED_FEATURES = [
  // These load two hidden pages for each window's address bar, which costs most of a second.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium reads only the last --disable-features flag, so Playwright's list is repeated here.
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning',
];

/** Without these flags, Chromium contacts Google's servers and does work that no test needs. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${DISABLED_FEATURES}`,
];

/**
 * Returns the first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} */
export function findChromium() {
  const configuredPath = process.env.CHROMIUM_PATH || process.env.CHROME_BIN;
  if (configuredPath)
    return existsSync(configuredPath) ? configuredPath : findProgram([configuredPath]);
  return findProgram(CHROMIUM_NAMES) ?? [chromium.executablePath()].find(existsSync);
}
