export default {
  entry: ['scripts/*.config.ts', 'src/{element,standalone,service-worker}/index.ts'],
  // knip does not see which exports a component reads from `await import()`.
  ignoreIssues: { 'src/lib/app/game/otherDecks.ts': ['exports'] },
  ignoreDependencies: [
    // These are read as files or run as commands, so knip sees no import.
    '@fontsource/.+',
    '@iconify-json/fluent-emoji-flat',
    'cldr-annotations-full',
    'publint',
    '@guidepup/virtual-screen-reader',
    // barcode-detector installs this one, in the exact version whose WebAssembly file it needs.
    'zxing-wasm',
    // The example in docs/statechart.md imports this one, and a test compiles that example.
    '@xstate/svelte',
  ],
  ignoreExportsUsedInFile: {
    interface: true,
    type: true,
  },
  compilers: {
    // knip's own reader of components misses an `import()` in their markup.
    svelte: (text) =>
      [...text.matchAll(/\bimport\s[^;<]*?'[^']+'|\bimport\('[^']+'\)/g)].join(';\n'),
  },
};
