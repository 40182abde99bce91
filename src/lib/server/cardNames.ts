// Takes the pictures' names from CLDR, which has half a megabyte of them for each language.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { listLanguageTags, readMessages } from './messages.js';
import type { BuiltInId, DeckWords } from '../decks/builtIn';
import { ICON_IDS, DECK_ICONS } from './icons.ts';
import { getEmoji } from '../decks/library.ts';

const load = createRequire(import.meta.url);
const CLDR = dirname(load.resolve('cldr-annotations-full/package.json'));

type Annotations = Record<string, { tts?: string[]; default?: string[] } | undefined>;

interface IconLabel {
  /** The name to show comes first. CLDR's name follows if the message file overrides it. */
  names: string[];
  keywords: string[];
}

const getScript = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;

/**
 * For "pt-PT", returns its annotations, which have only the differences, and then those of "pt".
 * "pa-Arab" gets none from "pa", which is written in another script.
 */
function readAnnotations(tag: string): Annotations[] {
  const parts = tag.split('-');
  return parts
    .map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'))
    .filter((locale) => getScript(locale) === getScript(tag))
    .map((locale) => join(CLDR, 'annotations', locale, 'annotations.json'))
    .filter((file) => existsSync(file))
    .map((file) => load(file).annotations.annotations ?? {});
}

/** Returns the optional `card` section of a language's message file, which overrides CLDR. */
export function readCardSection(tag: string): Record<string, string | undefined> {
  return (listLanguageTags().includes(tag) && readMessages(tag).card) || {};
}

/** Returns a function that finds an icon's names and keywords in this language. */
export function createLabelLookup(tag: string): (icon: string) => IconLabel | undefined {
  const annotations = readAnnotations(tag);
  const overrides = readCardSection(tag);
  return (icon) => {
    const found = annotations.map((all) => all[getEmoji(ICON_IDS.get(icon)!)]);
    // This removes a note in brackets, as in the German "Löwe (Sternzeichen)".
    const cldrName = found.find((each) => each?.tts)?.tts?.[0].replace(/ \(.*\)$/, '');
    const keywords = found.find((each) => each?.default)?.default ?? [];
    const names = [overrides[icon], /^keycap-(\d+)$/.exec(icon)?.[1] ?? cldrName];
    const known = [...new Set(names.flatMap((name) => name ?? []))];
    return known.length ? { names: known, keywords } : undefined;
  };
}

/** Returns the names in the deck's order. A name that the language lacks is in English. */
export function listCardNames(deck: BuiltInId, tag: string): string[] {
  const findLabel = createLabelLookup(tag);
  const findEnglishLabel = createLabelLookup('en');
  return DECK_ICONS[deck].map((icon) => (findLabel(icon) ?? findEnglishLabel(icon))!.names[0]);
}

/** Replaces each missing or duplicate name with null. */
export function keepDistinctNames(names: (string | undefined)[]): (string | null)[] {
  const countUses = (name: string): number =>
    names.filter((other) => other?.toLowerCase() === name.toLowerCase()).length;
  return names.map((name) => (name && countUses(name) === 1 ? name : null));
}

export function buildDeckWords(tag: string): DeckWords {
  const findLabel = createLabelLookup(tag);
  const decks = Object.entries(DECK_ICONS).map(([deck, icons]) => [
    deck,
    keepDistinctNames(icons.map((icon) => findLabel(icon)?.names[0])),
  ]);
  return Object.fromEntries(decks);
}
