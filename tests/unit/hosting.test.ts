import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { describeAddresses } from '../../src/cli/addresses.js';
import { pickLanguage } from '$lib/app/fallback/pickLanguage.js';
import { fallbackScript } from '$lib/app/fallback/script';
import { retryOrReload } from '$lib/ui/page.svelte';
import { listPathsToPrecache } from '../../src/service-worker/paths';

afterEach(() => vi.unstubAllGlobals());

test('the install refuses a Node that cannot build, and starts anew under another', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'memory-match-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package-lock.json'), '{}');
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho installs', { mode: 0o755 });
  writeFileSync(join(cwd, 'npm.cmd'), '@echo installs');
  function under(version) {
    const disguise = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const args = ['--import', `data:text/javascript,${disguise}`, resolve('scripts/install.js')];
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env });
    return `${status} ${stdout}${stderr}`.trim();
  }
  for (const version of ['20.18.3', '21.7.3', '22.11.0']) {
    expect(under(version)).toMatch(new RegExp(`^1 Memory Match needs .* this is ${version}\\.$`));
  }
  expect(['20.19.0', '20.19.0', '22.12.0', '24.0.0'].map(under)).toEqual([
    '0 installs',
    '0',
    '0 installs',
    '0 installs',
  ]);
});

test('a server that is open to all names the addresses that other devices can use', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false, scopeid: 2 },
    { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
  ];
  const urls = (host, address) =>
    describeAddresses(host, { address, port: 81 }, { lo, wifi }).match(/http\S+/g);
  const [here, there] = ['http://localhost:81/', 'http://192.0.2.7:81/'];
  expect(urls('localhost', '127.0.0.1')).toEqual([here]);
  expect(urls('0.0.0.0', '0.0.0.0')).toEqual([here, there]);
  expect(urls('::', '::')).toEqual([here, there, 'http://[2001:db8::7]:81/']);
  expect(describeAddresses('0.0.0.0', { address: '0.0.0.0', port: 81 }, { lo })).toContain(
    'no network',
  );
});

test.each([
  ['the attempt works', true, async () => ({ ok: true }), 0],
  ['it fails and the page can be had', false, async () => ({ ok: true }), 1],
  ['the host answers with an error', false, async () => ({ ok: false }), 0],
  ['the network leads nowhere', false, () => Promise.reject(new TypeError()), 0],
])('Try again, where %s', async (_, works, fetch, reloads) => {
  const reload = vi.fn();
  vi.stubGlobal('location', { href: '', reload });
  vi.stubGlobal('fetch', fetch);
  await retryOrReload(async () => works);
  expect(reload).toHaveBeenCalledTimes(reloads);
});

test('a release copies what all need, and of the rest only what was in use', () => {
  const [assets, chunks] = ['/_app/immutable/assets', '/_app/immutable/chunks'];
  const usual = ['/', '/art/food.json', `${chunks}/a.js`, `${assets}/fredoka-latin.a.woff2`];
  const used = (hash) => [
    '/lang/uk.json',
    '/pictures/7.json',
    `${assets}/nunito-cyrillic.${hash}.woff2`,
    `${chunks}/rare-workbook.${hash}.js`,
  ];
  const unused = [
    ...['/lang/de.json', '/pictures/8.json', '/qp-memory.uk.json', '/standalone.json'],
    ...[`${assets}/baloo-arabic.a.woff2`, `${chunks}/rare-inspector.a.js`],
  ];
  const all = [...usual, ...used('new'), ...unused];
  expect(listPathsToPrecache(all, [])).toEqual(usual);
  expect(listPathsToPrecache(all, [...used('O-l_d'), '/gone.json'])).toEqual([
    ...usual,
    ...used('new'),
  ]);
  expect(listPathsToPrecache(all, ['/', '/404.html'])).toEqual([...usual, '/lang/de.json']);
});

test.each([
  [{ browser: ['nl', 'PT-br', 'de'] }, 'pt'],
  [{ browser: ['nl'] }, 'en'],
  [{ browser: ['pt'], settings: '{"language":"de"}' }, 'de'],
  [{ browser: ['pt'], settings: '{damaged' }, 'pt'],
  [{ settings: '{"language":"de"}', tab: '{"language":"pt"}' }, 'pt'],
  [{ tab: '{"language":"pt"}', search: '?size=2x2&lang=de' }, 'de'],
])('without the app, %j reads %s', ({ browser = [], settings, tab, search = '' }, language) => {
  vi.stubGlobal('location', { search });
  vi.stubGlobal('navigator', { languages: browser });
  vi.stubGlobal('window', {
    localStorage: { 'memory-match:settings': settings },
    sessionStorage: { 'memory-match:language': tab },
  });
  expect(pickLanguage(['en', 'de', 'pt'])).toBe(language);
});

test('a translation cannot end the script that carries it', () => {
  const texts = { ar: { text: '</script>  $& %play% لعبة 🦊' } };
  const script = fallbackScript('', texts);
  const show = vi.fn();
  runInNewContext(script, { show });
  expect(show.mock.calls).toEqual([[texts]]);
  expect(script).not.toMatch(/<\/|[^\n -~]/);
});
