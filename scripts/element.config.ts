// Builds `<qp-memory>` as one file into `static/`, from where the site's build copies it.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { BUNDLED_LANGUAGES, SECTIONS } from '../src/element/sections.js';
import { buildArt } from '../src/lib/server/art.ts';
import { listCardNames } from '../src/lib/server/cardNames.ts';
import { eagerImports } from './eagerImports.ts';
import { licenceBanner } from './licences.ts';
import { compileCatalog, listLanguageTags } from '../src/lib/server/messages.js';

/** Lets the element import data that is computed at build time, as `virtual:<name>`. */
const virtualModule = (name: string, getData: () => unknown): Plugin => ({
  name: `virtual-${name}`,
  resolveId: (id) => (id === `virtual:${name}` ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0virtual:${name}` ? `export default ${JSON.stringify(getData())}` : undefined,
});

/** Returns what the element needs in one language: its messages and the names of its cards. */
function buildLanguagePack(tag: string): object {
  const catalog = compileCatalog(tag);
  const texts = Object.fromEntries(SECTIONS.map((section) => [section, catalog[section]]));
  return { texts, signs: listCardNames('signs', tag) };
}

const languageFiles: Plugin = {
  name: 'language-files',
  generateBundle() {
    for (const tag of listLanguageTags().filter((tag) => !BUNDLED_LANGUAGES.includes(tag))) {
      const source = JSON.stringify(buildLanguagePack(tag));
      this.emitFile({ type: 'asset', fileName: `qp-memory.${tag}.json`, source });
    }
  },
};

export default defineConfig({
  plugins: [
    virtualModule('signs', () =>
      buildArt('signs').map(({ name, icon, body }) => [name, icon, body]),
    ),
    virtualModule('german', () => buildLanguagePack('de')),
    languageFiles,
    eagerImports,
    licenceBanner([], { isShort: true }),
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
