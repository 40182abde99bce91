// Usage: [RUNS=5] npm run bench [-- <another built folder to compare with>]
import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { findChromium, QUIET_FLAGS } from '../../scripts/browsers.js';
import { serveSite } from '../support/server.js';
import * as measures from './measures.js';

const RUNS = Number(process.env.RUNS ?? 5);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const FIGURES = {
  'First picture, ms': (run) => run.first.picture,
  'Second card, ms': (run) => run.first.live,
  'First picture on a second visit, ms': (run) => run.second.picture,
  'Second card on a second visit, ms': (run) => run.second.live,
  'Tap to paint on 8×8, ms': (run) => median(run.taps),
  'Worst tap, ms': (run) => Math.max(...run.taps),
  'Bytes until the game runs': (run) => run.bytes,
};

const folders = ['build', ...process.argv.slice(2)];
for (const folder of folders) {
  if (!existsSync(`${folder}/index.html`)) throw new Error(`${folder} holds no built site.`);
}
const hosts = await Promise.all(folders.map((folder) => serveSite(folder)));
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, medians of ${RUNS}`,
);

// In turns, so that a slow minute of the machine hits all alike.
const runs = hosts.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [index, host] of hosts.entries()) {
    const visits = await measures.visits(browser, host);
    runs[index].push({ ...visits, taps: await measures.taps(browser, host) });
  }
}

const rowOf = (figure) =>
  Object.fromEntries(
    folders.map((folder, index) => [folder, Math.round(median(runs[index].map(figure)))]),
  );
console.table(
  Object.fromEntries(Object.entries(FIGURES).map(([name, figure]) => [name, rowOf(figure)])),
);
await browser.close();
hosts.forEach((host) => host.close());
