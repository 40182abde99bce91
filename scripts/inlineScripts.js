// Builds the two scripts that every page has inline, and their hashes for the security policy.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { getDirections } from '../src/lib/server/messages.js';

const { output } = await build({
  input: fileURLToPath(new URL('../src/lib/app/early.ts', import.meta.url)),
  // tsconfig.json extends a file that SvelteKit has not written yet.
  tsconfig: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
  // The low target lets the script set the language of the notice for outdated browsers.
  transform: { target: 'es2017', define: { DIRECTIONS: JSON.stringify(getDirections()) } },
  // The script imports constants from modules that import Valibot, whose start-up code is slow.
  treeshake: { moduleSideEffects: false },
  output: { format: 'iife', minify: true },
  write: false,
});

/** These and CompressionStream are the newest features that the site needs. See docs/hosting.md. */
const REQUIRED_CSS = '(width:1cqw) and (color:color-mix(in srgb,red,red)) and selector(:has(a))';

/** Loads the notice for outdated browsers. It is a separate ES5 script, so that those can parse it. */
const browserCheck =
  `window.CompressionStream&&CSS.supports("${REQUIRED_CSS}")||` +
  '(document.head.appendChild(document.createElement("script")).src=' +
  'document.documentElement.dataset.root+"/old-browser.js")';

export const inlineScripts = { early: output[0].code, browserCheck };

export const inlineScriptHashes = Object.values(inlineScripts).map(
  (script) =>
    /** @type {const} */ (`sha256-${createHash('sha256').update(script).digest('base64')}`),
);
