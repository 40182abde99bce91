import type { MessageValues } from '$lib/i18n/format';
import { isObject } from '$lib/storage/format';
import type { Dictionary } from './types';

/** Replaces `{name}` with its value, and `{name|one|many}` with the singular or plural word. */
function fillTemplate(template: string, values: MessageValues = {}): string {
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (whole: string, name: string, one?: string, many?: string) => {
      if (!Object.hasOwn(values, name)) return whole;
      return (values[name] === 1 ? one : many) ?? String(values[name]);
    },
  );
}

/** Returns the page's own text for a key, if its dictionary has one. */
export function findInDictionary(
  dictionary: Dictionary | undefined,
  language: 'en' | 'de',
  key: string,
  values: MessageValues = {},
): string | undefined {
  const findText = (texts: unknown): unknown => (isObject(texts) ? texts[key] : undefined);
  try {
    const text =
      typeof dictionary === 'function'
        ? dictionary(key, language, values)
        : (findText(dictionary?.[language]) ?? findText(dictionary));
    // Translation libraries return the key itself when they have no text for it.
    return typeof text === 'string' && text && text !== key
      ? fillTemplate(text, values)
      : undefined;
  } catch {
    return undefined;
  }
}
