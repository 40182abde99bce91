import * as v from 'valibot';
import { RANGES, type NumberDeck } from '../decks/ready/ids';
import type { LocalFormat } from './localStore';

const range = (deck: NumberDeck): v.GenericSchema<number | undefined, number> =>
  v.optional(v.picklist(RANGES[deck].offered), RANGES[deck].usual);

const schema = v.object({
  /** Languages. Absent until chosen; the page's applies meanwhile. */
  letters: v.optional(v.string()),
  words: v.optional(v.string()),
  counting: range('counting'),
  sums: range('sums'),
  times: range('times'),
});

export type Choices = v.InferOutput<typeof schema>;

/** Kept, so that someone who learns Spanish need not say so each day. */
export const choicesFormat: LocalFormat<Choices> = { key: 'learn', version: 1, schema };

export const USUAL_CHOICES: Choices = v.parse(schema, {});
