import { formatMessage, type Catalog, type Message, type Values } from './message';

/** One section of the message files, as a module of `$messages` exports it. */
export interface Section {
  name: string;
  english: Record<string, Message>;
}

export type KeyOf<Each extends Section> = Each extends Section
  ? keyof Each['english'] & string
  : never;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

/** Where a host's words come from. */
export interface Translator {
  readonly language: string;
  translate(section: Section, key: string, values?: Values): string;
}

/** What the catalog lacks stays English. */
export function translatorOf(language: string, catalog: Catalog = {}): Translator {
  return {
    language,
    translate({ name, english }, key, values) {
      const own = catalog[name]?.[key];
      return formatMessage(own ?? english[key], own ? language : 'en', values);
    },
  };
}

/** Looks a key up in the first of these sections that has it. */
export function textsOf<Sections extends Section[]>(
  translator: Translator,
  ...sections: Sections
): Translate<KeyOf<Sections[number]>> {
  return (key, values) =>
    translator.translate(
      sections.find(({ english }) => key in english)!,
      key,
      values,
    );
}

/** "de" for "de-AT". Android's voices write "de_AT". */
export function primaryOf(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_]/)[0];
}

/** The first of the wanted languages that is on offer, with its region or without. */
export function firstOffered(
  wanted: readonly string[],
  offered: readonly string[],
): string | undefined {
  const named = (tag: string): string | undefined =>
    offered.find((known) => known.toLowerCase() === tag);
  return wanted.map((tag) => named(tag.toLowerCase()) ?? named(primaryOf(tag))).find(Boolean);
}
