// The stored formats of a draft, and the migration from version 2.
import * as v from 'valibot';
import { contentSchema, pairSchema, type Pair } from '$lib/decks/schema';
import { getDraftKey } from '$lib/features/my-decks/editorLinks';
import { countSchema, parseStored, type Format } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { listOptionsSchema } from './import/options';
import { readList, type ParsedList } from './import/read';
import { createKeyedQueue } from './rows';
import { fromSideParts, listMedia, toSideParts } from './sides';

/** `picture` and `sound` hold the name of a media item in IndexedDB, and not a data URL. */
const sideSchema = v.union([
  v.string(),
  v.object({
    picture: v.optional(v.string()),
    icon: v.optional(v.string()),
    name: v.string(),
    sound: v.optional(v.string()),
    isWritten: v.optional(v.boolean()),
  }),
]);

const draftPairSchema = v.union([
  v.strictTuple([sideSchema]),
  v.strictTuple([sideSchema, sideSchema]),
]);

const draftSchema = v.object({
  /** Derived from the deck's schema, so that a new field of a deck is stored in drafts too. */
  details: v.optional(
    v.partial(v.object({ ...v.omit(contentSchema, ['pairs']).entries, name: v.string() })),
    {},
  ),
  /** Absent in a draft of version 1, which stored its pairs in `version1PairsFormat`. */
  pairs: v.optional(v.array(draftPairSchema)),
  /** `text`, `options` and `stem` are the draft's `listInput`. */
  text: v.optional(v.string(), ''),
  options: v.optional(listOptionsSchema, {}),
  stem: v.optional(v.string()),
  leftOut: v.optional(v.array(v.string()), []),
  /** The revision of the deck that the draft started from. */
  revision: v.optional(countSchema),
});

export type StoredDraft = v.InferOutput<typeof draftSchema>;

/** A draft is in localStorage because its writes are synchronous: a reload cannot lose one. */
export function getDraftFormat(id: string): LocalFormat<StoredDraft> {
  return {
    key: getDraftKey(id),
    isShared: true,
    version: 4,
    migrations: { 2: migrateVersion2 },
    schema: draftSchema,
  };
}

/** One photo or sound of a draft, in IndexedDB. `address` is its data URL. */
export const mediaFormat: Format<{ address: string }> = {
  version: 1,
  schema: v.object({ address: v.pipe(v.string(), v.startsWith('data:')) }),
};

/** The pairs of a draft of version 1, in IndexedDB. This format is read but never written. */
export const version1PairsFormat: Format<{ pairs: Pair[] }> = {
  version: 1,
  schema: v.object({ pairs: v.array(pairSchema) }),
};

// Versions 1 and 2 had no rows: each line of the text was a pair.

const wordsSchema = v.array(v.string());

const version2Schema = v.object({
  text: v.optional(v.string(), ''),
  options: v.optional(listOptionsSchema, {}),
  leftovers: v.optional(v.array(v.object({ text: v.string() })), []),
  /** The pairs that did not come from the text. */
  pairs: v.optional(v.array(draftPairSchema)),
  /** Each `pair` holds the pictures and sounds of the line that has these `words`. */
  extras: v.optional(
    v.array(
      v.object({ words: wordsSchema, pair: draftPairSchema, firstWords: v.optional(wordsSchema) }),
    ),
    [],
  ),
  /** The lines and the title that the text had when the deck was last saved. */
  savedEntries: v.optional(v.array(v.string()), []),
  savedFrom: v.optional(v.object({ title: v.optional(v.string()) })),
});

type Version2Draft = v.InferOutput<typeof version2Schema>;

const MIN_STEM_LENGTH = 3;
const MAX_ENDING_LENGTH = 2;
const LETTERS_PER_TYPO = 4;

function countCommonPrefix(a: string[], b: string[]): number {
  const index = a.findIndex((letter, i) => letter !== b[i]);
  return index < 0 ? a.length : index;
}

