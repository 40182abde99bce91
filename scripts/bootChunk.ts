import { basename, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ROUTES = `${normalizePath(resolve('src/routes'))}/`;

/** The files in `src/routes` that SvelteKit loads for the game page. */
const BOOT_ROUTE = /^(\+layout|\+error|\(game\)\/\+page)\./;

/** Has Chromium compile the file on another thread while it loads, not at each first call. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/**
 * One import reaches all of Svelte's runtime. Told that these parts have no side effects, the
 * bundler adds only those that the boot modules use.
 */
const SVELTE_RUNTIME = /svelte[\\/]src[\\/]internal[\\/](client|shared)[\\/]/;

/** Lines of SvelteKit's client that slow the start, each with what does the same for less. */
const KIT_PATCHES: Record<string, [from: string, to: string]> = {
  // Taken from the namespace, these keep every export of Svelte in the bundle.
  'client.js': ['const { onMount, tick } = svelte;', "import { onMount, tick } from 'svelte';"],
  // A missing key throws while the boot chunk is evaluated, which then takes twice as long.
  'session-storage.js': [
    'parse(sessionStorage[key])',
    'key in sessionStorage ? parse(sessionStorage[key]) : undefined',
  ],
};

/** Svelte's core imports these, but only other pages call them. */
const OF_OTHER_PAGES = /svelte[\\/]src[\\/].*[\\/](select|clone)\.js$/;

const isOfAnotherPage = (id: string): boolean =>
  id.startsWith(ROUTES) && !BOOT_ROUTE.test(id.slice(ROUTES.length));

/**
 * Puts all that the game page imports statically into one file. Split by who shares what, it
 * makes some twenty, and on a slow line each six of them cost a round trip.
 */
export function bootChunk(): Plugin {
  const bootModules = new Set<string>();
  const isBoot = (id: string): boolean =>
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
    // A group that leaves out what it imports needs this.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    transform: {
      filter: { id: Object.keys(KIT_PATCHES).map((file) => `**/kit/src/runtime/client/${file}`) },
      handler(code, id) {
        const [from, to] = KIT_PATCHES[basename(id)];
        if (!code.includes(from)) this.error(`SvelteKit no longer has the line: ${from}`);
        return code.replace(from, to);
      },
    },
    buildEnd() {
      const importsOf = (id: string): readonly string[] => this.getModuleInfo(id)!.importedIds;
      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      const bootEntries = entries.filter((id) => !importsOf(id).some(isOfAnotherPage));
      bootEntries.forEach((id) => bootModules.add(id));
      for (const id of bootModules) importsOf(id).forEach((imported) => bootModules.add(imported));
      bootEntries.forEach((id) => bootModules.delete(id));
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          { name: 'fields', test: OF_OTHER_PAGES, includeDependenciesRecursively: false },
          { name: 'boot', test: isBoot },
        ],
      },
    }),
    // Not a banner: the hint counts only before all code, and Vite puts its list of imports there.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.name === 'boot')
            file.code = COMPILE_EAGERLY + file.code;
        }
      },
    },
  };
}
