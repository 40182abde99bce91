import { isMainThread } from 'node:worker_threads';
import type { ViteUserConfig } from 'vitest/config';
import { bootChunk } from './scripts/bootChunk.ts';
import { chartSources } from './scripts/chartSources.ts';
import { inlineScripts } from './scripts/inlineScripts.js';
import { lazyStyles } from './scripts/lazyStyles.ts';
import { licenceFile } from './scripts/licences.ts';
import { rareChunks } from './scripts/rareChunks.ts';

export default async function site(): Promise<ViteUserConfig> {
  // SvelteKit's two worker threads want only svelte.config.js. Without its plugin they read just
  // that, and do not each spend seconds on loading the compilers again.
  if (!isMainThread) return {};
  const { sveltekit } = await import('@sveltejs/kit/vite');
  return {
    plugins: [sveltekit(), bootChunk(), lazyStyles(), rareChunks(), licenceFile(), chartSources()],
    define: { EARLY_SCRIPT: JSON.stringify(inlineScripts) },
    build: {
      // The content security policy allows no font from a data address.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
    test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
  };
}
