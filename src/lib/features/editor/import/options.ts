import * as v from 'valibot';
import { countSchema } from '$lib/storage/format';
import { SEPARATORS } from './separators';

/** What to do with a line that has one side, in a list of pairs. `joined` adds it to the pair above. */
export const LONE_LINES = ['leftOut', 'joined', 'single'] as const;

/** What a row contains: one pair, several pairs side by side, or words that pair with themselves. */
export const LAYOUTS = ['onePair', 'sideBySide', 'words'] as const;

export const LINES_PER_CARD = [1, 2, 3, 4, 5, 6] as const;

/** The user's corrections of the guesses. Drafts store them, so the names must not change. */
export const listOptionsSchema = v.object({
  separator: v.optional(v.picklist(SEPARATORS)),
  /** A custom separator, which overrides `separator`. */
  mark: v.optional(v.string()),
  /** With more than one line to a card, each line is a column, and no separator is used. */
  linesPerCard: v.optional(v.picklist(LINES_PER_CARD)),
  hasHeading: v.optional(v.boolean()),
  hasTitle: v.optional(v.boolean()),
  /** Whether the numbers at the start of the lines are numbering, and not part of a side. */
  isNumbered: v.optional(v.boolean()),
  hasBullets: v.optional(v.boolean()),
  /** The formatting to remove. */
  markup: v.optional(v.picklist(['html', 'markdown', 'none'])),
  layout: v.optional(v.picklist(LAYOUTS)),
  loneLines: v.optional(v.picklist(LONE_LINES)),
  /** The indexes of the two columns to use, if there are more. */
  columns: v.optional(v.strictTuple([countSchema, countSchema])),
  /** Rows that the user ticked or unticked. The key is the text, because line numbers change. */
  toggled: v.optional(v.array(v.strictTuple([v.string(), v.boolean()]))),
  /** A list that is too long for one deck is split into parts. This is the index of the one to use. */
  part: v.optional(countSchema),
  /** Set if the list comes from a file that is not UTF-8. */
  encoding: v.optional(v.string()),
  /** The index of the sheet, if the list comes from a workbook. */
  sheet: v.optional(countSchema),
});

export type ListOptions = v.InferOutput<typeof listOptionsSchema>;

export interface ListText {
  text: string;
  options: ListOptions;
}
