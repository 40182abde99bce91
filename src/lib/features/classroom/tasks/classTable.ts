// The changes that can be made to a task's table. Each function returns a new table.
import type { ClassTable, OldTable, OldTables, PupilResult, SentResult } from './classFormat';
import { getVersion1Key } from './task';

/** A row holds the results of one pupil and of the pupils that are joined to that one. */
export const getRowId = ({ pupil, joinedTo }: PupilResult): string => joinedTo ?? pupil;

function changeResults(
  table: ClassTable,
  isAffected: (result: PupilResult) => boolean,
  change: Partial<PupilResult>,
): ClassTable {
  const results = table.results.map((each) => (isAffected(each) ? { ...each, ...change } : each));
  return { ...table, results };
}

/** Finds a pupil id for a result of version 1 by its name. A second first try is a new pupil. */
function findPupilByName(results: PupilResult[], { seed, name, attempt }: SentResult): string {
  const isSameName = (other: string = ''): boolean =>
    getVersion1Key(other) === getVersion1Key(name);
  const namesakes = results.filter(
    (each) => !each.nameVersion && [each.name, each.corrected].some(isSameName),
  );
  const lacksThisTry = ({ pupil }: PupilResult): boolean =>
    !namesakes.some((each) => each.pupil === pupil && each.attempt === attempt);
  const match = namesakes.find(lacksThisTry) ?? (attempt > 1 ? namesakes[0] : undefined);
  return match?.pupil ?? seed;
}

export const hasResult = ({ results }: ClassTable, seed: string): boolean =>
  results.some((each) => each.seed === seed);

/**
 * Adds a result, which gets the name and the row that the teacher gave its pupil. A result that is
 * already there is replaced, unless it has the newer name.
 */
export function addResult(table: ClassTable, sent: SentResult): ClassTable {
  const known = table.results.find(({ seed }) => seed === sent.seed);
  const isUnchanged = known?.nameVersion === sent.nameVersion && known.name === sent.name;
  if (known && (isUnchanged || known.nameVersion > sent.nameVersion)) return table;
  const others = table.results.filter((each) => each !== known);
  const pupil = sent.pupil ?? findPupilByName(others, sent);
  const { corrected, joinedTo } = others.find((each) => each.pupil === pupil) ?? known ?? {};
  const result = { ...sent, pupil, corrected, joinedTo };
  const results = known
    ? table.results.map((each) => (each === known ? result : each))
    : [...others, result];
  return { ...table, results };
}

/** Adds what a backup or an old table has. What the teacher has changed in `own` is kept. */
export function mergeTables(own: ClassTable, other: ClassTable): ClassTable {
  let merged = { ...own, customTitle: own.customTitle ?? other.customTitle };
  for (const result of other.results) {
    const known = own.results.find(({ seed }) => seed === result.seed);
    const isKnownPupil = own.results.some(({ pupil }) => pupil === result.pupil);
    if (known && known.nameVersion >= result.nameVersion) continue;
    const results =
      known || isKnownPupil ? addResult(merged, result).results : [...merged.results, result];
    merged = { ...merged, results };
  }
  return merged;
}

export function renamePupil(table: ClassTable, pupilId: string, name: string): ClassTable {
  return changeResults(table, ({ pupil }) => pupil === pupilId, { corrected: name });
}

/** Moves the results of `otherRowId` into the row `rowId`. */
export function joinRows(table: ClassTable, rowId: string, otherRowId: string): ClassTable {
  return changeResults(table, (each) => getRowId(each) === otherRowId, { joinedTo: rowId });
}

/** Gives each pupil in the row a row of their own again. */
export function separateRow(table: ClassTable, rowId: string): ClassTable {
  return changeResults(table, (each) => getRowId(each) === rowId, { joinedTo: undefined });
}

export function deleteResult(table: ClassTable, seed: string): ClassTable {
  return { ...table, results: table.results.filter((each) => each.seed !== seed) };
}

/** Puts these results back as they were, for Undo. Results that have arrived since are kept. */
export function restoreResults(table: ClassTable, earlier: PupilResult[]): ClassTable {
  const bySeed = new Map([...table.results, ...earlier].map((each) => [each.seed, each]));
  return { ...table, results: [...bySeed.values()] };
}

/** In an old table, a teacher joined two rows by correcting one name to the other. */
export function convertOldTable({ task, at, results }: OldTable): ClassTable {
  let table = results.reduce<ClassTable>(addResult, { task, at, results: [] });
  const findResult = (seed: string): PupilResult =>
    table.results.find((each) => each.seed === seed)!;
  for (const { seed, name, corrected } of results) {
    if (!corrected) continue;
    table = renamePupil(table, findResult(seed).pupil, corrected);
    const joined = results.find(
      (other) =>
        getVersion1Key(other.corrected ?? other.name) === getVersion1Key(corrected) &&
        getVersion1Key(other.name) !== getVersion1Key(name),
    );
    if (!joined) continue;
    table = joinRows(table, getRowId(findResult(joined.seed)), getRowId(findResult(seed)));
  }
  return table;
}

/** Drops only exact copies. Tables of the same task are merged when they are converted. */
export function mergeOldTables(own: OldTables, other: OldTables): OldTables {
  const byText = new Map(
    [...own.sheets, ...other.sheets].map((each) => [JSON.stringify(each), each]),
  );
  return { sheets: [...byText.values()] };
}
