import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** The last part of a script's file name, which is a hash for the scripts in `_app/immutable`. */
const SCRIPT_NAME = /[\w-]+\.js\b/g;

const hash = (script) => createHash('sha256').update(script).digest('base64');

export const readVersion = (build) =>
  JSON.parse(readFileSync(join(build, '_app/version.json'), 'utf8')).version;

/**
 * Copies the build into `folder` with another version and a new name for every hashed script. The
 * result looks like the next release to a browser, and saves half a minute of building one.
 */
export function createNextRelease(folder) {
  const version = readVersion('build');
  expect(version, 'each build must have its own timestamp as its version').toMatch(/^\d{13}$/);
  const immutableFiles = readdirSync('build/_app/immutable', { recursive: true });
  const hashedNames = new Set(immutableFiles.join().match(SCRIPT_NAME));
  const update = (text) =>
    text
      .replaceAll(version, `${version}1`)
      .replace(SCRIPT_NAME, (name) => (hashedNames.has(name) ? `next${name}` : name));

  cpSync('build', folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|html)$|version\.json$/.test(file)) continue;
    const original = readFileSync(join(folder, file), 'utf8');
    let text = update(original);
    // A page's content security policy holds the hash of each inline script.
    for (const [, script] of original.matchAll(/<script>(.*?)<\/script>/gs)) {
      text = text.replace(hash(script), hash(update(script)));
    }
    rmSync(join(folder, file));
    writeFileSync(join(folder, update(file)), text);
  }
  return folder;
}
