import type { ListOptions } from '../lists/options';
import type { List } from '../lists/read';
import type { Fields } from './draftFormat';
import { entryKeys } from './extras';

export type SavedList = Pick<Fields, 'savedEntries' | 'savedFrom'>;

/** What a draft remembers of the list that it has saved. */
export const savedListOf = (list: List, { sheet }: ListOptions): SavedList => ({
  savedEntries: entryKeys(list),
  savedFrom: { title: list.title, sheet, columns: [...list.columns] },
});

/** Swapped columns are the same ones. */
export const hasColumns = (list: List, columns: readonly number[]): boolean =>
  list.columns.every((column) => columns.includes(column));

/** Whether the text has been replaced since the save, rather than mended, cut or added to. */
export function holdsAnotherList(fields: Fields, list: List): boolean {
  const { savedEntries, savedFrom, options, pairs } = fields;
  if (!savedEntries.length) return false;
  const sheets = [savedFrom?.sheet, options.sheet];
  if (!sheets.includes(undefined) && sheets[0] !== sheets[1]) return true;

  const [saved, present] = [new Set(savedEntries), new Set(entryKeys(list))];
  const kept = [...saved].filter((key) => present.has(key)).length;
  const [gone, fresh] = [saved.size - kept, present.size - kept];
  if (!gone) return false;
  if (savedFrom && list.title && list.title !== savedFrom.title) return true;
  if (savedFrom && !hasColumns(list, savedFrom.columns)) return true;
  // One mended line under "Add more" is weighed against the whole deck.
  if (gone === 1) return fresh > kept + pairs.length;
  return fresh > kept || (gone >= kept && fresh === kept);
}
