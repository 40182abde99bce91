// Vite plugins that decide how the site's code and styles are split into files.
import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const SRC = `${normalizePath(resolve('src'))}/`;
const ROUTES = `${SRC}routes/`;

/** The files in `src/routes` that SvelteKit loads for the game page. */
const GAME_PAGE_ROUTE = /^(\+layout|\+error|\(game\)\/\+page)\./;

/** Tells Chromium to compile the whole file on another thread while it downloads. */
const EAGER_COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * A component's one import of Svelte reaches the whole runtime. Marking these modules as free of
 * side effects keeps those that the game page does not use out of the boot chunk.
 */
const SVELTE_RUNTIME = /svelte[\\/]src[\\/]internal[\\/](client|shared)[\\/]/;

const isOtherPage = (id: string): boolean =>
  id.startsWith(ROUTES) && !GAME_PAGE_ROUTE.test(id.slice(ROUTES.length));

/**
 * Puts everything that the game page imports statically into one file, the boot chunk. By default
 * it would be about twenty files, and over HTTP/1.1 every six files cost another round trip.
 * SvelteKit gets a chunk of its own, so that it starts while the boot chunk still downloads.
 *
 * All other styles go into one style sheet. When they are split, SvelteKit fails to inline a sheet
 * that a page shares with a lazily loaded component, and the page is first painted without it.
 */
export function bootChunk(): Plugin {
  const bootModules = new Set<string>();
  const isBootModule = (id: string): boolean =>
    bootModules.has(id) && !id.includes('/node_modules/svelte/');
  return {
    name: 'boot-chunk',
    applyToEnvironment: ({ name }) => name === 'client',
    config: () => ({
      build: {
        rolldownOptions: {
          treeshake: { moduleSideEffects: [{ test: SVELTE_RUNTIME, sideEffects: false }] },
          optimization: { inlineConst: { mode: 'all', pass: 2 } },
        },
      },
    }),
    buildEnd() {
      const getImports = (id: string): readonly string[] => this.getModuleInfo(id)!.importedIds;
      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      const bootEntries = entries.filter((id) => !getImports(id).some(isOtherPage));
      bootEntries.forEach((id) => bootModules.add(id));
      // A loop over a Set also visits what is added during the loop, so this finds indirect imports.
      for (const id of bootModules) getImports(id).forEach((imported) => bootModules.add(imported));
      bootEntries.forEach((id) => bootModules.delete(id));
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          { name: 'kit', test: (id) => isBootModule(id) && id.includes('/@sveltejs/kit/') },
          { name: 'boot', test: isBootModule },
          { name: 'styles', test: /\.css$/ },
        ],
      },
    }),
    // The hint works only before all code. A `banner` would come after Vite's list of preloads.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && ['boot', 'kit'].includes(file.name)) {
            file.code = EAGER_COMPILE_HINT + file.code;
          }
        }
      },
    },
  };
}

/**
 * Leaves lazily imported modules out of the server build, since prerendering never loads them.
 * SvelteKit inlines the styles of everything in that build, which would delay the first paint.
 */
export const browserOnlyLazyImports = (): Plugin => ({
  name: 'browser-only-lazy-imports',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'ssr',
  resolveId: (_, importer, { kind }) =>
    kind === 'dynamic-import' && importer?.startsWith(SRC)
      ? { id: 'browser-only', external: true }
      : undefined,
});

/** Large libraries that few players ever load, by the name that their chunk gets. */
const RARE_LIBRARIES = { workbook: 'numfmt', inspector: '@statelyai/inspect' };

function findRareName(chunk: Rolldown.PreRenderedChunk): string | undefined {
  if (!chunk.isDynamicEntry) return undefined;
  const contains = (library: string): boolean =>
    chunk.moduleIds.some((id) => normalizePath(id).includes(`/node_modules/${library}/`));
  return Object.entries(RARE_LIBRARIES).find(([, library]) => contains(library))?.[0];
}

/** Names those chunks `rare-<name>.<hash>.js`, so that the service worker does not precache them. */
export const rareChunks = (): Plugin => ({
  name: 'rare-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    chunkFileNames(chunk) {
      const pattern = options.chunkFileNames as string;
      const name = findRareName(chunk);
      return name ? pattern.replace('[hash]', `rare-${name}.[hash]`) : pattern;
    },
  }),
});
