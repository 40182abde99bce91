// Runs `npm ci` when the installed packages are out of date. This script runs before anything is
// installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const FINGERPRINT_FILE = 'node_modules/.installed-lock';

// Vite supports only these versions of Node.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  const needed = 'Node 22.12 or later, or Node 20 from 20.19';
  console.error(`Memory Match needs ${needed}; this is ${process.versions.node}.`);
  process.exit(1);
}

// npm chooses native binaries by Node version and system, so those are part of the fingerprint.
const lockHash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
const fingerprint = [lockHash, process.versions.node, process.platform, process.arch].join(' ');
if (!existsSync(FINGERPRINT_FILE) || readFileSync(FINGERPRINT_FILE, 'utf8') !== fingerprint) {
  // No package here needs an install script, and `prepare` would build a second time.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(FINGERPRINT_FILE, fingerprint);
}
