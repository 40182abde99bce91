import { isMainThread } from 'node:worker_threads';
import type { ViteUserConfig } from 'vitest/config';
import { chartSources } from './scripts/chartSources.ts';
import { bootChunk, browserOnlyLazyImports, rareChunks } from './scripts/chunks.ts';
import { inlineScripts } from './scripts/inlineScripts.js';
import { licenceFile } from './scripts/licences.ts';

export default async function site(): Promise<ViteUserConfig> {
  // SvelteKit's two worker threads load this file but need only svelte.config.js. Returning no
  // plugins saves each of them the seconds that it takes to load the compilers.
  if (!isMainThread) return {};
  const { sveltekit } = await import('@sveltejs/kit/vite');
  return {
    plugins: [
      sveltekit(),
      bootChunk(),
      browserOnlyLazyImports(),
      rareChunks(),
      licenceFile(),
      chartSources(),
    ],
    define: { INLINE_SCRIPTS: JSON.stringify(inlineScripts) },
    build: {
      // The content security policy allows no font from a data URL.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
    test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
  };
}
