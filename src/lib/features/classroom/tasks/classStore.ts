// Reads and writes the teacher's tables. Each change reads and writes its table in one transaction,
// because a phone's camera opens each result in a new tab. Every function rejects if storage fails.
import { announceChange, listKeys, readItem, updateItems } from '$lib/storage/database';
import type { LocalStore } from '$lib/storage/localStore';
import { classTableFormat, getTableKey, oldTablesFormat, type ClassTable } from './classFormat';
import { addResult, convertOldTable, hasResult, mergeTables } from './classTable';
import type { SubmittedResult } from './resultLink';
import type { Task } from './task';

async function writeTables(
  keys: string[],
  change: (stored: (ClassTable | undefined)[]) => Record<string, ClassTable | undefined>,
): Promise<void> {
  if (!(await updateItems(classTableFormat, keys, change))) {
    throw new Error('The table was stored by a newer version of the game.');
  }
  announceChange('class');
}

/** Sharing stores a table without pairs. The table of the first result takes its title and time. */
const getEmptyTableKey = (task: Task): string => getTableKey({ ...task, pairs: [] });

/** Changes the task's table, which is created first if it does not exist. */
function updateOrCreateTable(
  initial: ClassTable,
  change: (table: ClassTable) => ClassTable,
): Promise<void> {
  const key = getTableKey(initial.task);
  return writeTables([key, getEmptyTableKey(initial.task)], ([stored, empty]) => {
    const task = { ...(empty ?? initial).task, pairs: initial.task.pairs };
    const table = stored ?? { ...initial, ...empty, task, results: [] };
    const changed = change(table);
    return changed === stored ? {} : { [key]: changed };
  });
}

/** Resolves to whether the result is new, and to the table as it was stored. */
export async function saveResult(
  submitted: SubmittedResult,
): Promise<{ isNew: boolean; table: ClassTable }> {
  const { task, result } = submitted;
  const outcome = { isNew: true, table: { task, at: Date.now(), results: [] } as ClassTable };
  await updateOrCreateTable(outcome.table, (table) => {
    outcome.isNew = !hasResult(table, result.seed);
    return (outcome.table = addResult(table, result));
  });
  return outcome;
}

/** Stores a table, or adds its results to the stored one. */
export function addTable(table: ClassTable): Promise<void> {
  return updateOrCreateTable(table, (stored) => mergeTables(stored, table));
}

/** Does nothing if another tab has deleted the table. */
export function updateTable(task: Task, change: (table: ClassTable) => ClassTable): Promise<void> {
  const key = getTableKey(task);
  return writeTables([key], ([stored]) => (stored ? { [key]: change(stored) } : {}));
}

export function deleteTable(task: Task): Promise<void> {
  const keys = [getTableKey(task), getEmptyTableKey(task)];
  return writeTables(keys, () => Object.fromEntries(keys.map((key) => [key, undefined])));
}

/** Lists a task before it has results. Resolves to false if it was listed already. */
export async function addSharedTask(shared: Omit<Task, 'pairs'>): Promise<boolean> {
  const task = { ...shared, pairs: [] };
  const key = getTableKey(task);
  let isAdded = false;
  await writeTables([key], ([stored]) => {
    isAdded = !stored;
    return stored ? {} : { [key]: { task, at: Date.now(), results: [] } };
  });
  return isAdded;
}

/** Reverts `addSharedTask`. A table with results has another key, and stays. */
export const removeSharedTask = (shared: Omit<Task, 'pairs'>): Promise<void> =>
  deleteTable({ ...shared, pairs: [] });

/** Moves the tables of an earlier release to the database. Never rejects. */
export async function migrateOldTables(local: LocalStore): Promise<void> {
  const old = local.read(oldTablesFormat);
  if (!old) return;
  try {
    for (const table of old.sheets) await addTable(convertOldTable(table));
    local.write(oldTablesFormat, undefined);
  } catch {
    local.report('unsaved');
  }
}

/** Returns the newest task first. Old tables that could not be moved are included. */
export async function listTables(local: LocalStore): Promise<ClassTable[]> {
  const keys = await listKeys(`${classTableFormat.key}:`);
  const stored = await Promise.all(keys.map((key) => readItem(classTableFormat, key)));
  const old = local.read(oldTablesFormat)?.sheets.map(convertOldTable) ?? [];
  const byKey = new Map<string, ClassTable>();
  for (const table of [...stored.filter((each) => each !== undefined), ...old]) {
    const key = getTableKey(table.task);
    byKey.set(key, mergeTables(byKey.get(key) ?? table, table));
  }
  for (const { task } of byKey.values()) {
    if (task.pairs.length) byKey.delete(getEmptyTableKey(task));
  }
  return [...byKey.values()].sort((a, b) => b.at - a.at);
}
