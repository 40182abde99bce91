import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';

/** Runs the bundled inline script as the 404 page does, and returns the `<html>` element. */
function runInlineScript({ browser = [], settings, tab, search = '' }) {
  const root = { dataset: {} };
  runInNewContext(INLINE_SCRIPTS.early, {
    document: { documentElement: root, fonts: { load: async () => {} } },
    location: { search },
    navigator: { languages: browser },
    window: {
      localStorage: { 'memory-match:settings': settings },
      sessionStorage: { 'memory-match:language': tab },
    },
    URLSearchParams,
    addEventListener: () => {},
    getComputedStyle: () => ({}),
  });
  return root;
}

test.each([
  [{ browser: ['nl', 'PT-br', 'de'] }, 'pt'],
  [{ browser: ['nl'] }, 'en'],
  [{ browser: ['pt'], settings: '{"language":"de"}' }, 'de'],
  [{ browser: ['pt'], settings: '{damaged' }, 'pt'],
  [{ settings: '{"language":"de"}', tab: '{"language":"pt"}' }, 'pt'],
  [{ tab: '{"language":"pt"}', search: '?size=2x2&lang=de' }, 'de'],
])('before the app runs, %j selects the language %s', (sources, language) => {
  expect(runInlineScript(sources).lang).toBe(language);
});
