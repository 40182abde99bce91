import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { directions } from '../src/lib/server/messages.js';

const { output } = await build({
  input: fileURLToPath(new URL('../src/lib/app/early.ts', import.meta.url)),
  // Ours extends a file that SvelteKit writes later.
  tsconfig: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
  transform: { define: { DIRECTIONS: JSON.stringify(directions()) } },
  // The script takes constants from modules that also build Valibot's schemas.
  treeshake: { manualPureFunctions: ['v', 'SIZES'] },
  output: { format: 'iife', minify: true },
  write: false,
});

/** With CompressionStream, the last features to arrive: Chrome 111, Firefox 121 and Safari 16.4. */
const NEEDED_CSS = '(width:1cqw) and (color:color-mix(in srgb,red,red)) and selector(:has(a))';

/** ES5 in a script of its own, so that it runs where no other can be parsed. */
const browserCheck =
  `window.CompressionStream&&CSS.supports("${NEEDED_CSS}")||` +
  '(document.head.appendChild(document.createElement("script")).src=' +
  'document.documentElement.dataset.root+"/old-browser.js")';

const scripts = [output[0].code, browserCheck];

/** The scripts that every page carries, as HTML. */
export const inlineScripts = scripts.map((script) => `<script>${script}</script>`).join('');

export const inlineScriptHashes = scripts.map(
  (script) =>
    /** @type {const} */ (`sha256-${createHash('sha256').update(script).digest('base64')}`),
);
