import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the install script refuses an unsupported Node, and installs again when Node changes', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'memory-match-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package-lock.json'), '{}');
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho installs', { mode: 0o755 });
  writeFileSync(join(cwd, 'npm.cmd'), '@echo installs');
  function runWithNode(version) {
    const fakeVersion = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const args = ['--import', `data:text/javascript,${fakeVersion}`, resolve('scripts/install.js')];
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env });
    return `${status} ${stdout}${stderr}`.trim();
  }
  for (const version of ['20.18.3', '21.7.3', '22.11.0']) {
    expect(runWithNode(version)).toMatch(
      new RegExp(`^1 Memory Match needs .* this is ${version}\\.$`),
    );
  }
  expect(['20.19.0', '20.19.0', '22.12.0', '24.0.0'].map(runWithNode)).toEqual([
    '0 installs',
    '0',
    '0 installs',
    '0 installs',
  ]);
});
