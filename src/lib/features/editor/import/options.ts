import * as v from 'valibot';
import { count } from '$lib/storage/format';
import { SEPARATORS } from './separators';

/** What becomes of a line with one side among pairs. */
export const LONE_LINES = ['leftOut', 'joined', 'single'] as const;

/** What a row holds: one pair, several pairs side by side, or words that pair with themselves. */
export const LAYOUTS = ['onePair', 'sideBySide', 'words'] as const;

/** The person's choices. Drafts store them: rename nothing. */
export const listOptionsSchema = v.object({
  separator: v.optional(v.picklist(SEPARATORS)),
  /** Any text that stands between the sides. It goes before `separator`. */
  mark: v.optional(v.string()),
  hasHeading: v.optional(v.boolean()),
  hasTitle: v.optional(v.boolean()),
  /** Whether the numbers that the lines start with only count them. */
  isNumbered: v.optional(v.boolean()),
  hasBullets: v.optional(v.boolean()),
  /** The formatting to remove. */
  markup: v.optional(v.picklist(['html', 'markdown', 'none'])),
  layout: v.optional(v.picklist(LAYOUTS)),
  loneLines: v.optional(v.picklist(LONE_LINES)),
  /** The two columns to use, from 0, where there are more. */
  columns: v.optional(v.strictTuple([count, count])),
  /** The rows that were ticked or unticked, by their text, which outlasts typing elsewhere. */
  toggled: v.optional(v.array(v.strictTuple([v.string(), v.boolean()]))),
  /** Which deckful to use, from 0, of more pairs than a deck holds. */
  part: v.optional(count),
  /** Set where the list comes from a file that is not UTF-8. */
  encoding: v.optional(v.string()),
  /** Set where the list comes from a workbook. */
  sheet: v.optional(count),
});

export type ListOptions = v.InferOutput<typeof listOptionsSchema>;

/** All that a list is read from. */
export interface ListText {
  text: string;
  options: ListOptions;
}
