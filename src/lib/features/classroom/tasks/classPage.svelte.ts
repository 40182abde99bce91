// The state of the class page. It shows only what has been read back from storage.
import { requestPersistentStorage, watchChanges } from '$lib/storage/database';
import type { LocalStore } from '$lib/storage/localStore';
import { getTableKey, type ClassTable, type PupilResult } from './classFormat';
import { listRows } from './classRows';
import {
  addTable,
  deleteTable,
  listTables,
  migrateOldTables,
  saveResult,
  updateTable,
} from './classStore';
import { restoreResults } from './classTable';
import { readResultLinks, type UnreadableLink } from './resultLink';
import type { Task } from './task';
import { triesFormat } from './triesFormat';

/** A result that is now stored, with the name that its row shows. */
export type SavedResult = { name: string; isNew: boolean };

/** What became of the links in one text. */
export interface ImportReport {
  saved: SavedResult[];
  failed: (UnreadableLink | { error: 'resultNotSaved'; name: string })[];
  /** Whether a result was played on this device, so that a pupil may have opened their own link. */
  isFromThisDevice: boolean;
}

/** The message that describes a change, with the name that it mentions. */
interface ChangeMessage {
  key: 'taskDeleted' | 'resultDeleted' | 'joined';
  name: string;
}

export class ClassPage {
  /** Undefined until storage has answered. */
  tables: ClassTable[] | undefined = $state.raw();
  /** The keys of the tables to which the latest links belonged. */
  importedKeys: string[] = $state.raw([]);
  error: 'notRead' | 'changeNotSaved' | undefined = $state();
  /** The changes that Undo can revert, latest first. */
  undoable: (ChangeMessage & { revert: () => Promise<void> })[] = $state.raw([]);
  readonly #local: LocalStore;
  #migration: Promise<void> | undefined;
  #latestRead: Promise<unknown> | undefined;

  constructor(local: LocalStore) {
    this.#local = local;
  }

  /** Loads the tables and keeps them up to date. Returns a function that stops the updates. */
  start(): () => void {
    void this.#reload();
    return watchChanges('class', () => void this.#reload());
  }

  async importLinks(text: string): Promise<ImportReport> {
    await this.#migrate();
    const report: ImportReport = { saved: [], failed: [], isFromThisDevice: false };
    const ownTries = this.#local.read(triesFormat)?.tries ?? [];
    const keys: string[] = [];
    for (const link of await readResultLinks(text)) {
      if ('error' in link) {
        report.failed.push(link);
        continue;
      }
      const { seed, name } = link.result;
      try {
        const { isNew, table } = await saveResult(link);
        const row = listRows(table, 'en').find(({ results }) =>
          results.some((each) => each.seed === seed),
        );
        report.saved.push({ name: row!.name, isNew });
        report.isFromThisDevice ||= ownTries.some((each) => each.seed === seed);
        keys.push(getTableKey(link.task));
      } catch {
        report.failed.push({ error: 'resultNotSaved', name });
      }
    }
    if (report.saved.some(({ isNew }) => isNew)) void requestPersistentStorage();
    await this.#reload();
    if (keys.length) this.importedKeys = keys;
    return report;
  }

  /** With `undo`, the change can be reverted by putting those results back. */
  async change(
    task: Task,
    change: (table: ClassTable) => ClassTable,
    undo?: ChangeMessage & { results: PupilResult[] },
  ): Promise<void> {
    if (!(await this.#write(updateTable(task, change))) || !undo) return;
    const revert = (): Promise<void> =>
      updateTable(task, (table) => restoreResults(table, undo.results));
    this.undoable = [{ ...undo, revert }, ...this.undoable];
  }

  async delete(table: ClassTable, name: string): Promise<void> {
    if (!(await this.#write(deleteTable(table.task)))) return;
    this.undoable = [{ key: 'taskDeleted', name, revert: () => addTable(table) }, ...this.undoable];
  }

  async undo(): Promise<void> {
    const [latest] = this.undoable;
    if (await this.#write(latest.revert())) {
      this.undoable = this.undoable.filter((each) => each !== latest);
    }
  }

  #migrate(): Promise<void> {
    return (this.#migration ??= migrateOldTables(this.#local));
  }

  /** Returns whether the write succeeded. */
  async #write(write: Promise<void>): Promise<boolean> {
    try {
      await write;
    } catch {
      this.error = 'changeNotSaved';
      return false;
    }
    await this.#reload();
    return true;
  }

  async #reload(): Promise<void> {
    await this.#migrate();
    const read = listTables(this.#local).catch(() => undefined);
    this.#latestRead = read;
    const tables = await read;
    // A slow earlier read must not replace the result of a later one.
    if (read !== this.#latestRead) return;
    this.tables = tables ?? this.tables;
    this.error = tables ? undefined : 'notRead';
  }
}
