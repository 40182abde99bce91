import adapter from '@sveltejs/adapter-static';
import { inlineScriptHashes } from './scripts/inlineScripts.js';
import { writeMessageModules } from './src/lib/server/messages.js';

// Every command that needs the $messages modules loads this file first.
writeMessageModules();

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    discloseVersion: false,
    // Without this, a component that uses no rune would bring in Svelte's legacy runtime.
    runes: true,
    // Warnings about SvelteKit's generated components cannot be fixed here.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    alias: { '$messages/*': '.messages/*' },
    // A separate style sheet would delay the first paint by a round trip.
    inlineStyleThreshold: Infinity,
    // lib/app/offline.ts registers the worker once the board is playable.
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        // The class page reads QR codes with WebAssembly.
        'script-src': ['self', 'wasm-unsafe-eval', ...inlineScriptHashes],
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'media-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
    typescript: {
      config: (config) => {
        config.include = config.include.filter((path) => !path.includes('test'));
        config.include.push('../scripts/**/*.js', '../scripts/**/*.ts');
      },
    },
  },
};
