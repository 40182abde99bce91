import * as v from 'valibot';
import { lineProblemSchema, listOptionsSchema } from '../lists/options';
import { count, type Format } from '../storage/format';
import type { LocalFormat } from '../storage/localStore';
import { languagesSchema, pairSchema, type DeckContent, type Pair } from '../decks/model';
import { draftKey } from './draftIds';

const text = v.optional(v.string());

/** Where a deck holds a photo or a sound, a stored draft holds the name of a media item. */
const side = v.union([
  v.string(),
  v.object({
    picture: text,
    icon: text,
    name: v.string(),
    sound: text,
    isWritten: v.optional(v.boolean()),
  }),
]);
const pair = v.union([v.strictTuple([side]), v.strictTuple([side, side])]);

const words = v.array(v.string());
/** `firstWords` are those that the line had when it got this pair, once it has been typed in. */
const extra = v.object({ words, pair, firstWords: v.optional(words) });

const schema = v.object({
  name: v.optional(v.string(), ''),
  text: v.optional(v.string(), ''),
  /** Absent until chosen; a heading row's languages apply meanwhile. */
  languages: v.optional(languagesSchema.wrapped),
  twoBacks: v.optional(v.boolean()),
  options: v.optional(listOptionsSchema, {}),
  /** The unread lines of lists that have made way for another. */
  leftovers: v.optional(v.array(lineProblemSchema), []),
  /** Those that do not come from the text. Version 1 kept them apart, in `firstPairsFormat`. */
  pairs: v.optional(v.array(pair)),
  /** What stands in for the line with these words: a pair with more than a line can hold. */
  extras: v.optional(v.array(extra), []),
  /** Of the deck that the draft started from. */
  revision: v.optional(count),
  /** What the text held when the deck was saved, to tell another list from a mended one. */
  savedEntries: v.optional(v.array(v.string()), []),
  /** The title, sheet and columns that those entries had. */
  savedFrom: v.optional(
    v.object({ title: text, sheet: v.optional(count), columns: v.array(count) }),
  ),
});

export type StoredFields = v.InferOutput<typeof schema>;
export type Fields = StoredFields & { pairs: Pair[] };
export type Extra = Fields['extras'][number];

export const NO_FIELDS: Fields = { ...v.parse(schema, {}), pairs: [] };

export function fieldsOf(deck: DeckContent, revision?: number): Fields {
  const { name, languages, pairs, twoBacks } = deck;
  return { ...NO_FIELDS, name, languages, pairs, twoBacks, revision };
}

/** In localStorage, whose writes cannot be overtaken by a reload. */
export function fieldsFormat(id: string): LocalFormat<StoredFields> {
  return { key: draftKey(id), version: 2, schema };
}

/** One photo or sound of a draft, in IndexedDB. */
export const mediaFormat: Format<{ address: string }> = {
  version: 1,
  schema: v.object({ address: v.string() }),
};

/** The pairs of a draft of version 1, in IndexedDB. They are only ever read. */
export const firstPairsFormat: Format<{ pairs: Pair[] }> = {
  version: 1,
  schema: v.object({ pairs: v.array(pairSchema) }),
};
