// Drafts of versions 1 and 2, in which a line of the text stood for a pair.
import * as v from 'valibot';
import type { Pair } from '$lib/decks/schema';
import { listOptionsSchema } from './import/options';
import { readList, type ParsedList } from './import/read';
import { parseStored } from '$lib/storage/format';
import { mediaOf, storedPairSchema } from './media';
import { dispenser } from './rows';
import { shownPair } from './textDraftPictures';

const words = v.array(v.string());

const extra = v.pipe(
  v.object({ words, pair: storedPairSchema, firstWords: v.optional(words) }),
  v.transform(({ words, pair, firstWords }) => ({
    words,
    pair: shownPair(pair, words, firstWords),
  })),
);

const schema = v.object({
  text: v.optional(v.string(), ''),
  options: v.optional(listOptionsSchema, {}),
  leftovers: v.optional(v.array(v.object({ text: v.string() })), []),
  /** Those that did not come from the text. */
  pairs: v.optional(v.array(storedPairSchema)),
  /** The pictures and sounds of the line with these words. */
  extras: v.optional(v.array(extra), []),
  /** The lines that the text held when the deck was saved, and their title. */
  savedEntries: v.optional(v.array(v.string()), []),
  savedFrom: v.optional(v.object({ title: v.optional(v.string()) })),
});

type TextDraft = v.InferOutput<typeof schema>;

/** Each line with what it was given, and then the photos and sounds that no line matches. */
function pairsOf({ extras }: TextDraft, { entries }: ParsedList): Pair[] {
  const claim = dispenser(extras, ({ words }) => JSON.stringify(words));
  const listed = entries.map(({ pair }) => claim(JSON.stringify(pair))?.pair ?? pair);
  const unmatched = extras.map(({ pair }) => pair).filter((pair) => !listed.includes(pair));
  return [...listed, ...unmatched.filter((pair) => mediaOf([pair]).length)];
}

/** Whether another list was pasted over the saved one, so that Save must spare that deck. */
function holdsAnotherList(
  { savedEntries, savedFrom, pairs = [] }: TextDraft,
  list: ParsedList,
): boolean {
  const saved = new Set(savedEntries);
  const lines = new Set(list.entries.map(({ pair }) => JSON.stringify(pair)));
  const kept = [...saved].filter((line) => lines.has(line)).length;
  const gone = saved.size - kept;
  const fresh = lines.size - kept;
  if (!gone) return false;
  if (savedFrom && list.title && list.title !== savedFrom.title) return true;
  // One mended line is weighed against the whole deck.
  if (gone === 1) return fresh > kept + pairs.length;
  return fresh > kept || (gone >= kept && fresh === kept);
}

/** A list that has pictures or sounds becomes rows. Any other stays in the box. */
export function fromTextDraft(data: Record<string, unknown>): Record<string, unknown> {
  const old = parseStored({ version: 2, schema }, data).value!;
  const { name, languages, twoBacks } = data;
  const { text, options, pairs } = old;
  const list = readList(text, options);
  const leftOut = old.leftovers.map((problem) => problem.text);
  const revision = holdsAnotherList(old, list) ? undefined : data.revision;
  const draft = { details: { name, languages, twoBacks }, pairs, text, options, leftOut, revision };
  if (!old.extras.length) return draft;

  const withRows = { ...draft, pairs: [...(pairs ?? []), ...pairsOf(old, list)] };
  if (list.fault) return withRows;
  return {
    ...withRows,
    details: { name: name || list.title, languages: languages ?? list.languages, twoBacks },
    text: '',
    options: {},
    leftOut: [...leftOut, ...list.problems.map((problem) => problem.text)],
  };
}
