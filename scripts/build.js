// Builds the element, the exported page and the site. They share one process, because loading the
// compilers takes longer than the first two builds.
import { parseArgs } from 'node:util';
import { build, resolveConfig } from 'vite';

const { values } = parseArgs({
  options: { logLevel: { type: 'string' }, 'no-site': { type: 'boolean' } },
});
const logLevel = /** @type {import('vite').LogLevel | undefined} */ (values.logLevel);

// Loading the site's config generates .messages/ and .svelte-kit/, which every build needs.
await resolveConfig({ logLevel: 'error' }, 'build', 'production', 'production');
for (const name of ['element', 'standalone']) {
  await build({ configFile: `scripts/${name}.config.ts`, logLevel: 'warn' });
}
if (!values['no-site']) await build({ logLevel });
