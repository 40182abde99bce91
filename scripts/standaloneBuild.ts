import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import type { Font } from '../src/lib/features/classroom/fonts.ts';
import type { Kit } from '../src/lib/features/classroom/webPage.ts';
import { eagerImports } from './eagerImports.ts';
import { licenceBanner } from './licences.ts';

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;

/** A pattern for the letters of the rule's `unicode-range`. */
function lettersOf(rule: string): string {
  const ranges = /unicode-range:([^;}]*)/.exec(rule)?.[1].match(/[\da-f?]+(-[\da-f]+)?/gi);
  const spans = ranges?.map((range) => {
    const [from, to = from] = range.split('-');
    return `\\u{${from.replaceAll('?', '0')}}-\\u{${to.replaceAll('?', 'f')}}`;
  });
  return spans ? `[${spans.join('')}]` : '.';
}

function fontOf(rule: string): Font {
  return { family: /font-family:\s*([^;}]*)/.exec(rule)![1], rule, letters: lettersOf(rule) };
}

/** As an HTML parser will read it, for its hash must match: no early end, and no carriage return. */
function inlined(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n');
}

/** Replaces the script and its style sheet by the one file that an export fetches. */
const kit: Plugin = {
  name: 'standalone-kit',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = Object.values(bundle);
      const chunk = files.find((file) => file.type === 'chunk')!;
      const css = files.map((file) => (file.type === 'asset' ? file.source : '')).join('');
      const script = inlined(chunk.code);
      const messages = chunk.moduleIds.filter((id) => id.includes('/.messages/'));
      const source: Kit = {
        script,
        scriptHash: `sha256-${createHash('sha256').update(script).digest('base64')}`,
        style: css.replace(FONT_FACE, ''),
        fonts: (css.match(FONT_FACE) ?? []).map(fontOf),
        sections: messages.map((id) => basename(id, '.js')),
      };
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({ type: 'asset', fileName: 'standalone.json', source: JSON.stringify(source) });
    },
  },
};

/** Writes the game of the exported web page into `static/`, from where the site's build takes it. */
export const standaloneBuild = (): UserConfig => ({
  plugins: [
    svelte({ configFile: false, compilerOptions: { discloseVersion: false, runes: true } }),
    eagerImports,
    licenceBanner(['@fontsource/fredoka', '@fontsource/nunito', '@fontsource/baloo-bhaijaan-2']),
    kit,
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
