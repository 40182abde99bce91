// Compiles the ICU files in `messages/` to plain data, so that browsers need no ICU parser.
import { parse } from '@messageformat/parser';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** @import { Catalog, Message } from '../i18n/format.ts' */
/** @typedef {Record<string, Record<string, string>>} MessageFile */

/** @returns {string[]} The language tag of each message file, English first. */
export function listLanguageTags() {
  const tags = readdirSync('messages').flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  return [...new Set(['en', ...tags.sort()])];
}

/**
 * @param {string} tag
 * @returns {MessageFile}
 */
export function readMessages(tag) {
  return JSON.parse(readFileSync(`messages/${tag}.json`, 'utf8'));
}

/**
 * @param {import('@messageformat/parser').Token[]} tokens
 * @param {string} [pluralName] The name of the placeholder that # stands for.
 * @returns {Message}
 */
function compileMessage(tokens, pluralName = '') {
  const parts = tokens.map((token) => {
    if (token.type === 'content') return token.value;
    if (token.type === 'argument') return { name: token.arg };
    if (token.type === 'octothorpe') return { name: pluralName };
    if (token.type !== 'plural') throw new Error(`{${token.arg}} is neither plain nor a plural`);
    const forms = token.cases.map(({ key, tokens }) => [key, compileMessage(tokens, token.arg)]);
    return { name: token.arg, forms: Object.fromEntries(forms) };
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

/**
 * @param {string} tag
 * @returns {Catalog}
 */
export function compileCatalog(tag) {
  /** @type {Catalog} */
  const catalog = {};
  for (const [section, texts] of Object.entries(readMessages(tag))) {
    catalog[section] = {};
    for (const [key, text] of Object.entries(texts)) {
      try {
        catalog[section][key] = compileMessage(parse(text));
      } catch (cause) {
        throw new Error(`messages/${tag}.json, ${section}.${key}: ${cause}`, { cause });
      }
    }
  }
  return catalog;
}

/**
 * Returns, by language tag, what the language calls itself and its writing direction.
 * @returns {Record<string, { name: string, dir: 'ltr' | 'rtl' }>}
 */
export function describeLanguages() {
  const entries = listLanguageTags().map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
    const locale = /** @type {any} */ (new Intl.Locale(tag));
    const { direction } = locale.textInfo ?? locale.getTextInfo();
    return [tag, { name: name[0].toLocaleUpperCase(tag) + name.slice(1), dir: direction }];
  });
  return Object.fromEntries(entries);
}

/** @returns {Record<string, string>} Only the directions, for scripts that must stay small. */
export function getDirections() {
  return Object.fromEntries(
    Object.entries(describeLanguages()).map(([tag, { dir }]) => [tag, dir]),
  );
}

/**
 * Writes the modules behind the `$messages` alias. Each section of the English messages gets its
 * own module, so that a page bundles only the sections it uses and TypeScript checks their keys.
 */
export function writeMessageModules() {
  mkdirSync('.messages', { recursive: true });
  for (const [name, english] of Object.entries(compileCatalog('en'))) {
    const source = `export const ${name}Texts = ${JSON.stringify({ name, english })};\n`;
    writeFileSync(`.messages/${name}.js`, source);
  }
  writeFileSync(
    '.messages/languages.js',
    `/** @type {Record<string, { name: string, dir: 'ltr' | 'rtl' }>} */
export const LANGUAGES = ${JSON.stringify(describeLanguages())};\n`,
  );
  writeFileSync(
    '.messages/directions.js',
    `/** @type {Record<string, 'ltr' | 'rtl'>} */
export const DIRECTIONS = ${JSON.stringify(getDirections())};\n`,
  );
}
