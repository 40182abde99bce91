// Builds the game of the exported web page into `static/`, from where the site's build copies it.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import type { EmbeddedFont, PageTemplate } from '../src/lib/features/classroom/export/webPage.ts';
import { eagerImports } from './eagerImports.ts';
import { licenceBanner } from './licences.ts';

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;

/** Returns a regular expression for the characters in a font rule's `unicode-range`. */
function createLetterPattern(rule: string): string {
  const ranges = /unicode-range:([^;}]*)/.exec(rule)?.[1].match(/[\da-f?]+(-[\da-f]+)?/gi);
  const spans = ranges?.map((range) => {
    const [from, to = from] = range.split('-');
    return `\\u{${from.replaceAll('?', '0')}}-\\u{${to.replaceAll('?', 'f')}}`;
  });
  return spans ? `[${spans.join('')}]` : '.';
}

function parseFontRule(rule: string): EmbeddedFont {
  return {
    family: /font-family:\s*([^;}]*)/.exec(rule)![1],
    rule,
    letters: createLetterPattern(rule),
  };
}

/**
 * Escapes what would end the script element early. Also normalises line breaks as an HTML parser
 * does, because the security policy holds the hash of the parsed text.
 */
function escapeInlineScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n');
}

/** Replaces the script and its style sheet by standalone.json, which the site fetches to export. */
const pageTemplate: Plugin = {
  name: 'page-template',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = Object.values(bundle);
      const chunk = files.find((file) => file.type === 'chunk')!;
      const css = files.map((file) => (file.type === 'asset' ? file.source : '')).join('');
      const script = escapeInlineScript(chunk.code);
      const messages = chunk.moduleIds.filter((id) => id.includes('/.messages/'));
      const template: PageTemplate = {
        script,
        scriptHash: `sha256-${createHash('sha256').update(script).digest('base64')}`,
        style: css.replace(FONT_FACE, ''),
        fonts: (css.match(FONT_FACE) ?? []).map(parseFontRule),
        sections: messages.map((id) => basename(id, '.js')),
      };
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({
        type: 'asset',
        fileName: 'standalone.json',
        source: JSON.stringify(template),
      });
    },
  },
};

export default defineConfig({
  plugins: [
    svelte({ configFile: false, compilerOptions: { discloseVersion: false, runes: true } }),
    eagerImports,
    licenceBanner(['@fontsource/fredoka', '@fontsource/nunito', '@fontsource/baloo-bhaijaan-2']),
    pageTemplate,
  ],
  resolve: { alias: { $lib: resolve('src/lib'), $messages: resolve('.messages') } },
  publicDir: false,
  build: {
    outDir: 'static',
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    reportCompressedSize: false,
    rolldownOptions: {
      input: 'src/standalone/index.ts',
      output: { codeSplitting: false },
    },
  },
});
