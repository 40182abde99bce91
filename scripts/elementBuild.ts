import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { BUNDLED_LANGUAGES, SECTIONS } from '../src/element/sections.js';
import { buildArt } from '../src/lib/server/art.ts';
import { cardNames } from '../src/lib/server/cardNames.ts';
import { eagerImports } from './eagerImports.ts';
import { licenceBanner } from './licences.ts';
import { compileCatalog, languageTags } from '../src/lib/server/messages.js';

/** Lets the element import what the build works out, as `virtual:<name>`. */
const bundled = (name: string, data: () => unknown): Plugin => ({
  name: `bundled-${name}`,
  resolveId: (id) => (id === `virtual:${name}` ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0virtual:${name}` ? `export default ${JSON.stringify(data())}` : undefined,
});

function textsIn(tag: string): object {
  const catalog = compileCatalog(tag);
  return Object.fromEntries(SECTIONS.map((section) => [section, catalog[section]]));
}

const signsIn = (tag: string): string[] => cardNames('signs', tag);

const languageFiles: Plugin = {
  name: 'language-files',
  generateBundle() {
    for (const tag of languageTags().filter((tag) => !BUNDLED_LANGUAGES.includes(tag))) {
      const source = JSON.stringify({ texts: textsIn(tag), signs: signsIn(tag) });
      this.emitFile({ type: 'asset', fileName: `qp-memory.${tag}.json`, source });
    }
  },
};

const DOM_SETUP = 'init_operations();';

/**
 * Every compiled component imports a module that reads `window` at once, and a server must be
 * able to import the element. Svelte has no option to put that off. A dynamic import would make
 * connecting asynchronous, and a guarded `require` wraps all of Svelte, at a cost of 2 KB.
 */
const lazyDom: Plugin = {
  name: 'lazy-dom',
  transform(code, id) {
    if (!id.endsWith('svelte/src/internal/init-operations.js')) return;
    if (!code.includes(DOM_SETUP)) this.error('Svelte now sets up the DOM in another way.');
    return code.replace(DOM_SETUP, "if (typeof window !== 'undefined') $&");
  },
};

/** Writes `<qp-memory>` as one file into `static/`, from where the site's build takes it. */
export const elementBuild = (): UserConfig => ({
  plugins: [
    bundled('signs', () =>
      buildArt('signs').map(({ names, icon, body }) => [names.en, icon, body]),
    ),
    bundled('german', () => ({ texts: textsIn('de'), signs: signsIn('de') })),
    languageFiles,
    lazyDom,
    eagerImports,
    licenceBanner([], { isBrief: true }),
    svelte({
      configFile: false,
      emitCss: false,
      compilerOptions: { css: 'injected', discloseVersion: false, runes: true },
    }),
  ],
  resolve: { alias: { $lib: resolve('src/lib'), $messages: resolve('.messages') } },
  publicDir: false,
  build: {
    outDir: 'static',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: 'src/element/index.ts',
      treeshake: { unknownGlobalSideEffects: false },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: 'qp-memory.wc.js',
        codeSplitting: false,
        generatedCode: { symbols: false },
        topLevelVar: false,
      },
    },
  },
});
