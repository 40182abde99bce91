import { formatMessage, type Catalog, type Message, type MessageValues } from './format';

/** One section of the message files, as a module of `$messages` exports it. */
export interface MessageSection {
  name: string;
  english: Record<string, Message>;
}

export type MessageKey<Each extends MessageSection> = Each extends MessageSection
  ? keyof Each['english'] & string
  : never;
export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/** Where a host's words come from. */
export interface Translator {
  readonly language: string;
  translate(section: MessageSection, key: string, values?: MessageValues): string;
}

/** What the catalog lacks stays English. */
export function createTranslator(language: string, catalog: Catalog = {}): Translator {
  return {
    language,
    translate({ name, english }, key, values) {
      const own = catalog[name]?.[key];
      return formatMessage(own ?? english[key], own ? language : 'en', values);
    },
  };
}

/** Looks a key up in the first of these sections that has it. */
export function bindTexts<Sections extends MessageSection[]>(
  translator: Translator,
  ...sections: Sections
): Translate<MessageKey<Sections[number]>> {
  return (key, values) =>
    translator.translate(
      sections.find(({ english }) => key in english)!,
      key,
      values,
    );
}
