import { formatMessage, type Catalog, type Message, type MessageValues } from './format';

/** One section of the message files, as a module of `$messages` exports it. */
export interface MessageSection {
  name: string;
  english: Record<string, Message>;
}

export type MessageKey<Section extends MessageSection> = Section extends MessageSection
  ? keyof Section['english'] & string
  : never;
export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/** Formats messages in one language. The site, element and exported page each have one. */
export interface Translator {
  readonly language: string;
  translate(section: MessageSection, key: string, values?: MessageValues): string;
}

/** Messages that the catalog lacks fall back to English. */
export function createTranslator(language: string, catalog: Catalog = {}): Translator {
  return {
    language,
    translate({ name, english }, key, values) {
      const translated = catalog[name]?.[key];
      return formatMessage(translated ?? english[key], translated ? language : 'en', values);
    },
  };
}

/** Returns a `t` function that looks a key up in the first of these sections that has it. */
export function bindTexts<Sections extends MessageSection[]>(
  translator: Translator,
  ...sections: Sections
): Translate<MessageKey<Sections[number]>> {
  return (key, values) => {
    const section = sections.find(({ english }) => key in english)!;
    return translator.translate(section, key, values);
  };
}
