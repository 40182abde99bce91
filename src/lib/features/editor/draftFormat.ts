import * as v from 'valibot';
import { contentSchema, pairSchema, type Pair } from '$lib/decks/schema';
import { listOptionsSchema } from './import/options';
import { countSchema, type Format } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { getDraftKey } from '$lib/features/my-decks/editorLinks';
import { fromTextDraft } from './textDraft';
import { storedPairSchema } from './media';

const schema = v.object({
  /** Any field that a deck gains is kept here too. */
  details: v.optional(
    v.partial(v.object({ ...v.omit(contentSchema, ['pairs']).entries, name: v.string() })),
    {},
  ),
  /** Of the rows. Absent in a draft of version 1, which kept them in `firstPairsFormat`. */
  pairs: v.optional(v.array(storedPairSchema)),
  text: v.optional(v.string(), ''),
  options: v.optional(listOptionsSchema, {}),
  stem: v.optional(v.string()),
  leftOut: v.optional(v.array(v.string()), []),
  /** Of the deck that the draft started from. */
  revision: v.optional(countSchema),
});

export type StoredDraft = v.InferOutput<typeof schema>;

/** In localStorage, whose writes cannot be overtaken by a reload. */
export function draftFormat(id: string): LocalFormat<StoredDraft> {
  return {
    key: getDraftKey(id),
    isShared: true,
    version: 3,
    migrations: { 2: fromTextDraft },
    schema,
  };
}

/** One photo or sound of a draft, in IndexedDB. */
export const mediaFormat: Format<{ address: string }> = {
  version: 1,
  schema: v.object({ address: v.pipe(v.string(), v.startsWith('data:')) }),
};

/** The pairs of a draft of version 1, in IndexedDB. They are only ever read. */
export const firstPairsFormat: Format<{ pairs: Pair[] }> = {
  version: 1,
  schema: v.object({ pairs: v.array(pairSchema) }),
};
