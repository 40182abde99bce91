// Runs every check. Linting needs no build, so it runs beside the steps that use only one core.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs npm scripts one after another, and resolves to false as soon as one fails.
 * @param {string[]} scripts
 * @returns {Promise<boolean>}
 */
async function runScripts(...scripts) {
  for (const script of scripts) {
    const child = spawn(`npm run ${script}`, { shell: true, stdio: 'inherit' });
    const [status] = await once(child, 'exit');
    if (status !== 0) {
      console.error(`Failed: npm run ${script}`);
      return false;
    }
  }
  return true;
}

const results = await Promise.all([
  runScripts('lint'),
  runScripts('build -- --logLevel warn', 'check', 'unused', 'test:unit'),
]);
process.exitCode = results.every(Boolean) && (await runScripts('test:e2e')) ? 0 : 1;
