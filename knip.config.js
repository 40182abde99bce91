export default {
  entry: [
    'scripts/bundles.config.ts',
    'src/{element,standalone,service-worker}/index.ts',
    'src/routes/*/show.js',
  ],
  // Their exports are read from a lazy `import()`.
  ignoreIssues: { 'src/**/{rich,ending,otherDecks}.ts': ['exports'] },
  ignoreDependencies: [
    '@fontsource/.+',
    '@iconify-json/fluent-emoji-flat',
    'cldr-annotations-full',
    'publint',
    '@guidepup/virtual-screen-reader',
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
