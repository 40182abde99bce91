// The ESLint rule that checks which folder may import which. See docs/architecture.md.
import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of `src/lib`, lowest layer first. The rest of `src` is above all of them. */
const LAYERS = [
  ['audio', 'i18n', 'storage', 'ui'],
  ['game'],
  ['decks'],
  ['server', 'session'],
  ['board'],
  ['features'],
  ['app'],
];

/** Every feature may import these two. Only `backup` may import the others. */
const SHARED_FEATURES = ['players', 'my-decks'];

/** The element and the exported page have no SvelteKit, so the code they share cannot use it. */
const MAY_USE_SVELTEKIT = /^src\/(routes\/|hooks\.|lib\/(app\/|features\/|ui\/urls\.ts))/;

/** @param {string} path Relative to the project's root. */
function locate(path) {
  const [, folder, subfolder] = /^src\/lib\/([^/]+)\/?([^/]*)/.exec(path) ?? [];
  return {
    layer: folder ? LAYERS.findIndex((folders) => folders.includes(folder)) : LAYERS.length,
    feature: folder === 'features' ? subfolder : undefined,
  };
}

/**
 * Returns why `file` may not import `specifier`, or undefined if it may.
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined}
 */
function findImportError(file, specifier) {
  const toProjectPath = (/** @type {string} */ path) => relative('.', path).replaceAll(sep, '/');
  const importer = toProjectPath(file);
  if (specifier.startsWith('$app/') && !MAY_USE_SVELTEKIT.test(importer)) {
    return 'Only routes, app/, features and ui/urls.ts may use SvelteKit.';
  }
  if (!/^(\.|\$lib\/)/.test(specifier)) return undefined;

  const imported = toProjectPath(
    resolve(
      dirname(file),
      specifier.replace('$lib', () => resolve('src/lib')),
    ),
  );
  if (!imported.startsWith('src/')) return 'Code in src/ may not import a file outside src/.';
  const [from, to] = [locate(importer), locate(imported)];
  if (from.layer < 0 || to.layer < 0) return 'Add the new folder to scripts/layersRule.js.';
  if (to.layer > from.layer) return 'This imports a higher layer. Pass the value in instead.';
  if (!from.feature || !to.feature || from.feature === 'backup') return undefined;
  if ([from.feature, ...SHARED_FEATURES].includes(to.feature)) return undefined;
  return `A feature may import no other feature than ${SHARED_FEATURES.join(' and ')}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layersRule = {
  create: (context) => ({
    /** @param {import('eslint').Rule.Node & { value: string }} node */
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType) > Literal.source'(
      node,
    ) {
      const message = findImportError(context.filename, node.value);
      if (message) context.report({ node, message });
    },
  }),
};
