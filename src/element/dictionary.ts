import type { Values } from '$lib/i18n/message';
import { isObject } from '$lib/storage/format';
import type { Dictionary } from './types';

/** The released syntax: `{name}` is its value, and `{name|one|many}` the word that fits it. */
function fill(template: string, values: Values = {}): string {
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (whole: string, name: string, one?: string, many?: string) => {
      if (!Object.hasOwn(values, name)) return whole;
      return (values[name] === 1 ? one : many) ?? String(values[name]);
    },
  );
}

/** The host's own text for a key, if it has one. */
export function lookUp(
  dictionary: Dictionary | undefined,
  language: 'en' | 'de',
  key: string,
  values: Values = {},
): string | undefined {
  const inTable = (table: unknown): unknown => (isObject(table) ? table[key] : undefined);
  try {
    const text =
      typeof dictionary === 'function'
        ? dictionary(key, language, values)
        : (inTable(dictionary?.[language]) ?? inTable(dictionary));
    // Translation libraries answer an unknown key with the key.
    return typeof text === 'string' && text && text !== key ? fill(text, values) : undefined;
  } catch {
    return undefined;
  }
}
