// Runs at build time only.
import { compileCatalog, languages } from '$lib/server/messages.js';
import picker from './pickLanguage.js?raw';

/** By language: its direction, and each text by its key. */
export type FallbackTexts = Record<string, Record<string, string>>;

export function fallbackTexts(keys: string[]): FallbackTexts {
  const english = compileCatalog('en').fallback;
  const entries = Object.entries(languages()).map(([tag, { dir }]) => {
    const texts = { ...english, ...compileCatalog(tag).fallback };
    return [tag, { dir, ...Object.fromEntries(keys.map((key) => [key, texts[key]])) }];
  });
  return Object.fromEntries(entries);
}

/** One script for a page that must do without the app. It calls the source's `show(texts)`. */
export function fallbackScript(source: string, texts: FallbackTexts): string {
  const code = (picker + source).replace(/^(import .*|export )|\/\*\*[^]*?\*\/|^ *\/\/.*/gm, '');
  // In ASCII it needs no encoding from the host, and without "<" no text can end a script.
  const data = JSON.stringify(texts).replace(
    /[^ -;=-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function () {${code}\nshow(${data});\n})();`.replace(/\s*\n\s*/g, '\n');
}
