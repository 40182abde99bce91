import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = /\.(ts|js|svelte)$/;

/** Includes type imports and `import()`, because a cycle of those also couples its files. */
function listImports(file) {
  const found = readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'((?:\.|\$lib\/)[^']*)'/g);
  return [...found].flatMap(([, name]) => {
    const path = name.startsWith('$') ? join('src', name.slice(1)) : join(dirname(file), name);
    const files = [`${path}.ts`, `${path}.d.ts`, `${path}.js`, join(path, 'index.ts'), path];
    return files.find((each) => SOURCE.test(each) && existsSync(each)) ?? [];
  });
}

function findCycles(graph) {
  const cycles = [];
  const seen = new Set();
  function walk(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    // A recursive component imports itself.
    for (const next of graph[file] ?? []) if (next !== file) walk(next, [...trail, file]);
  }
  for (const file of Object.keys(graph)) walk(file, []);
  return cycles;
}

test('the search finds a cycle, and does not mistake a shared import for one', () => {
  expect(findCycles({ a: ['b', 'c'], b: ['d'], c: ['d'] })).toEqual([]);
  expect(findCycles({ a: ['b'], b: ['c'], c: ['b'] })).toEqual(['b → c → b']);
});

test('the source has no import cycle', () => {
  const files = ['src', 'scripts']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    // A route's folder may be named like a script.
    .filter((file) => SOURCE.test(file) && !existsSync(join(file, '+server.ts')));
  const graph = Object.fromEntries(files.map((file) => [file, listImports(file)]));
  expect(graph[normalize('src/routes/+error.svelte')]).toContain(normalize('src/lib/ui/urls.ts'));
  expect(findCycles(graph)).toEqual([]);
});
