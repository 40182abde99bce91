import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Lowest first. A folder imports only from the layers before its own. */
const LAYERS = [
  ['game'],
  ['text'],
  ['decks', 'components'],
  ['lists', 'players', 'learning', 'album', 'statechart'],
  ['storage'],
  ['play'],
  ['audio'],
  ['board', 'classroom'],
  ['site'],
  ['editor'],
];

const forbid = (files, folders, mayUseKit) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            // storage/format.ts says what a versioned format is, and imports nothing of ours.
            regex: `^(\\$lib/|(\\.\\./)+(lib/)?)(${folders.join('|')})/(?!format$)`,
            message: 'Imports run one way: see docs/architecture.md.',
          },
          ...(mayUseKit ? [] : [{ group: ['$app/*'], message: 'The element has no SvelteKit.' }]),
        ],
      },
    ],
  },
});

const layerRules = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => {
    const notBelow = LAYERS.slice(height).flat();
    const others = notBelow.filter((other) => other !== folder);
    return forbid(
      `src/lib/${folder}/**`,
      [...others, 'routes', 'element'],
      ['site', 'editor'].includes(folder),
    );
  }),
);

export default defineConfig(
  globalIgnores(['**/build', '**/.svelte-kit', '.messages', 'test-results', 'static']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // TypeScript checks this, and knows the types that ESLint does not.
      'no-undef': 'off',
      // It cannot follow a resolved address through a prop or a helper.
      'svelte/no-navigation-without-resolve': 'off',
      // It also flags sets, maps and addresses that nothing renders.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  forbid('src/{element,standalone}/**', ['site', 'editor', 'routes'], false),
);