/** Ignores letter case, an added article or ending, and a corrected typo. */
function isSameWord(a: string, b: string): boolean {
  const [short, long] = [a, b]
    .map((word) => [...word.toLowerCase()])
    .sort((first, second) => first.length - second.length);
  if (` ${long.join('')} `.includes(` ${short.join('')} `)) return true;
  const prefix = countCommonPrefix(short, long);
  const suffix = countCommonPrefix(short.slice(prefix).reverse(), long.slice(prefix).reverse());
  const changed = long.length - prefix - suffix;
  if (prefix === short.length) return prefix >= MIN_STEM_LENGTH && changed <= MAX_ENDING_LENGTH;
  return prefix > 0 && changed * LETTERS_PER_TYPO <= long.length;
}

/**
 * Version 2 hid a library picture, but still stored it, after its word was changed to another
 * word. `firstWords` are the line's words at the time when it got its pictures.
 */
function dropHiddenPictures({ pair, words, firstWords = words }: Version2Draft['extras'][0]): Pair {
  const sides = pair.map((side, sideIndex) => {
    const { icon, sound } = toSideParts(side);
    const index = Math.min(sideIndex, words.length - 1);
    if (!icon || isSameWord(firstWords[index] ?? '', words[index] ?? '')) return side;
    return fromSideParts({ name: words[index] ?? '', sound, isWritten: true });
  }) as Pair;
  if (words.length > 1 || sides.every((side, index) => side === pair[index])) return sides;
  // A single word that was paired with its picture becomes a single word again.
  const otherSides = sides.filter((side) => side !== words[0]);
  if (otherSides.length === sides.length) return sides;
  const isAllText = otherSides.every((side) => toSideParts(side).isWritten);
  return isAllText ? [otherSides[0] ?? words[0]] : sides;
}

/** Returns each line's pair with its media, and then the pairs with media that match no line. */
function mergeExtras(old: Version2Draft, { entries }: ParsedList): Pair[] {
  const extras = old.extras.map((extra) => ({ ...extra, pair: dropHiddenPictures(extra) }));
  const takeExtra = createKeyedQueue(extras, ({ words }) => JSON.stringify(words));
  const listed = entries.map(({ pair }) => takeExtra(JSON.stringify(pair))?.pair ?? pair);
  const unmatched = extras.map(({ pair }) => pair).filter((pair) => !listed.includes(pair));
  return [...listed, ...unmatched.filter((pair) => listMedia([pair]).length)];
}

/** Returns whether a different list was pasted over the saved one. Save must then keep that deck. */
function isDifferentList(old: Version2Draft, list: ParsedList): boolean {
  const savedLines = new Set(old.savedEntries);
  const lines = new Set(list.entries.map(({ pair }) => JSON.stringify(pair)));
  const unchanged = [...savedLines].filter((line) => lines.has(line)).length;
  const removed = savedLines.size - unchanged;
  const added = lines.size - unchanged;
  if (!removed) return false;
  if (old.savedFrom && list.title && list.title !== old.savedFrom.title) return true;
  // One changed line is probably a correction, unless the added lines outnumber all other pairs.
  if (removed === 1) return added > unchanged + (old.pairs?.length ?? 0);
  return added > unchanged || (removed >= unchanged && added === unchanged);
}

/** A list that has pictures or sounds becomes rows. Any other list stays in the text box. */
function migrateVersion2(data: Record<string, unknown>): Record<string, unknown> {
  const old = parseStored({ version: 2, schema: version2Schema }, data).value!;
  const { name, languages, twoBacks } = data;
  const { text, options, pairs } = old;
  const list = readList(text, options);
  const leftOut = old.leftovers.map((line) => line.text);
  const revision = isDifferentList(old, list) ? undefined : data.revision;
  const draft = { details: { name, languages, twoBacks }, pairs, text, options, leftOut, revision };
  if (!old.extras.length) return draft;

  const draftWithRows = { ...draft, pairs: [...(pairs ?? []), ...mergeExtras(old, list)] };
  if (list.error) return draftWithRows;
  return {
    ...draftWithRows,
    details: { name: name || list.title, languages: languages ?? list.languages, twoBacks },
    text: '',
    options: {},
    leftOut: [...leftOut, ...list.problems.map((line) => line.text)],
  };
}
