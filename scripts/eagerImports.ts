import type { Plugin } from 'vite';

const LAZY_IMPORT = /\bimport\((['"](?:\.|\$lib\/)[^'"]*['"])\)/g;

/**
 * Turns the project's own `import()` calls into static imports, for builds that are a single file.
 * Otherwise the bundler wraps every lazily imported module, and all of Svelte, in a function that
 * delays its evaluation, which makes the file larger.
 */
export const eagerImports: Plugin = {
  name: 'eager-imports',
  enforce: 'post',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: 'import(' },
    handler(code) {
      const imports: string[] = [];
      const rest = code.replace(LAZY_IMPORT, (_, specifier) => {
        const name = `eager$${imports.length}`;
        imports.push(`import * as ${name} from ${specifier};\n`);
        return `Promise.resolve(${name})`;
      });
      return imports.join('') + rest;
    },
  },
};
