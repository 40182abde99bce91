import adapter from '@sveltejs/adapter-static';
import { inlineScriptHashes } from './scripts/inlineScripts.js';
import { writeMessageModules } from './src/lib/server/messages.js';

// Every command that needs them reads this file first.
writeMessageModules();

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    discloseVersion: false,
    // A component that happens to use no rune would bring in Svelte's legacy runtime.
    runes: true,
    // SvelteKit's generated components are not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    alias: { '$messages/*': '.messages/*' },
    // A style sheet of its own would cost the first paint a round trip.
    inlineStyleThreshold: Infinity,
    // The layout registers it, once the board is playable.
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', ...inlineScriptHashes],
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
