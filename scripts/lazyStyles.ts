import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * SvelteKit follows `import()` in the manifest to find a page's styles. It then inlines those of
 * parts that come later, and misses those of a part that a later one shares. Shown no `import()`,
 * it inlines just what the page is prerendered with, and a later part brings its own styles.
 */
export const lazyStyles = (): Plugin => ({
  name: 'lazy-styles',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle({ dir }) {
    const file = `${dir}/.vite/manifest.json`;
    const manifest: Record<string, { dynamicImports?: string[] }> = JSON.parse(
      readFileSync(file, 'utf8'),
    );
    for (const chunk of Object.values(manifest)) delete chunk.dynamicImports;
    writeFileSync(file, JSON.stringify(manifest));
  },
});
