// Runs at build time only: CLDR holds half a megabyte for each language.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { languageTags, readMessages } from './messages.js';
import type { BuiltInId } from '../decks/faces/builtIn';
import { ICON_IDS } from './fluent.ts';
import { emojiOf } from '../decks/faces/iconId.ts';
import { ICON_LISTS } from './iconLists.ts';

const load = createRequire(import.meta.url);
const CLDR = dirname(load.resolve('cldr-annotations-full/package.json'));

type Annotations = Record<string, { tts?: string[]; default?: string[] } | undefined>;

export interface Label {
  /** The one to show, then CLDR's own where that was mended. */
  names: string[];
  keywords: string[];
}

/** For "pt-PT": its own, which holds only what differs, then those of "pt". */
function annotationsOf(tag: string): Annotations[] {
  const parts = tag.split('-');
  return parts
    .map((_, cut) => parts.slice(0, parts.length - cut).join('-'))
    .map((locale) => join(CLDR, 'annotations', locale, 'annotations.json'))
    .filter((file) => existsSync(file))
    .map((file) => load(file).annotations.annotations ?? {});
}

/** The optional section `card` of a language's message file. */
export function cardSection(tag: string): Record<string, string | undefined> {
  return (languageTags().includes(tag) && readMessages(tag).card) || {};
}

/** What a language calls an icon: CLDR's words, unless its message file mends the name. */
export function labelsIn(tag: string): (icon: string) => Label | undefined {
  const annotations = annotationsOf(tag);
  const mended = cardSection(tag);
  return (icon) => {
    const found = annotations.map((all) => all[emojiOf(ICON_IDS.get(icon)!)]);
    // German writes "Löwe (Sternzeichen)".
    const given = found.find((each) => each?.tts)?.tts?.[0].replace(/ \(.*\)$/, '');
    const keywords = found.find((each) => each?.default)?.default ?? [];
    const names = [mended[icon], /^keycap-(\d+)$/.exec(icon)?.[1] ?? given];
    const known = [...new Set(names.flatMap((name) => name ?? []))];
    return known.length ? { names: known, keywords } : undefined;
  };
}

/** In the deck's order. What CLDR lacks in this language stays English. */
export function cardNames(deck: BuiltInId, tag: string): string[] {
  const own = labelsIn(tag);
  const english = labelsIn('en');
  return ICON_LISTS[deck].map((icon) => (own(icon) ?? english(icon))!.names[0]);
}

export type DeckWords = Record<string, (string | null)[]>;

/** Leaves a gap for a name that is missing or shared. */
export function distinctNames(names: (string | undefined)[]): (string | null)[] {
  const uses = (name: string): number =>
    names.filter((other) => other?.toLowerCase() === name.toLowerCase()).length;
  return names.map((name) => (name && uses(name) === 1 ? name : null));
}

/** Each deck's names, in its order. */
export function deckWords(tag: string): DeckWords {
  const labelOf = labelsIn(tag);
  const decks = Object.entries(ICON_LISTS).map(([deck, icons]) => [
    deck,
    distinctNames(icons.map((icon) => labelOf(icon)?.names[0])),
  ]);
  return Object.fromEntries(decks);
}
